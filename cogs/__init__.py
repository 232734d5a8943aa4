"""What people type and tap. Each handler parses, calls one use case and shows a screen."""
