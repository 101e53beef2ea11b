"""From a Tiled map to a level for the rules and plain data for drawing.

file -> normalize/ -> pytmx -> parse.py -> Map -> guess/ -> stage.py -> Stage (Level + Map)
"""
