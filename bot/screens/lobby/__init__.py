"""A table before its match starts."""
