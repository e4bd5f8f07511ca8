"""Powers as data: one vocabulary for both games, and the machinery that their engines share."""
