"""Leaderboards, the ledger and the history."""
