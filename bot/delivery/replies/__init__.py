"""Answers to taps and commands, and the hands that stay open after them."""
