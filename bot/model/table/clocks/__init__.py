"""Players' clocks, and when a table is next due."""
