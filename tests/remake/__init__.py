"""python -m tests.remake brings all that follows from the shipped levels up to date.

retire.py  keeping the old map of an edited level
steps.py   the routes, times and gold ghosts that follow from a level
"""
