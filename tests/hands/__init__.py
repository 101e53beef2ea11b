"""A modelled player, with the errors of ordinary hands. It is an assumption, not a measurement.

way.py     what the player means to do in a level
player.py  doing that, with errors
bot.py     a player with no plan
medals.py  medal times from many such tries
ghosts.py  the gold ghosts, each one of those tries
signs.py   what each sign tells the player to do
search.py  finding the ways of levels 1 to 6, from legs.py's guesses and lessons.py's moves
"""
