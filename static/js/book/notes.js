// The pages of notes.
