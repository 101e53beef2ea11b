"""One module a screen. The bottom of the stack draws the world, and the top has the input."""
