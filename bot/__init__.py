"""Crazy Eights for Discord."""
