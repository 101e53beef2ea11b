"""Saving tuning, and the questions that keep any from being lost."""

from functools import partial
from itertools import count

from game.app.app import App
from game.app.play.session import Session
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.typing_screen import TypingScreen
from game.app.tuning.news import listed
from game.app.widgets.menu import Row
from game.sim.errors import UserError
from game.storage.drafts import Draft
from game.view import palette
from game.view.ui import text


def save_over(app: App, name: str) -> None:
    try:
        save = app.tuner.save(name)
    except UserError as error:
        app.notices.say(f"Not saved. {error}")
    else:
        _say_saved(app, save)


def _say_saved(app: App, save: Draft) -> None:
    tuning = app.tuner.now
    is_all = not (tuning.overrides or tuning.switched_off)
    temporary = "" if is_all else "\nLeft out: the switches and --set."
    values = listed(save.edits) or "no changes"
    app.notices.say(f"Saved {save.name} with {values} in\n{tuning.settings.source}{temporary}")


class SavePreset(TypingScreen):
    """It offers a name, so a pad needs no typing."""

    title = "Save as new preset"

    def __init__(self, app: App, parent: str, session: Session | None = None) -> None:
        """With a `session`, it saves what the player has there, and they play on with it."""
        super().__init__(app)
        self._parent = parent
        self._session = session
        self._count = len(app.tuner.now.tweaks_of(parent).edits)
        names = (f"{parent}-{number}" for number in count(2))
        self._offered = next(name for name in names if name not in app.tuner.now.own_names)

    def rows(self) -> list[Row]:
        name, colour = (
            (f"{self.text}_", palette.CREAM) if self.text else (self._offered, palette.SKY)
        )
        about = f"{self._count} changed from {self._parent}. Type to rename it."
        return [
            Row(f"Name: {name}", colour=colour),
            Row("Save", choose=self._save, help=about),
            Row("Cancel", choose=self.back, help="You keep playing with your changes."),
        ]

    def _save(self) -> None:
        name = self.text.strip() or self._offered
        tuner = self.app.tuner
        try:
            save = tuner.save_as(name, self._parent, as_played=bool(self._session))
        except UserError as error:
            self.app.notices.say(f"Not saved. {error}")
        else:
            (self._session or tuner).swap(name)
            _say_saved(self.app, save)
            self.back()


class ConfirmQuit(MenuScreen):
    title = "Unsaved tuning"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu.index = len(self.rows()) - 2  # A hasty Enter must neither write nor lose a thing.

    def rows(self) -> list[Row]:
        unsaved = self.app.tuner.now.unsaved
        return [
            *(row for name in unsaved for row in self._save_rows(name)),
            Row("Keep playing", choose=self.back),
            Row("Quit without saving" if unsaved else "Quit", choose=self._quit),
        ]

    def _save_rows(self, name: str) -> list[Row]:
        app = self.app
        tuner = self.app.tuner
        short = text.fit(name, 200)
        tweaks = tuner.now.tweaks_of(name)
        rows = []
        if tweaks.replaced:
            rows.append(
                Row(
                    f"Bring back your earlier {short}",
                    choose=lambda: tuner.change(tuner.now.brought_back(name)),
                    help=listed(tweaks.replaced),
                )
            )
        if tweaks.edits or tuner.now.is_gone(name):
            save_as = partial(SavePreset, app, name)
            rows += [
                Row(
                    f"Save over {short}",
                    f"{len(tweaks.edits)} changed",
                    partial(save_over, app, name),
                ),
                Row(f"Save {short} as a new preset", choose=lambda: app.open(save_as())),
            ]
        return rows

    def _quit(self) -> None:
        self.app.tuner.drop_unsaved()
        self.app.stop()


class OfferDrafts(MenuScreen):
    title = "Unsaved tuning from last time"
    width = 680

    def __init__(self, app: App, drafts: list[Draft]) -> None:
        super().__init__(app)
        self._drafts = drafts

    def rows(self) -> list[Row]:
        return [
            *(
                Row(f"{each.name}: {listed(each.edits)}", colour=palette.GOLD)
                for each in self._drafts[-5:]
            ),
            Row("Not now", choose=self.back, help="It is kept, and offered again next time."),
            Row("Restore it", choose=self._restore, help="Play on with it. The panel can save it."),
            Row("Throw it away", choose=self._forget, help="This cannot be undone."),
        ]

    def _restore(self) -> None:
        for draft in self._drafts:
            self.app.tuner.restore(draft)
        self.app.keep_drafts()
        self._forget()

    def _forget(self) -> None:
        self.app.drafts.forget_left_over()
        self.app.close()


def ask_before_quitting(app: App) -> None:
    """Closing the window a second time is an answer too."""
    if app.tuner.now.unsaved and not any(isinstance(screen, ConfirmQuit) for screen in app.screens):
        app.open(ConfirmQuit(app))
    else:
        app.stop()
