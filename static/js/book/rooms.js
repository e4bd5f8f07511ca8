// Encounters that are placed on maps.
