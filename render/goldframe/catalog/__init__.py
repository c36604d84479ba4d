"""An app's own translation files: reading them, and finding their entries in drawn texts."""
