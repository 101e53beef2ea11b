"""hangtime picture"""

from argparse import Namespace

from game.storage import places
from game.tiled.parse import load_map
from game.view.map.picture import map_picture, save_png


def run(arguments: Namespace) -> int:
    tiled = load_map(places.find_level(arguments.level))
    save_png(map_picture(tiled), arguments.file)
    return 0
