"""One table as pure values: its phases, seats, clocks, terms, permissions and views."""
