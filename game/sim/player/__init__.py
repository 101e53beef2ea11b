"""The player. Read the files in this order.

machine.py      one tick: a button may start a move, and then the state moves the body
transitions.py  which move can start from which state
jump_moves.py   the jumps
states/         one class for each state; `free.py` has running, jumping and falling
forgiveness.py  coyote time and the jump buffer

A plain jump needs no more than that. `assists.py` and `dash_jump.py` work beside the machine.
`Player` is built on `Character`, the data that states share, and that on `Body`, which collides.
"""

from .machine import Player

__all__ = ["Player"]
