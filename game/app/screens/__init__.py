"""One module per screen. In the screen stack, the bottom draws the world and the top gets input."""
