"""The commands and their options."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.cli.porting import RECIPES
from game.lab.check.search import DEFAULT_BUDGET
from game.paths import LICENCES, MOODS
from game.sim.errors import UserError
from game.sim.units import TILE

_LEVEL = "a Tiled map (.tmx, .tmj or .json), or the name of a shipped level"


def parse(argv: Sequence[str]) -> Namespace:
    if not argv or _is_for_play(argv[0]):
        argv = ["play", *argv]
    arguments = _parser().parse_args(argv)
    tile = vars(arguments).get("tile")
    if tile is not None and not 1 <= tile <= 1024:
        raise UserError("--tile must be from 1 to 1024 px.")
    return arguments


def _is_for_play(word: str) -> bool:
    """An option or a file's name. A command, even a mistyped one, has only letters."""
    return not word.isalpha() and word not in ("-h", "--help", "--version")


def _parser() -> ArgumentParser:
    tuned = ArgumentParser(add_help=False)
    tuned.add_argument("--settings", type=Path, metavar="FILE", help="use this settings file")
    tuned.add_argument(
        "--preset", action="append", default=[], metavar="NAME", help="use this preset; repeatable"
    )
    tuned.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="change a setting for this run, such as accel=900 or camera.look_ahead=0; repeatable",
    )
    solid = ArgumentParser(add_help=False)
    solid.add_argument(
        "--solid",
        action="append",
        default=[],
        metavar="LAYER",
        help="make this layer of the map collide too, or with no:LAYER stop it; repeatable",
    )

    parser = ArgumentParser(
        prog="hangtime",
        description="A platformer about game feel. With no command, it plays."
        " `hangtime FILE` plays that map or replay.",
    )
    parser.add_argument("--version", action="version", version=f"hangtime {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, about: str, *parents: ArgumentParser) -> ArgumentParser:
        return commands.add_parser(name, help=about, description=about, parents=parents)

    play = command("play", "open the game; with a level, go straight into it", tuned, solid)
    play.add_argument("levels", nargs="*", metavar="LEVEL", help=f"{_LEVEL}, or a replay")

    simulate = command("simulate", "run an input script and print the trace", tuned, solid)
    simulate.add_argument("level", metavar="LEVEL", help=_LEVEL)
    simulate.add_argument("--inputs", type=Path, required=True, metavar="FILE", help="the script")

    measure = command("measure", "print how fast, high and far each preset goes", tuned)
    measure.add_argument("--json", action="store_true", help="print JSON instead of a table")
    measure.add_argument(
        "--tile", type=float, default=TILE, metavar="PX", help="give lengths for tiles of this size"
    )
    measure.add_argument("--png", type=Path, metavar="FILE", help="draw the arcs and speed curves")

    export = command("export", "print a preset for a friend, or for your own game", tuned)
    export.add_argument(
        "--as", dest="engine", choices=RECIPES, help="print this engine's recipe with its numbers"
    )
    export.add_argument("--tile", type=float, metavar="PX", help="the size of your game's tiles")
    export.add_argument("--out", type=Path, metavar="FILE", help="write it to this file")

    check = command("check", "look for a way to the goal, and time each leap on it", tuned, solid)
    check.add_argument("level", metavar="LEVEL", help=_LEVEL)
    check.add_argument("--json", action="store_true", help="print JSON instead of a list")
    check.add_argument("--quick", action="store_true", help="only say whether there is a route")
    check.add_argument("--plain", action="store_true", help="use no air jump, dash or wall moves")
    check.add_argument(
        "--route", type=Path, metavar="FILE", help="write one preset's route as an input script"
    )
    check.add_argument("--png", type=Path, metavar="FILE", help="draw the leaps on the map")
    check.add_argument(
        "--budget",
        type=int,
        default=DEFAULT_BUDGET,
        metavar="TICKS",
        help="give up after simulating this many ticks for a preset (default: %(default)s)",
    )

    replay = command("replay", "play a recording back")
    replay.add_argument("file", type=Path, metavar="FILE", help="a replay saved in the game")
    replay.add_argument("--verify", action="store_true", help="with no window, check its outcome")

    picture = command("picture", "draw a whole map's own art to a PNG file", solid)
    picture.add_argument("level", metavar="LEVEL", help=_LEVEL)
    picture.add_argument("file", type=Path, metavar="FILE.png", help="where to write it")

    new = command("new", "write a starter level with its tileset beside it")
    new.add_argument("file", type=Path, metavar="FILE.tmx", help="where to write it")
    new.add_argument("--mood", choices=MOODS, default=MOODS[0], help="its tileset and sky")

    if LICENCES.exists():
        command("licences", "print the licences of all that is in this executable")
    return parser
