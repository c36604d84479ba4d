"""A process of its own for the app, which may crash or never return."""
