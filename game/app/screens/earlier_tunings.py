"""The history of tunings as a list, and the offer of what a crash left unsaved."""

import time
from functools import partial
from itertools import islice

from game.app.app import App
from game.app.play.session import Session
from game.app.screens.menu_screen import MenuScreen
from game.app.tuning.news import listed
from game.app.tuning.state import Values
from game.app.widgets.menu import Row
from game.storage.history import Entry
from game.view import palette

_READ_A_FRAME = 5


def earlier_tunings_row(app: App, session: Session) -> Row:
    return Row(
        "Earlier tunings…",
        choose=lambda: app.open(EarlierTunings(app, session)),
        help="Bring back what was replaced, or never saved.",
    )


class EarlierTunings(MenuScreen):
    title = "Earlier tunings"
    width = 760

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session
        self._unread = app.tuner.history.entries()
        self._rows: dict[tuple[str, str], Row] = {}
        self._above: Values = {}

    def update(self, seconds: float) -> None:
        """A long history is read a little at a time. A tuning that is in it twice is shown once."""
        for written, entry in islice(self._unread, _READ_A_FRAME):
            differs = self.app.tuner.now.not_in_file(*entry)
            # A row has room for few values, so those that tell it from the one above come first.
            news = dict(sorted(differs.items() - self._above.items()))
            self._above = differs
            row = Row(
                entry.name,
                time.strftime("%Y-%m-%d %H:%M", time.localtime(written)),
                partial(self._bring_back, entry),
                note=listed({**news, **differs}) or "as it is saved now",
                help="Under each name: how it differs from the settings file.",
            )
            self._rows.setdefault((entry.name, str(sorted(differs.items()))), row)
            self.app.redraw()

    def rows(self) -> list[Row]:
        about = "" if self._rows else "Nothing has been replaced or dropped yet."
        return [*self._rows.values(), Row("Back", choose=self.back, help=about)]

    def _bring_back(self, entry: Entry) -> None:
        self.app.tuner.bring_back(entry)
        self._session.swap(entry.name)
        self.app.notices.say(f"{entry.name} is back. The panel can save it, or undo this.")
        self.app.close_menus()


class OfferDrafts(MenuScreen):
    title = "Unsaved tuning from last time"
    width = 680

    def __init__(self, app: App, entries: list[Entry]) -> None:
        super().__init__(app)
        self._entries = entries

    def rows(self) -> list[Row]:
        tuning = self.app.tuner.now
        return [
            *(
                Row(f"{each.name}: {listed(tuning.not_in_file(*each))}", colour=palette.GOLD)
                for each in self._entries[-5:]
            ),
            Row("Not now", choose=self.back, help="Earlier tunings, in the lab, keeps it."),
            Row("Restore it", choose=self._restore, help="Play on with it. The panel can save it."),
        ]

    def _restore(self) -> None:
        for entry in self._entries:
            self.app.tuner.bring_back(entry)
            self.app.tuner.swap(entry.name)
        self.app.close()
