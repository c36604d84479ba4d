"""Worst cases and spare room: every string with every value that it can take."""
