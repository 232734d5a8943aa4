"""Every button, menu and dialog, declared once for the screen that draws it and the cog that handles it."""
