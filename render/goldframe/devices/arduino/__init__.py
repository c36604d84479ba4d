"""Makes a firmware of an Arduino sketch, with the small core in core/."""
