"""hangtime replay"""

import sys
from argparse import Namespace

from game.app import launch
from game.app.loop import Loop
from game.cli.shared import print_notices
from game.storage.places import retired_maps
from game.storage.replay import differences, find_replay_level, load_replay
from game.tiled.stage import recorded_stage


def run(arguments: Namespace) -> int:
    replay = load_replay(arguments.file)
    path = find_replay_level(replay, arguments.file)
    maps = [path, *retired_maps(replay.level)]
    stage = recorded_stage(maps, replay.solid, replay.recording.choice, replay.fingerprint)
    print_notices(path, stage.notices)
    changed = stage.level.fingerprint != replay.fingerprint
    warning = f"The level {replay.level} has changed since this was recorded." if changed else ""
    if not arguments.verify:
        if warning:
            print(warning, file=sys.stderr)
        app = launch.build_playback(replay, stage, warning)
        with launch.running(app):
            Loop(app).run()
        return 0

    world = replay.recording.play(stage.level)
    wrong = differences(replay.outcome, world)
    print(f"The outcome differs: {'; '.join(wrong)}." if wrong else "The outcome is the same.")
    if warning:
        print(warning)
    return 1 if wrong else 0
