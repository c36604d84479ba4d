"""Each module turns takes, files or both into findings of a few kinds."""
