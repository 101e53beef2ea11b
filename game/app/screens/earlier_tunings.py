"""The history of tunings as a list, and the offer of what a crash left unsaved."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.app.app import App
from game.app.screens.menu_screen import MenuScreen
from game.app.tuning.news import listed
from game.app.widgets.menu import Row
from game.sim.preset import Preset
from game.storage.history import Entry
from game.view import palette


def earlier_tunings_row(app: App) -> Row:
    return Row(
        "Earlier tunings…",
        choose=app.opener(EarlierTunings),
        help="Bring back what was replaced, or never saved.",
    )


class EarlierTunings(MenuScreen):
    title = "Earlier tunings"
    width = 760

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rows: list[Row] = []
        self.work = self._read()

    def _read(self) -> Iterator[None]:
        """Build the rows, without duplicates. A label says what changed since the older entry."""
        seen = []
        newer: dict[str, tuple[int, Preset]] = {}  # the last row of each name, and its tuning
        for written, entry in self.app.tuner.history.entries():
            yield
            name = entry.name
            is_gone = self.tuning.is_in_no_file(name) and entry.parent
            saved = self.tuning.saved(entry.parent if is_gone else name)
            preset = saved.changed(entry.values)
            differs = preset.differences(saved)
            if (name, differs) in seen:
                continue
            seen.append((name, differs))
            if name in newer:
                index, later = newer[name]
                news = listed(later.differences(preset))
                self._rows[index] = replace(self._rows[index], label=news)
            newer[name] = len(self._rows), preset
            row = Row(
                listed(differs) or "no changes",
                time.strftime("%Y-%m-%d %H:%M", time.localtime(written)),
                partial(self._bring_back, entry),
                note=f"{name}: {listed(differs) or 'as it is saved now'}",
                help="Each row says what was new, and then how it differs from the file.",
            )
            self._rows.append(row)

    def rows(self) -> list[Row]:
        remark = "" if self._rows or self.work else "Nothing has been replaced or dropped yet."
        return [*self._rows, Row("Back", choose=self.back, help=remark)]

    def _bring_back(self, entry: Entry) -> None:
        self.app.tuner.bring_back(entry)
        self.session.swap(entry.name)
        self.app.notices.say(f"{entry.name} is back. The panel can save it, or undo this.")
        self.app.close_menus()


class OfferDrafts(MenuScreen):
    title = "Unsaved tuning from last time"
    width = 680

    def __init__(self, app: App, entries: list[Entry]) -> None:
        super().__init__(app)
        self._entries = entries

    def rows(self) -> list[Row]:
        tuning = self.tuning
        return [
            *(
                Row(f"{name}: {listed(tuning.not_in_file(name, values))}", colour=palette.GOLD)
                for name, values, *_ in self._entries[-5:]
            ),
            Row("Not now", choose=self.back, help="Earlier tunings, in the lab, keeps it."),
            Row("Restore it", choose=self._restore, help="Play on with it. The panel can save it."),
        ]

    def _restore(self) -> None:
        for entry in self._entries:
            self.app.tuner.bring_back(entry)
            self.app.tuner.swap(entry.name)
        self.app.close()
