"""The pause menu, and the way from it into the lab."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from pygame import Rect, Surface

from game.app import editor
from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.play.instruments import Instruments
from game.app.play.records import why_no_record
from game.app.play.session import Session
from game.app.screens.levels import Levels
from game.app.screens.map_layers import MapLayersMenu
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.options import OptionsMenu
from game.app.screens.panel_menus import ChooseRivals
from game.app.widgets.menu import Row
from game.app.widgets.preview import PresetPreview
from game.lab.card import summary
from game.lab.check.finish import FinishCheck
from game.sim.built_in import CLASSICS
from game.sim.objects import Goal
from game.sim.preset_text import MAX_PRESETS
from game.sim.tuning import Tuning
from game.sim.world import World
from game.storage import places
from game.view import art, palette
from game.view.ui import text

_SEARCH_SECONDS = 0.004  # in each frame
_VERDICTS = {
    None: ("Looking for a way through…", palette.SKY),
    True: ("✓ It can finish this level", palette.LEAF),
    False: ("No way found in this level", palette.CORAL),
}
_summary = lru_cache(maxsize=MAX_PRESETS)(summary)


class _OverPlay(MenuScreen):
    """`act` does an action as if its button had been pressed in play."""

    width = 620

    def __init__(
        self, app: App, session: Session, lab: Instruments, act: Callable[[Action], None]
    ) -> None:
        super().__init__(app)
        self.session = session
        self.lab = lab
        self.act = act

    def press(self, button: Button) -> None:
        """The lab's keys work from here too, since this is where one reads about them."""
        action = bindings.action_in(bindings.RESERVED, button)
        if action and action is not Action.PAUSE:
            self.resume_with(action)
        else:
            super().press(button)

    def resume_with(self, action: Action) -> None:
        self.act(action)  # First, since a restart changes what play resumes from.
        self.app.close_menus()

    def keycaps(self, *actions: Action) -> str:
        return " ".join(f"{{{action}}}" for action in actions if action in self.app.devices.names)


class _PresetMenu(_OverPlay):
    """The preset under the cursor is shown running beside the one in play."""

    width = 600
    middle = 312

    def __init__(
        self, app: App, session: Session, lab: Instruments, act: Callable[[Action], None]
    ) -> None:
        super().__init__(app, session, lab, act)
        self._preview = PresetPreview()
        self._checks: dict[Tuning, FinishCheck] = {}

    def preset_row(self, name: str) -> Row:
        tuning = self.app.tuner.now
        preset = tuning.preset(name)
        own = f"From {text.fit_path(tuning.settings.source, 480)}"
        about = own if name in tuning.own_names else "An approximation, from published figures."
        return Row(
            tuning.caption(name),
            "✓ playing" if name == self.session.preset_in_force else "",
            partial(self.session.swap, name),
            note=_summary(preset.tuning),
            help="As shipped, in this level." if tuning.starts_as_shipped(name) else about,
            colour=art.SCARVES[preset.effects.scarf].light,
            key=f"preset {name}",
        )

    def finish_check(self, name: str) -> FinishCheck:
        preset = self.app.tuner.now.preset(name)
        if preset.tuning not in self._checks:
            choice = replace(self.session.choice, preset=preset)
            start = World.start(self.session.attempt.world.level, choice)
            self._checks[preset.tuning] = FinishCheck(start)
        return self._checks[preset.tuning]

    def playground_rows(self) -> list[Row]:
        path = places.shipped_levels().get(places.PLAYGROUND)
        if path is None or self.session.level.name == places.PLAYGROUND:
            return []
        return [
            Row(
                "Go to the playground",
                choose=partial(self.app.play, path),
                help="Every preset is at home there.",
            )
        ]

    @property
    def _highlighted(self) -> str | None:
        key = self.menu.current().key
        return key.removeprefix("preset ") if key else None

    def update(self, seconds: float) -> None:
        self.session.follow_tuner()
        name = self._highlighted
        self.animated = name is not None
        if name is not None:
            self._preview.seconds += seconds
            deadline = time.perf_counter() + _SEARCH_SECONDS
            self.finish_check(name).work(lambda: time.perf_counter() < deadline)

    def draw(self, canvas: Surface, alpha: float) -> None:
        super().draw(canvas, alpha)
        highlighted = self._highlighted
        playing = self.session.preset_in_force
        names = dict.fromkeys([playing, playing if highlighted is None else highlighted])
        presets = {name: self.app.tuner.now.preset(name) for name in names}
        check = self.finish_check(list(names)[-1])
        verdict = (
            _VERDICTS[check.verdict]
            if check.applies and highlighted is not None
            else ("", palette.SKY)
        )
        self._preview.draw(canvas, Rect(620, 242, 328, 0), presets, *verdict)


class Pause(_PresetMenu):
    title = "Paused"

    def rows(self) -> list[Row]:
        app = self.app
        session = self.session
        tuning = self.app.tuner.now
        level = session.attempt.world.level
        is_barred = why_no_record(session.attempt, session.usual, tuning.challenge)
        restart_helps = level.all(Goal) and is_barred and session.choice is session.usual
        given = level.first_gate.setting.preset if level.first_gate else ""
        first = tuning.name_at(given)
        again = "" if first == session.preset_in_force else f" as {first}"
        stuck = self.finish_check(tuning.name).verdict is False
        layers = Row(
            "Layers",
            choose=lambda: app.open(MapLayersMenu(app, self.session)),
            help="Choose what collides, and read this map's notices.",
        )
        return [
            Row("Resume", choose=app.close),
            *map(self.preset_row, tuning.own_names),
            Row(
                "Classics…",
                "" if tuning.name in tuning.own_names else f"✓ {tuning.name}",
                lambda: app.open(Classics(app, self.session, self.lab, self.act)),
                help="Presets that move like famous games.",
            ),
            *(self.playground_rows() if stuck else []),
            Row(
                text.fit(f"Restart{again}", 320),
                "to try for a record" if restart_helps else "",
                partial(self.resume_with, Action.START_OVER),
            ),
            Row(
                "Feel lab",
                "",
                lambda: app.open(Lab(app, self.session, self.lab, self.act)),
                help="Tune with sliders, compare presets, step and rewind.",
            ),
            *([] if self.session.level.name in places.shipped_levels() else [layers]),
            Row("Levels", choose=lambda: app.open(Levels(app))),
            Row(
                "Edit the settings file",
                choose=lambda: app.notices.say(editor.edit(tuning.settings.source)),
            ),
            Row("Options", choose=lambda: app.open(OptionsMenu(app))),
            Row("Quit", choose=app.quit),
        ]


class Classics(_PresetMenu):
    title = "Classics"

    def rows(self) -> list[Row]:
        return [
            *map(self.preset_row, CLASSICS),
            *self.playground_rows(),
            Row(
                "Resume",
                choose=self.app.close_menus,
                help="The levels were not made for these presets.",
            ),
        ]


class Lab(_OverPlay):
    title = "Feel lab"

    def rows(self) -> list[Row]:
        lab = self.lab
        comparing = self.app.rivals.on
        parts = [
            (Action.PANEL, "Tuning panel", lab.panel, "A slider for every setting."),
            (Action.COMPARE, "Side by side", comparing, "Other presets run from your input."),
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
        ] + [
            Row(
                "Choose who runs side by side…",
                choose=lambda: self.app.open(ChooseRivals(self.app, self.session.start_rivals)),
            )
        ]
