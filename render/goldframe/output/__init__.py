"""An outcome, for people and for programs."""
