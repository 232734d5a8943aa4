"""A user's preferences and data, and a server's setup."""
