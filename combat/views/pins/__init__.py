"""The routes for pins and traps."""
