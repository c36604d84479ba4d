"""The map of the screens that `goldframe discover` found."""
