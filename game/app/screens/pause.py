"""The pause menu, and the way from it into the lab."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.play.instruments import Instruments
from game.app.play.session import Session
from game.app.screens.levels import Levels
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.options import OptionsMenu
from game.app.widgets.menu import Row
from game.lab.card import summary
from game.sim.objects import Goal
from game.sim.preset_text import MAX_PRESETS
from game.view import art
from game.view.ui import text

_summary = lru_cache(maxsize=MAX_PRESETS)(summary)


class _OverPlay(MenuScreen):
    """`act` does an action as if its button had been pressed in play."""

    width = 620

    def __init__(
        self, app: App, session: Session, lab: Instruments, act: Callable[[Action], None]
    ) -> None:
        super().__init__(app)
        self.session, self.lab, self.act = session, lab, act

    def press(self, button: Button) -> None:
        """The lab's keys work from here too, since this is where one reads about them."""
        action = bindings.action_in(bindings.RESERVED, button)
        if action and action is not Action.PAUSE:
            self.resume_with(action)
        else:
            super().press(button)

    def resume_with(self, action: Action) -> None:
        self.app.close_menus()
        self.act(action)

    def keycaps(self, *actions: Action) -> str:
        return " ".join(f"{{{action}}}" for action in actions if action in self.app.devices.names)


class Pause(_OverPlay):
    title = "Paused"

    def rows(self) -> list[Row]:
        app, attempt = self.app, self.session.attempt
        timed = attempt.world.level.all(Goal)
        return [
            Row("Resume", choose=app.close),
            *map(self._preset_row, app.tuner.settings.presets),
            Row(
                "Restart",
                "to try for a record" if timed and self.session.restart_helps else "",
                partial(self.resume_with, Action.RESTART),
            ),
            Row(
                "Feel lab",
                self.keycaps(Action.PANEL, Action.OVERLAY, Action.COMPARE),
                lambda: app.open(Lab(app, self.session, self.lab, self.act)),
                help="Tune with sliders, compare presets, step and rewind.",
            ),
            Row("Levels", choose=lambda: app.open(Levels(app))),
            Row("Options", choose=lambda: app.open(OptionsMenu(app))),
            Row("Quit", choose=app.quit),
        ]

    def _preset_row(self, name: str) -> Row:
        tuner = self.app.tuner
        preset = tuner.preset_named(name)
        return Row(
            tuner.caption(name),
            "✓ playing" if name == tuner.name else "",
            partial(tuner.choose, name),
            note=_summary(preset.tuning),
            help=f"From {text.fit_path(tuner.settings.source, 500)}",
            colour=art.SCARVES[preset.effects.scarf].light,
        )


class Lab(_OverPlay):
    title = "Feel lab"

    def rows(self) -> list[Row]:
        lab, comparing = self.lab, self.session.comparing
        parts = [
            (Action.PANEL, "Tuning panel", lab.panel, "A slider for every setting."),
            (Action.COMPARE, "Side by side", comparing, "Three presets from the same input."),
            (Action.REGROUP, "Regroup", False, "Bring the other presets back to you."),
            (Action.OVERLAY, "Overlay", lab.overlay, "Shapes, timers, and why each jump worked."),
            (Action.FREEZE, "Freeze", lab.frozen, "Stop time, with the overlay on."),
            (Action.STEP, "Step one tick", False, "Whatever you hold counts for that tick."),
            (Action.SLOW, "Slow motion", lab.slow, "A quarter of the speed."),
            (Action.REWIND, "Rewind", False, "Hold its button in play to go back up to 10 s."),
            (Action.SAVE_REPLAY, "Save a replay", False, "This attempt, from its start."),
        ]
        return [
            Row(
                f"{label} ✓" if on else label,
                self.keycaps(action),
                partial(self.resume_with, action),
                help=about,
            )
            for action, label, on, about in parts
        ]
