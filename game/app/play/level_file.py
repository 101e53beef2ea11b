"""A level together with the files that it came from."""

from collections.abc import Sequence
from pathlib import Path

from game.app.tuning.tuner import Tuner
from game.sim.choice import Choice
from game.storage import places
from game.storage.files import AnyPath
from game.storage.watch import Watch
from game.tiled.normalize.reading import Sources
from game.tiled.stage import load_stage


class LevelFile:
    def __init__(self, path: AnyPath, tuner: Tuner, solid: Sequence[str] = ()) -> None:
        self.path, self.name, self._solid = Path(path), places.level_name(path), solid
        self.watch = Watch([path])
        self.load(tuner)

    def load(self, tuner: Tuner) -> None:
        """On an error the old stage stays, and the file that is missing or broken is watched."""
        sources = Sources()
        try:
            stage = load_stage(self.path, self._solid, sources)
            stage.check_gates(Choice(tuner.preset, tuner.settings.known))
            self.stage = stage
        finally:
            self.watch.follow(sources.paths)
