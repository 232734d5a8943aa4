"""A league: what people do with it, and what it does by itself."""
