"""BDF fonts and strings become C tables."""
