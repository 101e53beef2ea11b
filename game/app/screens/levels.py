"""Choosing a level."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.app.app import App
from game.app.menu import Row
from game.app.screens.screen import MenuScreen
from game.errors import UserError
from game.sim.shapes import Kind
from game.storage import places
from game.storage.profile import record_key
from game.tiled.stage import load_stage
from game.view import art, palette, text


class _Facts(NamedTuple):
    title: str
    fingerprint: str = ""
    gems: int = 0
    timed: bool = False


def _read_facts(name: str, path: Path) -> _Facts:
    try:
        stage = load_stage(path)
    except UserError:
        return _Facts(name)  # Choosing it tells the cause.
    level = stage.level
    return _Facts(
        stage.title, level.fingerprint, len(level.all(Kind.GEM)), bool(level.all(Kind.GOAL))
    )


class Levels(MenuScreen):
    title = "Levels"
    width = 620

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paths = places.shipped_levels()
        self._facts: dict[str, _Facts] = {}
        self.menu.index = 1

    def update(self, seconds: float) -> None:
        """Reads one map a frame, so that the menu opens at once."""
        unread = [name for name in self._paths if name not in self._facts]
        self.animated = bool(unread)
        if unread:
            self._facts[unread[0]] = _read_facts(unread[0], self._paths[unread[0]])

    def rows(self) -> list[Row]:
        feel = self.app.feel
        swap = Row(
            f"Preset: {feel.name}",
            "◀ ▶",
            partial(self._swap, 1),
            self._swap,
            help="Each preset has its own best times and ghosts.",
            colour=art.SCARVES[feel.preset.effects.scarf][1],
        )
        levels = (self._level_row(number, name) for number, name in enumerate(self._paths, 1))
        return [swap, *levels, Row("Back", choose=self.back)]

    def _swap(self, step: int) -> None:
        names = list(self.app.feel.settings.presets)
        self.app.feel.choose(names[(names.index(self.app.feel.name) + step) % len(names)])

    def _level_row(self, number: int, name: str) -> Row:
        feel, facts = self.app.feel, self._facts.get(name, _Facts(""))
        record = self.app.profile.record(
            record_key(name, facts.fingerprint, feel.name, feel.preset)
        )
        best = f"{record.gems}/{facts.gems} gems    {text.clock(record.ticks)}" if record else ""
        return Row(
            f"{number}  {facts.title}" if facts.timed else f"•  {facts.title}",
            best or "–" * facts.timed,
            partial(self.app.play, self._paths[name]),
            help=f"hangtime play {name}",
            colour=palette.GOLD if record and record.gems == facts.gems else palette.CREAM,
        )
