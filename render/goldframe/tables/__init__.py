"""PO and BDF files become C tables."""
