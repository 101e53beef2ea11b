"""The end of a level: how it went, and where to go from here."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.input.stray_jumps import StrayJumps
from game.app.play.progress import MedalTimes, gems_short_of
from game.app.play.session import Session, Verdict
from game.app.screens.levels import Levels, Trials, medal_icon
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.menu import Row
from game.sim.objects import Gem
from game.sim.units import VIEW_WIDTH
from game.storage import places
from game.view import art, palette
from game.view.ui import text


class Results(MenuScreen):
    footer = "{confirm} choose"
    width, dims = 430, False

    def __init__(self, app: App, session: Session, act: Callable[[Action], None]) -> None:
        super().__init__(app)
        self._session, self._act = session, act
        self._stray = StrayJumps(app.devices.bindings)
        self.title = session.view.stage.title
        # It stands beside the cheering hero.
        scene, edge = session.view.scene, self.width // 2 + 16
        hero_on_left = scene.feet_on_screen(scene.pair, 1.0)[0] < VIEW_WIDTH / 2
        self.middle = VIEW_WIDTH - edge if hero_on_left else edge

    def rows(self) -> list[Row]:
        session, world = self._session, self._session.attempt.final
        assert world
        gems = len(world.level.all(Gem))
        facts = (
            {}
            if session.is_trial
            else {
                "Deaths": world.deaths,
                "Gems": f"{len(world.gems)} of {gems}",
                "Jumps saved by coyote time": world.coyote_saves,
                "Jumps saved by the buffer": world.buffer_saves,
            }
        )
        return [
            *time_rows(session),
            *(Row(name, str(value), colour=palette.APRICOT) for name, value in facts.items()),
            Row(""),
            *self._onward(),
            Row("Play again", choose=self._again),
            Row("Trials" if session.level.name in places.trials() else "Levels", choose=self.back),
        ]

    def _onward(self) -> list[Row]:
        name, levels, app = self._session.level.name, places.shipped_levels(), self.app
        if name == places.TOUR:
            go = partial(app.play, levels[places.PLAYGROUND], with_panel=True)
            return [Row("On to the sliders", choose=go, help="Every line that you met is there.")]
        following = dict([*pairwise(places.courses()), *pairwise(places.trials())]).get(name)
        if following is None or (name in places.trials() and gems_short_of(following, app.profile)):
            return []
        label = "Next trial" if name in places.trials() else "Next level"
        return [Row(label, choose=partial(app.play, levels[following]))]

    def update(self, seconds: float) -> None:
        self._stray.update(seconds)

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
        self.app.open((Trials if self._session.level.name in places.trials() else Levels)(self.app))


def time_rows(session: Session) -> list[Row]:
    """The time, its medal, and how it compares with the record."""
    world, verdict = session.attempt.final, session.verdict
    assert world and verdict
    label = f"Time as {session.preset_name}" if world.level.uses_chosen_preset else "Time"
    rows = [
        Row(label, text.clock(world.clock), colour=art.SCARVES[world.preset.effects.scarf].light)
    ]
    times = MedalTimes.of(session.view.stage, session.preset_name)
    if times.ticks and not verdict.no_record:
        won, better = times.won(world.clock), times.next_after(times.won(world.clock))
        aim = f"{better.name.lower()} at {text.clock(times.ticks[better])}" if better else ""
        words = f"{won.name.title()}!" if won else "No medal yet"
        rows.append(
            Row(
                words, aim or " ", colour=palette.GOLD if won else palette.SKY, icon=medal_icon(won)
            )
        )
    return [*rows, _verdict_row(verdict), *_earlier_rows(verdict)]


def _verdict_row(verdict: Verdict) -> Row:
    best = text.clock(verdict.best.ticks) if verdict.best else ""
    if verdict.no_record:
        return Row("No record", verdict.no_record, colour=palette.SKY)
    if verdict.is_new:
        return Row("New best!", f"was {best}" if best else "first finish", colour=palette.GOLD)
    return Row("Best", best, colour=palette.SKY)


def _earlier_rows(verdict: Verdict) -> list[Row]:
    if record := verdict.earlier:
        return [Row("Best under earlier rules", text.clock(record.ticks), colour=palette.STEEL)]
    return []
