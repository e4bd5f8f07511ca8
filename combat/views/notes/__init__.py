"""The routes for the pages of notes."""
