"""Measures every string with every value that it can take, by having the app draw it."""
