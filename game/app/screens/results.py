"""The end of a level: how it went, and where to go from here."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise

from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.play.session import Session
from game.app.screens.levels import Levels, Trials
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.level_card import medal_icon
from game.app.widgets.menu import Row
from game.sim.objects import Gem
from game.sim.units import VIEW_WIDTH
from game.storage import places
from game.view import palette
from game.view.ui import text

_QUIET_SECONDS = 0.5
_LONGEST_SECONDS = 3.0
_fact = partial(Row, colour=palette.SKY)


class GoalMenu(MenuScreen):
    """It opens by itself, and a player who reaches a goal is often still pressing jump.

    That button also confirms, so the menu ignores it until the player has stopped pressing it.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._times = self.play.time_rows
        self.races = self.play.race_rows()
        self._seconds = 0.0
        self._deaf_until = _QUIET_SECONDS

    def figures(self, facts: Mapping[str, object]) -> list[Row]:
        return [*self._times, *(_fact(name, str(facts[name])) for name in facts), Row("")]

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def press(self, button: Button) -> None:
        is_jump = self.app.devices.bindings.action_of(button) is Action.JUMP
        if is_jump and self._seconds < self._deaf_until:
            self._deaf_until = min(self._seconds + _QUIET_SECONDS, _LONGEST_SECONDS)
        else:
            super().press(button)


class Results(GoalMenu):
    width = 430
    dims = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name = self.session.level.name
        self._grid = Trials if self._name in places.trials() else Levels
        self.title = self.session.view.stage.title
        self.update(0)
        # It stands beside the cheering hero.
        scene = self.session.view.scene
        edge = self.width // 2 + 16
        hero_on_left = scene.feet_on_screen(scene.pair, 1.0)[0] < VIEW_WIDTH / 2
        self.middle = VIEW_WIDTH - edge if hero_on_left else edge

    def rows(self) -> list[Row]:
        world = self.session.attempt.final
        assert world
        facts = {
            "Deaths": world.deaths,
            "Gems": f"{len(world.gems)} of {len(world.level.all(Gem))}",
            "Late jumps forgiven": world.coyote_saves,
            "Early jumps forgiven": world.buffer_saves,
        }
        return [
            *self.figures({} if self.session.is_trial else facts),
            *self._onward(),
            *self.races,
            Row("Play again", choose=partial(self.resume_with, Action.START_OVER)),
            Row(self._grid.title, choose=self.back),
        ]

    def _onward(self) -> list[Row]:
        levels = places.shipped_levels()
        if self._name == places.TOUR:
            go = partial(self.app.play, levels[places.PLAYGROUND], with_panel=True)
            return [Row("On to the sliders", choose=go, help="Tune what the tour showed.")]
        return [
            Row(f"Next {kind}", choose=partial(self.app.play, levels[following]))
            for kind, names in (("level", places.courses()), ("trial", places.trials()))
            for name, following in pairwise(names)
            if name == self._name
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        keys = self.app.devices.names
        # Restart may have no button, or share one with the menu's confirm or back.
        can_retry = keys.get("restart") not in (None, keys["confirm"], keys["back"])
        self.footer = "{confirm} choose" + ("    {restart} play again" if can_retry else "")

    def press(self, button: Button) -> None:
        action = self.app.devices.bindings.action_of(button)
        if action is Action.SAVE_REPLAY:
            self.play.act(action)
        elif bindings.action_in(bindings.MENUS, button) or action is Action.JUMP:
            super().press(button)
        elif action is Action.RESTART:
            self.resume_with(Action.START_OVER)

    def back(self) -> None:
        self._grid(self.app).open_at(self._name)


def time_rows(session: Session) -> list[Row]:
    """The time, its medal, and how it compares. Ask at the goal, before the record is kept."""
    if not session.view.stage.is_timed:
        return []
    world = session.attempt.world
    records = session.records
    no_record = session.why_no_record
    label = f"Time as {session.tuning.name}" if world.level.uses_chosen_preset else "Time"
    time = text.clock(world.clock) + ("*" if records.why_no_medal else "")
    times = records.times
    won = times.won(world.clock)
    has_medals = times.ticks and not no_record
    rows = [Row(label, time, icon=medal_icon(won) if has_medals else None, zoom=2)]

    if has_medals:
        better = times.next_after(won)
        aim = f"{better.name.lower()} at {text.clock(times.ticks[better])}" if better else " "
        if won:
            rows.append(Row(f"{won.name.title()}!", aim, colour=palette.GOLD))
        else:
            rows.append(_fact("No medal yet", aim))
    elif records.why_no_medal and not no_record:
        rows.append(_fact(f"* {records.why_no_medal}", " "))

    best = text.clock(records.best.ticks) if records.best else ""
    if no_record:
        rows.append(_fact("No record", no_record))
    elif records.is_beaten_by(world.clock):
        rows.append(
            Row("New best!", f"was {best}" if best else "first finish", colour=palette.GOLD)
        )
    else:
        rows.append(_fact("Best", best))
    if records.earlier:
        ticks = min(record.ticks for record in records.earlier.values())
        rows.append(_fact("Best in an older version", text.clock(ticks)))
    return rows
