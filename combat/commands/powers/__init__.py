"""The commands for powers."""
