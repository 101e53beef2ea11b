"""The preset in play: the panel's edits, undo, saving, and what happens when the file changes."""
