"""The adventures that come with each game: their source, how their files are built, and how they are offered."""
