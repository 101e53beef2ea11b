"""Choosing a level or a trial."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.app.app import App
from game.app.play.medals import Medal, MedalTimes, gems_short_of, totals
from game.app.play.records import Marked, Records
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.menu import Row
from game.sim.built_in import SHIPPED
from game.sim.errors import UserError
from game.sim.objects import Gem
from game.storage import places
from game.storage.records import Record
from game.storage.watch import Watch
from game.tiled.stage import Stage, load_stage
from game.view import art, palette
from game.view.ui import text

_stages: dict[str, tuple[Watch, Stage | None]] = {}  # None: it is broken, and choosing it says why


class _Standing(NamedTuple):
    medal: Medal | None
    record: Record | None  # with the shipped values
    times: MedalTimes
    marked: Marked | None


def medal_icon(medal: Medal | None) -> Surface:
    return art.frames("icon_medal")[medal or 0]


class _LevelList(MenuScreen):
    width = 700

    def __init__(self, app: App, names: list[str]) -> None:
        super().__init__(app)
        self._names = names
        self._standings: dict[str, _Standing | None] = {}
        self._tuning = app.tuner.now  # as it was when those were worked out

    def update(self, seconds: float) -> None:
        """Reads one map a frame, so that the menu opens at once."""
        for name in dict.fromkeys([*self._names, *places.shipped_levels()]):
            if name not in _stages or _stages[name][0].saved():
                path = places.shipped_levels()[name]
                try:
                    _stages[name] = Watch([path]), load_stage(path)
                except UserError:
                    _stages[name] = Watch([path]), None
                self._standings.clear()
                self.app.redraw()
                return

    def _standing(self, name: str) -> _Standing | None:
        if self._tuning is not self.app.tuner.now:
            self._tuning = self.app.tuner.now
            self._standings.clear()
        if name not in self._standings:
            self._standings[name] = None
            stage = _stages.get(name, (None, None))[1]
            if stage:
                tuning = self._tuning.entering(stage.shipped_presets)
                records = Records(self.app.profile, name, stage, tuning)
                with suppress(UserError):
                    self._standings[name] = _Standing(*records.earned(), records.marked())
        return self._standings[name]

    def level_row(self, name: str, number: int | None = None) -> Row:
        stage = _stages.get(name, (None, None))[1]
        standing = self._standing(name)
        label = (f"{number}  " if number else "") + (stage.title if stage else name.title())
        play = partial(self.app.play, places.shipped_levels()[name])
        if not (stage and standing):
            return Row(label, choose=play)
        medal, record, times, marked = standing
        gems = len(stage.level.all(Gem))
        finish = self.app.profile.finish(name)
        score = [f"{finish.gems}/{gems} gems"] if finish and gems else []
        about = []
        if record:
            score.append(text.clock(record.ticks) + ("*" if record.is_earlier else ""))
        elif marked:
            score.append(text.clock(marked.record.ticks) + "*")
        better = times.next_after(medal)
        if better:
            about.append(f"{better.name.title()} at {text.clock(times.ticks[better])}")
        if marked:
            about.append(f"* {marked.reason}: {text.clock(marked.record.ticks)}")
        return Row(
            label,
            "    ".join(score),
            play,
            help="    ".join(about),
            colour=palette.GOLD if finish and gems and finish.gems == gems else palette.CREAM,
            icon=medal_icon(medal) if times.ticks else None,
        )

    def totals_row(self, names: list[str]) -> Row:
        medals = [standing.medal for standing in map(self._standing, names) if standing]
        counts = ", ".join(
            f"{medals.count(medal)} {medal.name.lower()}" for medal in reversed(Medal)
        )
        gems = totals(self.app.profile, list(places.shipped_levels())).gems
        return Row("In all", f"{gems} gems    {counts}", colour=palette.APRICOT)


class Levels(_LevelList):
    title = "Levels"

    def __init__(self, app: App) -> None:
        super().__init__(app, places.courses())
        self.menu.index = 1

    def rows(self) -> list[Row]:
        app = self.app
        tuning = self.app.tuner.now
        swap = Row(
            f"Preset: {tuning.name}",
            "▶",
            partial(self._swap, 1),
            self._swap,
            help="Each preset has its own best times, medals and ghosts."
            if tuning.name in SHIPPED
            else "It has its own best times and ghosts. Medals need shipped values.",
            colour=art.SCARVES[tuning.preset(tuning.name).effects.scarf].light,
        )
        others = [
            name for name in (places.TOUR, places.PLAYGROUND) if name in places.shipped_levels()
        ]
        return [
            swap,
            *(self.level_row(name, number) for number, name in enumerate(self._names, 1)),
            Row(
                "Trials…",
                choose=lambda: app.open(Trials(app)),
                help="Short tests of one technique each.",
            ),
            *map(self.level_row, others),
            self.totals_row(list(places.shipped_levels())),
            Row("Back", choose=self.back),
        ]

    def _swap(self, step: int) -> None:
        tuning = self.app.tuner.now
        names = list(dict.fromkeys([*tuning.own_names, tuning.name]))
        self.app.tuner.swap(names[(names.index(tuning.name) + step) % len(names)])


class Trials(_LevelList):
    title = "Trials"

    def __init__(self, app: App) -> None:
        super().__init__(app, places.trials())

    def rows(self) -> list[Row]:
        rows = []
        for number, name in enumerate(self._names, 1):
            row = self.level_row(name, number)
            short = gems_short_of(name, self.app.profile)
            if short:
                about = "Gems from the levels open it. An option opens them all."
                refuse = partial(self.app.sound.play, "menu_back")
                row = Row(
                    row.label,
                    f"{short} more gem{'s' * (short > 1)}",
                    refuse,
                    help=about,
                    colour=palette.STEEL,
                )
            rows.append(row)
        return [*rows, self.totals_row(self._names)]
