// Notes and adventures as files.
