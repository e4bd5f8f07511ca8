// Pins and traps.
