"""The routes for containers, coins and roll tables."""
