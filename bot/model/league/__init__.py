"""A round robin of two-player matches, as pure values."""
