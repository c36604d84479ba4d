"""Accepting and rejecting frames in a browser."""
