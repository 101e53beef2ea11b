"""The small menus that the tuning panel opens."""

from functools import partial

from game.app.app import App
from game.app.input.buttons import Action
from game.app.screens.earlier_tunings import earlier_tunings_row
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.typing_screen import TypingScreen
from game.app.tuning.news import listed
from game.app.widgets.menu import Row
from game.sim.preset import SETTINGS
from game.sim.preset_text import BUILT_IN, parse_overrides
from game.sim.setting import Value, show
from game.view import art


class TypeValue(TypingScreen):
    width = 620

    def __init__(self, app: App, key: str, value: Value) -> None:
        super().__init__(app)
        self.title = self._key = key
        self._value = value

    def rows(self) -> list[Row]:
        return [
            self.field("Value", show(self._value)),
            Row("Set", choose=self._set, help=f"Type {SETTINGS[self._key].allowed}."),
            Row("Cancel", choose=self.back),
        ]

    def _set(self) -> None:
        values = parse_overrides([f"{self._key}={self.text}"] if self.text else [], "")
        self.app.tuner.change(self.tuning.edited(self.session.preset_in_force, values))
        self.back()


class PanelMenu(MenuScreen):
    title = "Tuning"
    width = 620

    def rows(self) -> list[Row]:
        app = self.app
        tuner = app.tuner
        name = self.session.preset_in_force
        as_shipped = Row(
            f"Back to the shipped {name}",
            choose=self._back_to_shipped,
            help="The values that it came with, whatever the file says.",
        )
        return [
            Row(f"Undo ({len(tuner.steps.undos)})", "Ctrl+Z", partial(undo, app)),
            Row(f"Redo ({len(tuner.steps.redos)})", "Ctrl+Y", partial(undo, app, back=False)),
            Row(
                "Reset all",
                f"{len(tuner.now.changes(name))} changed",
                lambda: tuner.change(tuner.now.reset(name)),
                help="Drop the changes that are not saved.",
            ),
            *([as_shipped] if name in BUILT_IN else []),
            earlier_tunings_row(app),
            Row(
                "Side by side…",
                choose=app.opener(ChooseRivals),
                help="Choose which presets run beside you.",
            ),
            Row("Back", choose=self.back),
        ]

    def _back_to_shipped(self) -> None:
        tuner = self.app.tuner
        name = self.session.preset_in_force
        tuner.change(tuner.now.edited(name, BUILT_IN[name].values))
        keep = " Choose 'Save over' to keep this." if tuner.now.unsaved_values(name) else ""
        self.app.notices.say(f"{name} is as it was shipped.{keep}")
        self.back()


def undo(app: App, back: bool = True) -> None:
    verb = "Undo" if back else "Redo"
    step = app.tuner.undo(back)
    if step is None:
        app.notices.say(f"Nothing to {verb.lower()}.")
    else:
        changes = [f"{verb} in {name}: {listed(values)}" for name, values in step.values.items()]
        app.notices.say("\n".join(changes) or f"{verb}: no slider changes.")


class ChooseRivals(MenuScreen):
    title = "Side by side"

    def rows(self) -> list[Row]:
        tuning = self.tuning
        rivals = self.app.rivals
        running = rivals.names(tuning)
        names = dict.fromkeys([*tuning.own_names, *tuning.settings.known])
        flip = partial(self.play.act, Action.COMPARE)
        about = "They all get your input."
        return [
            Row("Show them", "on" if rivals.on else "off", flip, help=about),
            *(
                Row(
                    name,
                    "✓" * (name in running),
                    partial(self._flip_preset, name),
                    colour=art.SCARVES[tuning.saved(name).effects.scarf].light,
                )
                for name in names
                if name != tuning.name
            ),
            Row("Back", choose=self.back),
        ]

    def _flip_preset(self, name: str) -> None:
        self.app.rivals.flip(name, self.tuning)
        self.session.start_rivals()
