"""The commands for containers, coins and roll tables."""
