"""Reads a project's build files as text. None of them is ever run."""
