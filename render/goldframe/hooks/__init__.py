"""Watches an unedited app from outside: its hooked functions, its screen and its lines."""
