"""Scenes: defining and finding them, and running them against the app in a worker process."""
