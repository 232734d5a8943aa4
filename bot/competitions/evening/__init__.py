"""An evening: what people do at it, and what it does by itself."""
