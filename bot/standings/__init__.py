"""Ratings, the ledger, the history and exports."""
