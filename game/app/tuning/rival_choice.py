"""Which presets run side by side with the player."""

from game.app.tuning.state import TuningState
from game.sim.built_in import SHIPPED
from game.sim.preset import Preset

MOST = 6


class RivalChoice:
    def __init__(self) -> None:
        self.on = False
        self.chosen: list[str] | None = None  # None: nobody has chosen yet

    def names(self, tuning: TuningState) -> list[str]:
        """The chosen presets. By default the file's shipped ones, if 2 or more, or its first 3."""
        own = tuning.own_names
        if self.chosen is not None:
            return [name for name in self.chosen if name in own or name in tuning.settings.known]
        shipped = [name for name in own if name in SHIPPED]
        return shipped if len(shipped) > 1 else own[:3]

    def flip(self, name: str, tuning: TuningState) -> None:
        names = self.names(tuning)
        self.chosen = (
            [each for each in names if each != name] if name in names else [*names, name][-MOST:]
        )
        self.on = True

    def presets(self, tuning: TuningState) -> dict[str, Preset]:
        if not self.on:
            return {}
        return {name: tuning.preset(name) for name in self.names(tuning) if name != tuning.name}
