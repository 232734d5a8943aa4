"""The database itself: connections, migrating and restoring."""
