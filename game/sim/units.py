"""The measures that everything else is expressed in."""

TICK_RATE = 60
DT = 1 / TICK_RATE

TILE = 32
VIEW_WIDTH = 960
VIEW_HEIGHT = 540

# The player's box, unless a level chooses another size. Its position is the middle of its feet.
HALF_WIDTH = 10.0
HEIGHT = 30.0

# Feet on the ground cross a step this high, up or down, as if it were not there.
# Collision shapes drawn by hand seldom meet exactly.
SEAM = 2.5

# Lengths closer than this are equal. It is far above rounding error and far below anything visible,
# so ties fall the same way on both sides of a seam and in a mirrored run.
EPSILON = 1e-6

# An exponential approach never quite gets there, so this close in px/s counts as there.
ARRIVED = 1.0

# The tick of something that has not happened or is used up: no window reaches back this far.
NEVER = -1_000_000


def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


def sign(value: float) -> int:
    return (value > 0) - (value < 0)
