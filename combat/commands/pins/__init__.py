"""The commands for pins and traps."""
