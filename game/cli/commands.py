"""The short commands. Each imports what it needs only when it runs, so that all start fast."""

import json
import sys
from argparse import Namespace

from game.paths import LICENCES
from game.sim.errors import UserError, blame
from game.sim.preset_text import parse_overrides
from game.sim.world import World


def run(arguments: Namespace) -> int:
    match arguments.command:
        case "measure":
            from game.cli.measure import run as command
        case "export":
            from game.cli.export import run as command
        case "check":
            from game.cli.check import run as command
        case name:
            command = _SHORT[name]
    return command(arguments)


def play(arguments: Namespace) -> int:
    from game.app import launch
    from game.storage.files import most_playable
    from game.storage.places import find_level

    if arguments.solid and not arguments.levels:
        raise UserError("--solid needs a LEVEL to apply to.")
    level = most_playable(map(find_level, arguments.levels))
    overrides = parse_overrides(arguments.set)
    preset, *rivals = arguments.preset or [None]
    launch.run(launch.build(arguments.settings, preset, overrides, level, arguments.solid, rivals))
    return 0


def simulate(arguments: Namespace) -> int:
    from game.cli.shared import presets_of, stage_of
    from game.storage.script import load_script
    from game.storage.trace import trace

    if len(set(arguments.preset)) > 1:
        raise UserError("simulate prints one trace, so give it one --preset.")
    chosen = presets_of(arguments)
    stage = stage_of(arguments, chosen)
    world = World.start(stage.level, chosen.choice(stage, chosen.tuning.name))
    for row in trace(world, load_script(arguments.inputs)):
        print(json.dumps(row))
    return 0


def replay(arguments: Namespace) -> int:
    from game.app import launch
    from game.app.screens.playback import ReplayFile
    from game.cli.shared import print_notices
    from game.storage.replay import differences

    file = ReplayFile.load(arguments.file)
    if not arguments.verify:
        launch.run(launch.build(replay=file))
        return 0

    replay, stage, warning = file
    print_notices(stage.map.path, stage.notices)
    wrong = differences(replay.outcome, replay.recording.play(stage.level))
    print(f"The outcome differs: {'; '.join(wrong)}." if wrong else "The outcome is the same.")
    if warning:
        print(warning)
    return 1 if wrong else 0


def picture(arguments: Namespace) -> int:
    from game.cli.shared import print_notices
    from game.storage import places
    from game.tiled.layers import require_tiles
    from game.tiled.parse import load_map
    from game.view.map.picture import map_picture, save_png

    tiled = load_map(places.find_level(arguments.level))
    with blame(tiled.path):
        require_tiles(tiled.layers)
    print_notices(tiled.path, tiled.notices)
    save_png(map_picture(tiled), arguments.file)
    return 0


def new(arguments: Namespace) -> int:
    from game.storage.starter import write_starter

    print(*write_starter(arguments.file, arguments.mood), sep="\n")
    print("Open the map in Tiled, and play it with `hangtime play` meanwhile.", file=sys.stderr)
    return 0


def licences(arguments: Namespace) -> int:
    print(LICENCES.read_text("utf-8"))
    return 0


_SHORT = {each.__name__: each for each in (play, simulate, replay, picture, new, licences)}
