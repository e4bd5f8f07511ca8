"""The commands for an NPC's page and the GM's own conditions."""
