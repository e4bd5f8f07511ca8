"""The manual inside the app, made from the Markdown in `docs/`."""
