"""The text of notes: its passages, links and Markdown, and how two writers' changes are joined."""
