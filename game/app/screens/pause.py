"""The pause menu, and the way from it to the classics and into the lab."""

from functools import partial

from pygame import Surface

from game.app.hud import HudContent
from game.app.input.buttons import Action, Button
from game.app.play.records import why_no_record
from game.app.screens.earlier_tunings import earlier_tunings_row
from game.app.screens.levels import Levels, Trials, medal_icon
from game.app.screens.map_layers import MapLayersMenu
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.options import OptionsMenu
from game.app.screens.panel_menus import ChooseRivals
from game.app.screens.preset_menu import PausedPlay, PresetMenu
from game.app.widgets.card_menu import CARDS_AREA, LIST_TOP, Part, Parts
from game.app.widgets.menu import ROW_HEIGHT, Row
from game.lab.skip import can_skip
from game.sim.built_in import CLASSICS
from game.sim.objects import Goal
from game.storage import places
from game.view import palette
from game.view.ui import text


class Pause(PresetMenu):
    title = "Paused"

    def __init__(self, play: PausedPlay) -> None:
        super().__init__(play)
        self._is_shipped_level = self.session.level.name in places.shipped_levels()
        self._guests: list[str] = []

    def shown(self) -> None:
        # A classic in play gets a card too. It stays after a swap, so that nothing jumps.
        playing = self.session.preset_in_force
        self._guests = [] if playing in self.app.tuner.now.own_names else [playing]
        super().shown()

    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.app.tuner.now.own_names, *self._guests]))

    def note(self) -> str:
        return "The heroes have their original moves" if self.app.tuner.now.challenge else ""

    def hud_content(self, alpha: float) -> HudContent:
        """An error in the settings may be too long for the room below, so it lies on the cards."""
        is_broken = "settings" in self.app.notices.problems
        return HudContent(CARDS_AREA) if is_broken else super().hud_content(alpha)

    def parts(self) -> Parts:
        return {Part.CARDS: self.cards(), Part.LIST: self._list(), Part.BAR: self._bar()}

    def _list(self) -> list[Row]:
        rows = [Row("Resume", choose=self.app.close)]
        if not (self.session.is_trial or self.session.attempt.final):
            rows.append(Row("Back to the campfire", choose=self.play.back_to_campfire))
        rows.append(self._restart_row())
        if can_skip(self.session.attempt.world):
            about = "To the next campfire, or the goal. This run then wins no record or medal."
            rows.insert(-1, Row("Skip this part", choose=self._skip, help=about))
        elif self.is_stuck(self.app.tuner.now.name):
            rows += self.playground_rows()
        return rows

    def _skip(self) -> None:
        self.session.skip()
        self.app.close()

    def draw(self, canvas: Surface, alpha: float) -> None:
        super().draw(canvas, alpha)
        name = text.fit(self.session.view.stage.title, 220)
        text.write(canvas, name, 20, LIST_TOP, palette.APRICOT)
        for line, (medal, ticks) in enumerate(self.session.records.times.ticks.items(), start=1):
            y = LIST_TOP + line * ROW_HEIGHT
            text.put(canvas, medal_icon(medal), 32, y + ROW_HEIGHT // 2, "center")
            text.write(canvas, medal.name.title(), 50, y, palette.SKY)
            text.write(canvas, text.clock(ticks), 210, y, palette.CREAM, "topright")

    def _restart_row(self) -> Row:
        session = self.session
        tuning = self.app.tuner.now
        level = session.attempt.world.level
        is_barred = why_no_record(session.attempt, session.usual, tuning.challenge)
        restart_helps = level.all(Goal) and is_barred and session.choice is session.usual
        given = level.first_gate.setting.preset if level.first_gate else ""
        first = tuning.name_at(given)
        again = "" if first == session.preset_in_force else f" as {first}"
        why = " to try for a record" if restart_helps else ""
        label = text.fit(f"Restart{again}", 320) + why
        return Row(label, choose=partial(self.play.resume_with, Action.START_OVER))

    def _bar(self) -> list[Row]:
        app = self.app
        name = self.session.level.name
        link = partial(Row, colour=palette.APRICOT)
        trials = link("Trials", choose=lambda: Trials(app).open_at(name))
        layers = link(
            "Layers",
            choose=lambda: app.open(MapLayersMenu(app, self.session)),
            help="See how this map was read, and choose what collides.",
        )
        return [
            *([trials] if name in places.trials() else []),
            link("Levels", choose=lambda: Levels(app).open_at(name)),
            link(
                "Classics: famous jumps",
                choose=lambda: app.open(Classics(self.play)),
                help="Run and jump like the hero of a famous game.",
            ),
            link(
                "Feel lab",
                choose=lambda: app.open(Lab(self.play)),
                help="Tune with sliders, compare, rewind, or edit the settings file.",
            ),
            *([] if self._is_shipped_level else [layers]),
            link("Options", choose=lambda: app.open(OptionsMenu(app))),
            link("Quit", choose=app.quit),
        ]


class Classics(PresetMenu):
    title = "Classics"

    def __init__(self, play: PausedPlay) -> None:
        super().__init__(play)
        self.menu.part = Part.CARDS

    def names(self) -> list[str]:
        return list(CLASSICS)

    def note(self) -> str:
        return "Close to the moves of famous games"

    def parts(self) -> Parts:
        warning = "The levels were not made for these moves."
        resume = Row("Resume", choose=self.app.close_menus, help=warning)
        rows = [resume, *self.playground_rows(), Row("Back", choose=self.back)]
        return {Part.CARDS: self.cards(), Part.LIST: rows}


class Lab(MenuScreen):
    title = "Feel lab"
    width = 620

    def __init__(self, play: PausedPlay) -> None:
        super().__init__(play.app)
        self._play = play

    def press(self, button: Button) -> None:
        if not self._play.press(button):
            super().press(button)

    def _keycap(self, action: Action) -> str:
        return f"{{{action}}}" if action in self.app.devices.names else ""

    def rows(self) -> list[Row]:
        app = self.app
        lab = self._play.lab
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
                self._keycap(action),
                partial(self._play.resume_with, action),
                help=about,
            )
            for action, label, on, about in parts
        ] + [
            Row(
                "Choose who runs side by side…",
                choose=lambda: app.open(ChooseRivals(app, self._play.session.start_rivals)),
            ),
            earlier_tunings_row(app, self._play.session),
            Row(
                "Edit the settings file",
                choose=lambda: app.editor.edit(app.tuner.now.settings.source),
                help="Save it, and the game follows.",
            ),
            Row("Back", choose=self.back),
        ]
