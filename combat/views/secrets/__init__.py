"""The routes for secret entries."""
