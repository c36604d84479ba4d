"""goldframe.toml: what it says (model), and reading it (read, section, paths)."""
