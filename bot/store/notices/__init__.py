"""Notices, and the messages that stand in Discord."""
