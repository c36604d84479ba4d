"""Finds which edits changed which frames, and sorts the frames into groups."""
