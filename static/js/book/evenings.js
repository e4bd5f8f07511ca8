// Evenings.
