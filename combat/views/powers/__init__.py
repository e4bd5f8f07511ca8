"""The routes for powers."""
