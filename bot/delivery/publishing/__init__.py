"""Making public messages and pings match the database."""
