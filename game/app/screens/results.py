"""The end of a level: how it went, and where to go from here."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.input.stray_jumps import StrayJumps
from game.app.play.records import Achievement
from game.app.play.session import Session
from game.app.screens.levels import Levels, Trials, medal_icon
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.menu import Row
from game.sim.objects import Gem
from game.sim.units import VIEW_WIDTH
from game.storage import places
from game.storage.medals import MedalTimes
from game.view import palette
from game.view.ui import text


class Results(MenuScreen):
    width = 430
    dims = False

    def __init__(
        self,
        app: App,
        session: Session,
        result: Achievement,
        act: Callable[[Action], None],
        races: list[Row],
    ) -> None:
        super().__init__(app)
        self._session = session
        self._result = result
        self._act = act
        self._races = races
        self._stray = StrayJumps(app.devices.bindings)
        self.title = session.view.stage.title
        self.footer = self._prompts()
        # It stands beside the cheering hero.
        scene = session.view.scene
        edge = self.width // 2 + 16
        hero_on_left = scene.feet_on_screen(scene.pair, 1.0)[0] < VIEW_WIDTH / 2
        self.middle = VIEW_WIDTH - edge if hero_on_left else edge

    def rows(self) -> list[Row]:
        session = self._session
        world = self._session.attempt.final
        assert world
        gems = len(world.level.all(Gem))
        facts = (
            {}
            if session.is_trial
            else {
                "Deaths": world.deaths,
                "Gems": f"{len(world.gems)} of {gems}",
                "Late jumps forgiven": world.coyote_saves,
                "Early jumps forgiven": world.buffer_saves,
            }
        )
        return [
            *time_rows(session, self._result),
            *(Row(name, str(value), colour=palette.SKY) for name, value in facts.items()),
            Row(""),
            *self._onward(),
            *self._races,
            Row("Play again", choose=self._again),
            Row("Trials" if session.level.name in places.trials() else "Levels", choose=self.back),
        ]

    def _onward(self) -> list[Row]:
        name = self._session.level.name
        levels = places.shipped_levels()
        app = self.app
        if name == places.TOUR:
            go = partial(app.play, levels[places.PLAYGROUND], with_panel=True)
            return [Row("On to the sliders", choose=go, help="Change all that you met here.")]
        following = dict([*pairwise(places.courses()), *pairwise(places.trials())]).get(name)
        if following is None:
            return []
        label = "Next trial" if name in places.trials() else "Next level"
        return [Row(label, choose=partial(app.play, levels[following]))]

    def update(self, seconds: float) -> None:
        self._stray.update(seconds)
        self.footer = self._prompts()

    def _prompts(self) -> str:
        keys = self.app.devices.names
        # The button may have been given away, or be one that the menu takes.
        can_retry = keys.get("restart") not in (None, keys["confirm"], keys["back"])
        return "{confirm} choose" + ("    {restart} play again" if can_retry else "")

    def press(self, button: Button) -> None:
        if self._stray.catch(button):
            return
        if bindings.action_in(bindings.RESERVED, button) is Action.SAVE_REPLAY:
            self._act(Action.SAVE_REPLAY)
        elif bindings.action_in(bindings.MENUS, button):
            super().press(button)
        elif bindings.action_in(self.app.devices.bindings.play, button) is Action.RESTART:
            self._again()

    def _again(self) -> None:
        self._act(Action.START_OVER)
        self.app.close()

    def back(self) -> None:
        name = self._session.level.name
        grid = Trials(self.app) if name in places.trials() else Levels(self.app)
        grid.open_at(name)


def time_rows(session: Session, result: Achievement) -> list[Row]:
    """The time, its medal, and how it compares with the record."""
    if not session.view.stage.is_timed:
        return []
    world = session.attempt.final
    assert world
    label = f"Time as {session.tuning.name}" if world.level.uses_chosen_preset else "Time"
    time = text.clock(world.clock) + ("*" if result.is_marked else "")
    medal = medal_icon(result.times.won(world.clock)) if result.times.ticks else None
    rows = [Row(label, time, icon=medal, zoom=2)]
    if result.times.ticks:
        rows.append(_medal_row(result.times, world.clock))
    elif result.is_marked and not result.no_record:
        rows.append(Row("* Medals need the original moves", " ", colour=palette.SKY))
    rows.append(_best_row(result))
    if result.earlier:
        time = text.clock(result.earlier.ticks)
        rows.append(Row("Best in an older version", time, colour=palette.SKY))
    return rows


def _medal_row(times: MedalTimes, ticks: int) -> Row:
    won = times.won(ticks)
    better = times.next_after(won)
    aim = f"{better.name.lower()} at {text.clock(times.ticks[better])}" if better else " "
    if won:
        return Row(f"{won.name.title()}!", aim, colour=palette.GOLD)
    return Row("No medal yet", aim, colour=palette.SKY)


def _best_row(result: Achievement) -> Row:
    best = text.clock(result.best.ticks) if result.best else ""
    if result.no_record:
        return Row("No record", result.no_record, colour=palette.SKY)
    if result.is_new:
        return Row("New best!", f"was {best}" if best else "first finish", colour=palette.GOLD)
    return Row("Best", best, colour=palette.SKY)
