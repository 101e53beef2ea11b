"""A modelled player, with the errors of ordinary hands. It is an assumption, not a measurement.

way.py     what the player means to do in a level
player.py  doing that, with errors
medals.py  medal times from many such tries
"""
