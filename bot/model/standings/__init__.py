"""What screens get of the standings."""
