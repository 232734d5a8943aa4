"""Evenings, leagues and the daily deal."""
