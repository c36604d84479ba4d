"""The small things that every other part shares."""
