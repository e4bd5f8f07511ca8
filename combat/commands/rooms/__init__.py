"""The commands for encounters that are placed on maps."""
