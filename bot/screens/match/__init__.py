"""A match in play, and its result."""
