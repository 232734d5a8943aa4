"""The use cases. They know ids, and never Discord objects."""
