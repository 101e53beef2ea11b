"""The rules of the game: no pygame, no files, no clock and no randomness.

    world = World(level, Tuning())
    events = world.step(Intent(x=1, jump=True))    # 60 times a second

Units are world pixels and seconds, and y grows downward.
"""
