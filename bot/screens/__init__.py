"""What people see: messages, buttons, pictures, and what keeps them current."""
