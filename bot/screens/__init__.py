"""A view in, a message out. Nothing here reads the store or talks to Discord."""
