"""Players, servers and their erasure."""
