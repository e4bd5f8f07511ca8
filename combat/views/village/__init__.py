"""The routes for villagers and backdrops."""
