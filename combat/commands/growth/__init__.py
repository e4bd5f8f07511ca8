"""The commands for approving sheets and gaining levels."""
