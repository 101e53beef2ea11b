"""The running game: window, loop, devices and screens."""
