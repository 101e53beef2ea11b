"""How each release read a map. A replay or a ghost needs the level that it was made on.

To change what any map gives, add a release here, and put the change behind `if release >= 6`.
This is what each release added:

    2  guesses the ground
    3  lets a class or a bool beat a name; finds "one way" in any layer's name; finds markers;
       lets marked things work in scenery; starts under a roof; reads all of a Tiled project
    4  takes the class "collision" like the bool; takes clear tiles as empty, and flat shapes as
       lines; keeps the shapes of a tile with no picture; applies class defaults as Tiled does
    5  reads a shape's name beside its class; makes ladders one-way
"""

RELEASES = 5, 4, 3, 2, 1
TODAY = max(RELEASES)
