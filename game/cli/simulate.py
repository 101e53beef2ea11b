"""hangtime simulate"""

import json
from argparse import Namespace

from game.cli.shared import presets_of, stage_of
from game.sim.errors import UserError
from game.sim.world import World
from game.storage.script import load_script
from game.storage.trace import trace


def run(arguments: Namespace) -> int:
    if len(set(arguments.preset)) > 1:
        raise UserError("simulate prints one trace, so give it one --preset.")
    chosen = presets_of(arguments)
    stage = stage_of(arguments, chosen)
    world = World.start(stage.level, chosen.choice(stage, chosen.tuning.name))
    for row in trace(world, load_script(arguments.inputs)):
        print(json.dumps(row))
    return 0
