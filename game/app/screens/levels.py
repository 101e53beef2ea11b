"""Choosing a level."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.app.app import App
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.menu import Row
from game.sim.errors import UserError
from game.sim.objects import Gem
from game.storage import places
from game.storage.records import Record, record_key
from game.storage.watch import Watch
from game.tiled.stage import load_stage
from game.view import art, palette
from game.view.ui import text


class _Facts(NamedTuple):
    title: str
    fingerprint: str = ""
    gems: int = 0


def _read_facts(name: str, path: Path) -> _Facts:
    try:
        stage = load_stage(path)
    except UserError:
        return _Facts(name)  # Choosing it tells the cause.
    level = stage.level
    return _Facts(stage.title, level.fingerprint, len(level.all(Gem)))


_known: dict[str, tuple[Watch, _Facts]] = {}


class Levels(MenuScreen):
    title = "Levels"
    width = 620

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paths = places.shipped_levels()
        self.menu.index = 1

    def update(self, seconds: float) -> None:
        """Reads one map a frame, so that the menu opens at once."""
        for name, path in self._paths.items():
            if name not in _known or _known[name][0].saved():
                _known[name] = Watch([path]), _read_facts(name, path)
                self.app.redraw()
                return

    def rows(self) -> list[Row]:
        tuner = self.app.tuner
        swap = Row(
            f"Preset: {tuner.name}",
            "▶",
            partial(self._swap, 1),
            self._swap,
            help="Each preset has its own best times and ghosts.",
            colour=art.SCARVES[tuner.preset.effects.scarf].light,
        )
        levels = (self._level_row(number, name) for number, name in enumerate(self._paths, 1))
        return [swap, *levels, Row("Back", choose=self.back)]

    def _swap(self, step: int) -> None:
        names = list(dict.fromkeys([*self.app.tuner.own_names, self.app.tuner.name]))
        self.app.tuner.choose(names[(names.index(self.app.tuner.name) + step) % len(names)])

    def _level_row(self, number: int, name: str) -> Row:
        tuner, facts = self.app.tuner, _known[name][1] if name in _known else _Facts(name.title())
        key = record_key(name, facts.fingerprint, tuner.name, tuner.preset)
        record = self.app.profile.record(key)
        earlier = next(iter(self.app.profile.earlier_records(key).values()), None)

        def score(record: Record) -> str:
            return f"{record.gems}/{facts.gems} gems    {text.clock(record.ticks)}"

        return Row(
            facts.title if name == places.PLAYGROUND else f"{number}  {facts.title}",
            score(record) if record else f"{score(earlier)}*" if earlier else "",
            partial(self.app.play, self._paths[name]),
            help=f"* Under earlier rules: {score(earlier)}"
            if earlier
            else "Race your ghost."
            if record
            else "",
            colour=palette.GOLD if record and record.gems == facts.gems else palette.CREAM,
        )
