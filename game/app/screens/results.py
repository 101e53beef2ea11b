"""The end of a level: how it went, and where to go from here."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.play.session import Session, Verdict
from game.app.screens.levels import Levels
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
        self.title = "The End" if self._is_last else session.view.stage.title
        # It stands beside the cheering hero.
        scene, edge = session.view.scene, self.width // 2 + 16
        hero_on_left = scene.feet_on_screen(scene.pair, 1.0)[0] < VIEW_WIDTH / 2
        self.middle = VIEW_WIDTH - edge if hero_on_left else edge

    @property
    def _is_last(self) -> bool:
        return places.courses()[-1:] == [self._session.level.name]

    def rows(self) -> list[Row]:
        app, session = self.app, self._session
        world, scarf = session.attempt.final, session.attempt.preset.effects.scarf
        assert world and session.verdict
        facts = {
            "Deaths": world.deaths,
            "Gems": f"{len(world.gems)} of {len(world.level.all(Gem))}",
            "Jumps saved by coyote time": world.coyote_saves,
            "Jumps saved by the buffer": world.buffer_saves,
        }
        return [
            Row(
                f"Time as {session.preset_name}",
                text.clock(world.clock),
                colour=art.SCARVES[scarf].light,
            ),
            _verdict_row(session.verdict),
            *_earlier_rows(session.verdict),
            *(Row(name, str(value), colour=palette.APRICOT) for name, value in facts.items()),
            Row(""),
            *self._onward(),
            Row("Play again", choose=self._again),
            Row("Save a replay", choose=partial(self._act, Action.SAVE_REPLAY)),
            Row("Levels", choose=self.back),
            Row("Quit", choose=app.quit),
        ]

    def _onward(self) -> list[Row]:
        order, levels = [*places.courses(), places.PLAYGROUND], places.shipped_levels()
        following = dict(pairwise(order)).get(self._session.level.name)
        if following is None or following not in levels:
            return []
        go = partial(self.app.play, levels[following])
        if self._is_last:
            return [
                Row("On to the playground", choose=go, help="Thank you for playing. Now retune it!")
            ]
        return [Row("Next level", choose=go)]

    def press(self, button: Button) -> None:
        if bindings.action_in(bindings.RESERVED, button) is Action.SAVE_REPLAY:
            self._act(Action.SAVE_REPLAY)
        elif bindings.action_in(bindings.MENUS, button):
            super().press(button)
        elif bindings.action_in(self.app.devices.bindings.play, button) is Action.RESTART:
            self._again()

    def _again(self) -> None:
        self._act(Action.RESTART)
        self.app.close()

    def back(self) -> None:
        self.app.open(Levels(self.app))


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
