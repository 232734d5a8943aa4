"""The daily deal, and the expert's try at it."""
