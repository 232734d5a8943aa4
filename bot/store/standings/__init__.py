"""Finished matches, and all that is counted from them."""
