"""A table before its match: who sits, and who may."""
