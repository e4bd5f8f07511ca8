"""The commands for villagers and backdrops."""
