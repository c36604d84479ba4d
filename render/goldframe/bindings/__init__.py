"""C headers become cffi declarations."""
