"""The commands for secret entries."""
