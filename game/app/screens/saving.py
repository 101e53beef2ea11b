"""Saving tuning, and the questions that keep any from being lost."""

from collections.abc import Callable
from functools import partial
from itertools import count

from game.app.app import App
from game.app.play.session import Session
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.typing_screen import TypingScreen
from game.app.tuning.news import changes_between, listed
from game.app.tuning.state import Values
from game.app.widgets.menu import Row
from game.sim.errors import UserError
from game.view import palette
from game.view.ui import text


def save_over(app: App, name: str) -> None:
    _save(app, name, partial(app.tuner.save, name))


def _save(app: App, name: str, write: Callable[[], Values]) -> bool:
    before = app.tuner.now.settings
    try:
        values = listed(write()) or "no changes"
    except UserError as error:
        app.notices.say(f"Not saved. {error}")
        return False
    tuning = app.tuner.now
    lines = [f"Saved {name} with {values}.", before.source]
    others = [each for each in changes_between(before, tuning.settings) if each != name]
    if others:
        lines.append(f"This also changes what extends it: {', '.join(others)}.")
    if tuning.overrides or tuning.switched_off:
        lines.append("Left out: the switches and --set.")
    app.notices.say("\n".join(lines))
    return True


class SavePreset(TypingScreen):
    """It offers a name, so a pad needs no typing."""

    title = "Save as new preset"

    def __init__(self, app: App, parent: str, session: Session | None = None) -> None:
        """With a `session`, save the values in play, and switch the player to the new preset."""
        super().__init__(app)
        self._parent = parent
        self._session = session
        names = (f"{parent}-{number}" for number in count(2))
        self._offered = next(name for name in names if name not in app.tuner.now.own_names)

    def rows(self) -> list[Row]:
        about = f"It extends {self._parent}. Type to rename it."
        return [
            self.field("Name", self._offered),
            Row("Save", choose=self._save, help=about),
            Row("Cancel", choose=self.back, help="You keep playing with your changes."),
        ]

    def _save(self) -> None:
        name = self.text.strip() or self._offered
        tuner = self.app.tuner
        session = self._session
        # The file may have renamed the preset since this screen opened.
        parent = session.preset_in_force if session else self._parent
        if _save(self.app, name, partial(tuner.save_as, name, parent, as_played=bool(session))):
            (session or tuner).swap(name)
            self.back()


class ConfirmQuit(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = "Unsaved tuning" if self.tuning.unsaved else "Not saved"
        self.menu.index = len(self.rows()) - 2  # A hasty Enter must neither write nor lose a thing.

    def rows(self) -> list[Row]:
        unsaved = dict.fromkeys(entry.name for entry in self.tuning.unsaved)
        kept = "Earlier tunings, in the lab, keeps a copy."
        if "backup" in self.app.notices.problems:
            kept = "The backup could not be written, so it is lost."
        warnings = []
        if self.app.profile.has_unsaved_wins:
            warnings = [Row("Your new medals and times could not be saved.", colour=palette.CORAL)]
            kept = "They are lost, unless the profile can be written by now."
        return [
            *warnings,
            *(row for name in unsaved for row in self._save_rows(name)),
            Row("Keep playing", choose=self.back),
            Row("Quit without saving" if unsaved else "Quit", choose=self._quit, help=kept),
        ]

    def _save_rows(self, name: str) -> list[Row]:
        app = self.app
        short = text.fit(name, 200)
        count = len(app.tuner.now.unsaved_values(name))
        return [
            Row(f"Save over {short}", f"{count} changed", partial(save_over, app, name)),
            Row(f"Save {short} as a new preset", choose=app.opener(SavePreset, name)),
        ]

    def _quit(self) -> None:
        self.app.tuner.drop_unsaved()
        self.app.stop()


def ask_before_quitting(app: App) -> None:
    """Ask first if something is unsaved. If the question is already open, quit."""
    app.back_up_tuning()
    app.profile.save()
    tuner = app.tuner
    is_at_risk = tuner.now.unsaved or tuner.history.unwritten or app.profile.has_unsaved_wins
    if is_at_risk and not any(isinstance(screen, ConfirmQuit) for screen in app.screens):
        app.open(ConfirmQuit(app))
    else:
        app.stop()
