"""Which lines and branches of the drawing code no golden reaches."""
