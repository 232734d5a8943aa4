"""Requests to Discord, with its limits and its refusals."""
