"""The routes for approving sheets and gaining levels."""
