"""Finds an app's screens by pressing its keys, and saves the routes to them as scenes."""
