"""One run: its workers, their crashes, and its result."""
