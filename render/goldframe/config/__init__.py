"""goldframe.toml: what it says (model), reading it (read, section, paths), and its inputs."""
