"""A user's preferences and tables, and a server's setup."""
