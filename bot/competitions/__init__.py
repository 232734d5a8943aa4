"""Competitions open tables and listen to their events. A table does not know them."""
