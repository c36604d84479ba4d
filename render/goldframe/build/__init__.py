"""The app's C becomes a shared library, and its headers become cffi declarations."""
