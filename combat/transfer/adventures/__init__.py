"""An adventure as a file: what a GM has prepared, without players or play."""
