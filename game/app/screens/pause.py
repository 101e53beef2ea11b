"""The pause menu, and the way from it to the classics and into the lab."""

from functools import partial

from pygame import Surface

from game.app import editor
from game.app.app import App
from game.app.hud import HudContent
from game.app.input.buttons import Action
from game.app.screens.earlier_tunings import earlier_tunings_row
from game.app.screens.levels import Levels, Trials
from game.app.screens.map_layers import MapLayersMenu
from game.app.screens.options import OptionsMenu
from game.app.screens.panel_menus import ChooseRivals
from game.app.screens.preset_menu import CARDS, HEADING_LINE, PausedMenu, PresetMenu
from game.app.widgets.level_card import medal_icon
from game.app.widgets.menu import Row
from game.lab.skip import can_skip
from game.sim.built_in import CLASSICS
from game.sim.objects import Goal
from game.storage import places
from game.view import palette
from game.view.ui import text

_HINT = "To retune a preset, edit settings.toml or open the Feel lab."


class Pause(PresetMenu):
    title = "Paused"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heading = text.fit(self.session.view.stage.title, 270)
        level = self.session.attempt.world.level
        self.note = self.tuning.challenge_notice(level) or _HINT
        if app.notices.news == self.note:
            app.notices.news = ""  # Once is enough.
        self._guests: set[str] = set()

    def shown(self) -> None:
        # A classic in play gets a card too. It stays after a swap, so the cards do not move.
        self._guests |= {self.session.preset_in_force}
        super().shown()

    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.tuning.own_names, *filter(self.tuning.has, self._guests)]))

    def hud_content(self, alpha: float) -> HudContent:
        """Draw a settings error over the cards, as it may not fit below the menu."""
        is_broken = "settings" in self.app.notices.problems
        return HudContent(CARDS) if is_broken else super().hud_content(alpha)

    def list_rows(self) -> list[Row]:
        rows = [Row("Resume", choose=self.app.close)]
        if not (self.session.is_trial or self.session.attempt.final):
            rows.append(Row("Back to the campfire", choose=self._back_to_campfire))
        rows.append(self._restart_row())
        if can_skip(self.session.attempt.world):
            about = "Go to the next campfire. This run then wins no record or medal."
            rows.insert(-1, Row("Skip this part", choose=self._skip, help=about))
        elif self.is_stuck(self.tuning.name):
            rows += self.playground_rows()
        return rows + self._links()

    def _back_to_campfire(self) -> None:
        self.app.close()  # First, since play forgets the restart button as it resumes.
        self.play.act(Action.RESTART)

    def _skip(self) -> None:
        self.session.skip()
        self.app.notices.news = ""  # The offer to skip has been taken.
        self.app.close()

    def draw(self, canvas: Surface, alpha: float) -> None:
        super().draw(canvas, alpha)
        right = CARDS.right
        for medal, ticks in sorted(self.session.records.times.ticks.items()):
            words = text.clock(ticks)
            time = text.write(canvas, words, right, HEADING_LINE, palette.SKY, "midright")
            right = text.put(canvas, medal_icon(medal), *time.midleft, "midright").left - 16

    def _restart_row(self) -> Row:
        session = self.session
        level = session.attempt.world.level
        is_barred = level.all(Goal) and session.why_no_record
        restart_helps = is_barred and session.choice is session.baseline
        given = level.first_gate.setting.preset if level.first_gate else ""
        first = self.tuning.name_at(given)
        again = "" if first == session.preset_in_force else f" as {first}"
        why = "This run cannot set a record, but a new one can." if restart_helps else ""
        return Row(f"Restart{again}", choose=partial(self.resume_with, Action.START_OVER), help=why)

    def _links(self) -> list[Row]:
        app = self.app
        name = self.session.level.name
        link = partial(Row, colour=palette.APRICOT)
        trials = link("Trials", choose=lambda: Trials(app).open_at(name))
        layers = link(
            "Layers",
            choose=app.opener(MapLayersMenu),
            help="See how this map was read, and choose what collides.",
        )
        return [
            *([trials] if name in places.trials() else []),
            link("Levels", choose=lambda: Levels(app).open_at(name)),
            link(
                "Classics: famous jumps",
                choose=app.opener(Classics),
                help="Run and jump like the hero of a famous game.",
            ),
            link(
                "Feel lab",
                choose=app.opener(Lab),
                help="Tune with sliders, compare, rewind, or edit the settings file.",
            ),
            *([] if name in places.shipped_levels() else [layers]),
            link("Options", choose=app.opener(OptionsMenu)),
            link("Quit", choose=app.quit),
        ]


class Classics(PresetMenu):
    title = "Classics"
    card_count = len(CLASSICS)  # So the cursor starts on the first card.
    heading = "Close to the moves of famous games"

    def names(self) -> list[str]:
        return list(CLASSICS)

    def list_rows(self) -> list[Row]:
        warning = "The levels were not made for these moves."
        resume = Row("Resume", choose=self.app.close_menus, help=warning)
        return [resume, *self.playground_rows(), Row("Back", choose=self.back)]


class Lab(PausedMenu):
    title = "Feel lab"
    width = 620

    def rows(self) -> list[Row]:
        app = self.app
        lab = self.play.instruments
        parts = [
            (Action.PANEL, "Tuning panel", lab.panel, "A slider for every setting."),
            (Action.COMPARE, "Side by side", app.rivals.on, "Other presets run from your input."),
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
                f"{{{action}}}" if action in app.devices.names else "",
                partial(self.resume_with, action),
                help=about,
            )
            for action, label, on, about in parts
        ] + [
            Row(
                "Choose who runs side by side…",
                choose=app.opener(ChooseRivals),
            ),
            earlier_tunings_row(app),
            Row(
                "Edit the settings file",
                choose=lambda: app.notices.say(editor.edit(self.tuning.settings.source)),
                help="Save it, and the game follows.",
            ),
            Row("Back", choose=self.back),
        ]
