"""The commands for evenings."""
