"""Each module turns what was drawn, or the stored files, into findings of a few kinds."""
