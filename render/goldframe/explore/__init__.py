"""Plays seeded games, checks every frame without a golden, and shrinks what fails."""
