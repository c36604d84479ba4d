"""The device that is a shared library of the app's C functions."""
