"""Notes as Markdown files, alone or in a zipped folder such as an Obsidian vault."""
