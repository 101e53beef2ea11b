"""Small steps in front of pytmx. Each enforces a limit, or rewrites one thing that it cannot read.

pytmx stops at the first fault, and forgets the order of layers and their groups. So it is given one
tileset or layer at a time. What it has no field for goes into an attribute of ours.
"""
