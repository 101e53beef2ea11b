"""Guesses what a map made for another game means. What the map states beats any guess.

ground.py decides which layers collide, contents.py what collides within each of them, and
start.py where the player starts. releases.py lists what each release guessed.
"""
