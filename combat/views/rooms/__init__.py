"""The routes for encounters that are placed on maps."""
