"""Tables, with their seats, hands and deadlines."""
