"""The routes for making a character."""
