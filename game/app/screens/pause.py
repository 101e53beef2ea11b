"""The pause menu, and the way from it into the lab."""

from functools import partial
from typing import TYPE_CHECKING

from game.app import bindings
from game.app.app import App
from game.app.buttons import Action, Button
from game.app.menu import Row
from game.app.screens.levels import Levels
from game.app.screens.options import OptionsMenu
from game.app.screens.screen import MenuScreen
from game.lab.card import summary
from game.view import art, text

if TYPE_CHECKING:
    from game.app.screens.play import Play


class _OverPlay(MenuScreen):
    def __init__(self, app: App, play: "Play") -> None:
        super().__init__(app)
        self.play = play

    def press(self, button: Button) -> None:
        """The lab's keys work from here too, since this is where one reads about them."""
        action = bindings.action_in(bindings.RESERVED, button)
        if action in (Action.PANEL, Action.OVERLAY, Action.COMPARE, Action.SAVE_REPLAY):
            self.resume_with(action)
        else:
            super().press(button)

    def resume_with(self, action: Action) -> None:
        while self.app.top is not self.play:
            self.app.close()
        self.play.act(action)


class Pause(_OverPlay):
    title = "Paused"
    width = 620

    def __init__(self, app: App, play: "Play") -> None:
        super().__init__(app, play)
        self._summaries: dict[object, str] = {}

    def rows(self) -> list[Row]:
        app = self.app
        lab_keys = " ".join(
            f"{{{name}}}" for name in ("panel", "overlay", "compare") if name in app.devices.names
        )
        return [
            Row("Resume", choose=app.close),
            *map(self._preset_row, app.feel.settings.presets),
            Row("Restart", choose=partial(self.resume_with, Action.RESTART)),
            Row(
                "Feel lab",
                lab_keys,
                lambda: app.open(Lab(app, self.play)),
                help="Tune with sliders, compare presets, step and rewind.",
            ),
            Row("Levels", choose=lambda: app.open(Levels(app))),
            Row("Options", choose=lambda: app.open(OptionsMenu(app))),
            Row("Quit", choose=self.quit),
        ]

    def _preset_row(self, name: str) -> Row:
        feel = self.app.feel
        preset = feel.preset_named(name)
        if preset.tuning not in self._summaries:
            self._summaries[preset.tuning] = summary(preset.tuning)
        return Row(
            name + " (tuned)" * (name in feel.unsaved),
            "✓ playing" * (name == feel.name),
            partial(feel.choose, name),
            note=self._summaries[preset.tuning],
            help=f"From {text.fit_path(feel.settings.path, 500)}",
            colour=art.SCARVES[preset.effects.scarf][1],
        )


class Lab(_OverPlay):
    title = "Feel lab"
    width = 620

    def rows(self) -> list[Row]:
        play, lab = self.play, self.play.instruments
        parts = [
            (Action.PANEL, "Tuning panel", play.panel.is_open, "A slider for every setting."),
            (Action.COMPARE, "Side by side", play.comparing, "Three presets from the same input."),
            (Action.REGROUP, "Regroup", False, "Bring the other presets back to you."),
            (Action.OVERLAY, "Overlay", lab.overlay, "Shapes, timers, and why each jump worked."),
            (Action.FREEZE, "Freeze", lab.frozen, "Stop time, with the overlay on."),
            (Action.STEP, "Step one tick", False, "Whatever you hold counts for that tick."),
            (Action.SLOW, "Slow motion", lab.slow, "A quarter of the speed."),
            (Action.REWIND, "Rewind", False, "With the overlay on, hold it to go back up to 10 s."),
            (Action.SAVE_REPLAY, "Save a replay", False, "This attempt, from its start."),
        ]
        keys = self.app.devices.names
        return [
            Row(
                label + " ✓" * on,
                f"{{{action}}}" * (action in keys),
                partial(self.resume_with, action),
                help=about,
            )
            for action, label, on, about in parts
        ]
