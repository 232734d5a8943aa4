"""An evening's public message, and what each guest sees between hands."""
