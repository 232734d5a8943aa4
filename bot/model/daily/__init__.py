"""The daily deal as pure values."""
