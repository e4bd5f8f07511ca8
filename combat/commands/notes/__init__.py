"""The commands for the pages of notes."""
