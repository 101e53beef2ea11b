"""hangtime picture"""

from argparse import Namespace

from game.cli.shared import print_notices
from game.sim.errors import blame
from game.storage import places
from game.tiled.layers import require_tiles
from game.tiled.parse import load_map
from game.view.map.picture import map_picture, save_png


def run(arguments: Namespace) -> int:
    tiled = load_map(places.find_level(arguments.level))
    with blame(tiled.path):
        require_tiles(tiled.layers)
    print_notices(tiled.path, tiled.notices)
    save_png(map_picture(tiled), arguments.file)
    return 0
