"""The small menus that the tuning panel opens."""

from collections.abc import Callable
from functools import partial

from game.app.app import App
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.typing_screen import TypingScreen
from game.app.widgets.menu import Row
from game.sim.errors import UserError
from game.sim.preset import SETTINGS
from game.sim.preset_text import parse_overrides
from game.sim.setting import show
from game.view import art, palette


class TypeValue(TypingScreen):
    width = 620

    def __init__(self, app: App, key: str) -> None:
        super().__init__(app)
        self.title = self._key = key

    def rows(self) -> list[Row]:
        now = show(self.app.tuner.edited.values[self._key])
        return [
            Row(f"Value: {self.text}_") if self.text else Row(f"Value: {now}", colour=palette.SKY),
            Row("Set", choose=self._set, help=f"Type {SETTINGS[self._key].allowed}."),
            Row("Cancel", choose=self.back),
        ]

    def _set(self) -> None:
        try:
            values = parse_overrides([f"{self._key}={self.text}"] if self.text else [], "")
        except UserError as error:
            self.app.notices.say(str(error).strip())
            return
        with self.app.tuner.undoable():
            for key, value in values.items():
                self.app.tuner.edit(key, value)
        self.back()


class PanelMenu(MenuScreen):
    title = "Tuning"
    width = 620

    def __init__(self, app: App, regroup: Callable[[], None]) -> None:
        super().__init__(app)
        self._regroup = regroup

    def rows(self) -> list[Row]:
        app, tuner = self.app, self.app.tuner
        return [
            Row(f"Undo ({len(tuner.history.undos)})", "Ctrl+Z", partial(undo, app)),
            Row(f"Redo ({len(tuner.history.redos)})", "Ctrl+Y", partial(undo, app, back=False)),
            Row(
                "Reset all",
                f"{len(tuner.changes)} changed",
                self._reset,
                help="Go back to the values in the settings file.",
            ),
            Row(
                "Side by side…",
                choose=lambda: app.open(ChooseRivals(app, self._regroup)),
                help="Choose which presets run beside you.",
            ),
            Row("Back", choose=self.back),
        ]

    def _reset(self) -> None:
        with self.app.tuner.undoable():
            self.app.tuner.reset(self.app.tuner.name)


def undo(app: App, back: bool = True) -> None:
    tuner, before = app.tuner, app.tuner.edited
    if not (tuner.undo() if back else tuner.redo()):
        app.notices.say(f"Nothing to {'undo' if back else 'redo'}.")
        return
    changes = [f"{key} {show(value)}" for key, value in tuner.edited.differences(before).items()]
    app.notices.say(f"{'Undo' if back else 'Redo'}: {', '.join(changes[:4])}")


class ChooseRivals(MenuScreen):
    title = "Side by side"

    def __init__(self, app: App, regroup: Callable[[], None]) -> None:
        super().__init__(app)
        self._regroup = regroup

    def rows(self) -> list[Row]:
        tuner, rivals = self.app.tuner, self.app.rivals
        running = rivals.names(tuner)
        names = dict.fromkeys([*tuner.own_names, *tuner.settings.known])
        about = "They all get your input."
        return [
            Row("Show them", "on" if rivals.on else "off", partial(self._flip, "on"), help=about),
            Row(
                f"{tuner.name} as saved",
                "✓" * rivals.saved_self,
                partial(self._flip, "saved"),
                help="Your preset without the changes that are not saved.",
            ),
            *(
                Row(
                    name,
                    "✓" * (name in running),
                    partial(self._flip_preset, name),
                    colour=art.SCARVES[tuner.saved(name).effects.scarf].light,
                )
                for name in names
                if name != tuner.name
            ),
            Row("Back", choose=self.back),
        ]

    def _flip(self, what: str) -> None:
        rivals = self.app.rivals
        rivals.saved_self ^= what == "saved"
        rivals.on = what == "saved" or not rivals.on
        self._regroup()

    def _flip_preset(self, name: str) -> None:
        self.app.rivals.flip(name, self.app.tuner)
        self._regroup()
