"""The routes for notes and adventures as files."""
