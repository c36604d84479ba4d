"""Reads a firmware project as it is, and writes its first goldframe.toml and scenes."""
