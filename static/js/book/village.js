// Villagers and backdrops.
