"""The routes for evenings."""
