"""Cards and charts, drawn as PNG."""
