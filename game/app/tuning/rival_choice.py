"""Which presets run side by side with the player."""

from game.app.tuning.tuner import Tuner
from game.sim.built_in import SHIPPED
from game.sim.preset import Preset

MOST = 6


class RivalChoice:
    def __init__(self) -> None:
        self.on = False
        self.chosen: list[str] | None = None  # None: nobody has chosen yet
        self.saved_self = False  # the preset in play, without its unsaved tuning

    def names(self, tuner: Tuner) -> list[str]:
        """Until a choice is made: the shipped presets if the file has them, else its first."""
        own = tuner.own_names
        if self.chosen is not None:
            return [name for name in self.chosen if name in own or name in tuner.settings.known]
        shipped = [name for name in own if name in SHIPPED]
        return shipped if len(shipped) > 1 else own[:3]

    def flip(self, name: str, tuner: Tuner) -> None:
        names = self.names(tuner)
        self.chosen = (
            [each for each in names if each != name] if name in names else [*names, name][-MOST:]
        )
        self.on = True

    def presets(self, tuner: Tuner) -> dict[str, Preset]:
        if not self.on:
            return {}
        rivals = {
            name: tuner.preset_named(name) for name in self.names(tuner) if name != tuner.name
        }
        if self.saved_self:
            rivals[f"{tuner.name} as saved"] = tuner.in_file.changed({"effects.scarf": "white"})
        return rivals
