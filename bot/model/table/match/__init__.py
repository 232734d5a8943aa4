"""A match in play: its cards, and what players can do with them."""
