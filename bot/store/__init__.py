"""All SQL. It knows ids, and never Discord objects."""
