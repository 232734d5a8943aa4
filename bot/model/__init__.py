"""The table as pure values. It knows no Discord, SQL or clock: the time is passed in."""
