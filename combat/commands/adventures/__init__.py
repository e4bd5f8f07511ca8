"""The commands for notes and adventures as files."""
