"""hangtime simulate"""

import json
from argparse import Namespace

from game.cli.shared import presets_of, stage_of
from game.sim.world import World
from game.storage.script import load_script
from game.storage.trace import trace


def run(arguments: Namespace) -> int:
    chosen, presets = presets_of(arguments)
    world = World.start(stage_of(arguments).level, presets[chosen].tuning)
    for row in trace(world, load_script(arguments.inputs)):
        print(json.dumps(row))
    return 0
