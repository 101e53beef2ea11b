"""hangtime picture"""

from argparse import Namespace

from game.cli.shared import check_picture_path
from game.storage import places
from game.tiled.mend.reading import Sources
from game.tiled.parse import load_map
from game.view.picture import map_picture, save_png


def run(arguments: Namespace) -> int:
    sources = Sources()
    tiled = load_map(places.find_level(arguments.level), sources)
    check_picture_path(arguments.file, sources)
    save_png(map_picture(tiled), arguments.file)
    return 0
