"""A league's screens."""
