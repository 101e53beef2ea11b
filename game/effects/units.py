"""The measures that the effects are expressed in. As in the rules, y grows downward."""

# Each `tick` and `follow` in this folder lets one tick pass.
TICK_RATE = 60
DT = 1 / TICK_RATE

Point = tuple[float, float]
Pixel = tuple[int, int]

# Directions, in degrees clockwise from the right.
RIGHT = 0
DOWN = 90
LEFT = 180
UP = -90
