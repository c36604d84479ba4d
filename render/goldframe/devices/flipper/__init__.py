"""A Flipper Zero app, run on the real firmware in an emulator."""
