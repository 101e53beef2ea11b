"""A level together with the files that it came from."""

from collections.abc import Sequence
from pathlib import Path

from game.app.tuning.state import TuningState
from game.storage import places
from game.storage.files import AnyPath
from game.storage.watch import Watch
from game.tiled.layers import switched_by
from game.tiled.normalize.reading import Sources
from game.tiled.parse import load_map
from game.tiled.stage import Stage, build_stage


class LevelFile:
    """Its stage may have no ground, for as long as the player is choosing the layers."""

    def __init__(self, path: AnyPath, tuning: TuningState, solid: Sequence[str] = ()) -> None:
        self.path = Path(path)
        self.name = places.level_name(path)
        self.watch = Watch([path])
        sources = Sources()
        self.stage: Stage = build_stage(load_map(path, sources), solid, tuning.every_preset)
        self.watch.follow(sources.paths)

    def load(self, tuning: TuningState) -> None:
        """On an error the old stage stays, and the file that is missing or broken is watched."""
        sources = Sources()
        try:
            tiled = load_map(self.path, sources)
        finally:
            self.watch.follow(sources.paths)
        # A layer that was switched may have been renamed or removed since.
        solid = [each for each in self.stage.solid if switched_by(tiled, each)]
        stage = build_stage(tiled, solid, tuning.every_preset)
        if not self.stage.no_ground:
            stage.require_ground()
        self.stage = stage

    def switch(self, solid: Sequence[str], tuning: TuningState) -> None:
        self.stage = build_stage(self.stage.map, solid, tuning.every_preset)
