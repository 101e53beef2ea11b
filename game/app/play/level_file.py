"""A level together with the files that it came from."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from game.app.tuning.state import TuningState
from game.storage import places
from game.storage.files import AnyPath
from game.storage.watch import Watch
from game.tiled.guess.ground import with_ground
from game.tiled.layers import layer_uses, specs_for, uses_from_spec
from game.tiled.model import Layer, Map, Use
from game.tiled.normalize.reading import Sources
from game.tiled.parse import load_map
from game.tiled.stage import Stage, build_stage


class LevelFile:
    """Its stage may have no ground, for as long as the player is choosing the layers.

    `chosen` are the layer specs that the player made in the menu. `solid` come from the command
    line: they go on top, and are never remembered.
    """

    def __init__(
        self,
        path: AnyPath,
        tuning: TuningState,
        solid: Sequence[str] = (),
        chosen: Sequence[str] = (),
    ) -> None:
        self.path = Path(path)
        self.name = places.level_name(path)
        self.watch = Watch([path])
        sources = Sources()
        tiled = with_ground(load_map(path, sources))
        # They are written anew, since an older release named some layers only by their place.
        self.chosen = specs_for(tiled, layer_uses(tiled, _still_there(tiled, chosen)))
        self.stage: Stage = build_stage(tiled, [*self.chosen, *solid], tuning.every_preset)
        self.watch.follow(sources.paths)

    def load(self, tuning: TuningState) -> None:
        """On an error the old stage stays, and the file that is missing or broken is watched."""
        sources = Sources()
        try:
            tiled = load_map(self.path, sources)
        finally:
            self.watch.follow(sources.paths)
        stage = build_stage(tiled, _still_there(tiled, self.stage.solid), tuning.every_preset)
        if not self.stage.no_ground:
            stage.require_ground()
        self.stage = stage
        self.chosen = _still_there(tiled, self.chosen)

    def switch(self, uses: Mapping[Layer, Use], tuning: TuningState) -> None:
        tiled = self.stage.map
        solid = specs_for(tiled, {**self.stage.uses, **uses})
        self.stage = build_stage(tiled, solid, tuning.every_preset)
        self.chosen = specs_for(tiled, {**layer_uses(tiled, self.chosen), **uses})


def _still_there(tiled: Map, specs: Sequence[str]) -> tuple[str, ...]:
    """The layer that a spec names may have been renamed or removed since."""
    return tuple(each for each in specs if uses_from_spec(tiled, each))
