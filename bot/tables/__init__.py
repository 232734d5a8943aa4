"""The use cases of one table."""
