"""Tables, competitions and people as subjects of messages: loading their views, and noting what was seen."""
