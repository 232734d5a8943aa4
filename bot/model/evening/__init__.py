"""An evening as pure values."""
