"""The options, and rebinding."""

from dataclasses import replace
from functools import partial

from game.app.app import App
from game.app.input.bindings import can_bind
from game.app.input.buttons import REBINDABLE, STICK, Action, Button, Device
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.menu import Row
from game.app.widgets.sliders import setting_row
from game.sim.setting import Value
from game.storage.options import OPTIONS
from game.view import palette


class OptionsMenu(MenuScreen):
    title = "Options"
    footer = "{panel_left}{panel_right} change    {confirm} choose    {back} back"

    def rows(self) -> list[Row]:
        app = self.app
        return [
            *map(self._option_row, OPTIONS),
            Row("Keyboard controls", choose=app.opener(Controls, Device.KEYS)),
            Row("Pad controls", choose=app.opener(Controls, Device.PAD)),
            Row("Back", choose=self.back),
        ]

    def _option_row(self, name: str) -> Row:
        value = getattr(self.app.profile.options, name)

        def change(new: Value) -> None:
            if new != value:
                self.app.profile.change("options", {name: new})

        about = OPTIONS[name]
        row = setting_row(name.replace("_", " ").capitalize(), about, value, change, set())
        shown = f"{value:.0%}" if row.slider else row.value
        return replace(row, value=shown, reset=lambda: change(about.default))


class Controls(MenuScreen):
    def __init__(self, app: App, device: Device) -> None:
        super().__init__(app)
        self._device = device
        self.title = "Keyboard" if device is Device.KEYS else "Pad"
        self._waiting: Action | None = None

    def rows(self) -> list[Row]:
        return [
            *map(self._action_row, REBINDABLE),
            Row(
                "Reset to defaults", choose=self._reset, help="The menus' own buttons never change."
            ),
            Row("Back", choose=self.back),
        ]

    def _action_row(self, action: Action) -> Row:
        devices = self.app.devices
        label = action.capitalize()
        if action is self._waiting:
            about = "Or press the pause button to leave it as it is."
            return Row(
                label, "press a button…", self._stop_waiting, help=about, colour=palette.GOLD
            )
        codes = devices.bindings.play[self._device][action]
        names = ", ".join(devices.name(self._device, code) for code in codes) or "none"
        return Row(
            label,
            names,
            partial(self._wait_for, action),
            help="Choose this, then press the new button.",
        )

    def _wait_for(self, action: Action) -> None:
        self._waiting = action

    def _stop_waiting(self) -> None:
        self._waiting = None

    def repeat(self, button: Button) -> None:
        if not self._waiting:
            super().repeat(button)

    def press(self, button: Button) -> None:
        """While it waits, the pause button, a click or a press on the other device cancels."""
        action = self._waiting
        if action is None:
            super().press(button)
        elif button.device is Device.KEYS or button.code not in STICK:
            self._stop_waiting()
            if button.device is self._device and can_bind(button):
                self._bind(action, button)

    def _bind(self, action: Action, button: Button) -> None:
        devices = self.app.devices
        devices.ignore_held()
        loser = devices.bindings.rebind(action, button)
        devices.save_bindings(self._device, [action, loser] if loser else [action])
        if loser:
            left = self._action_row(loser).value
            self.app.notices.say(f"{devices.name(*button)} was {loser}, which is now {left}.")

    def _reset(self) -> None:
        self.app.devices.bindings.reset(self._device)
        self.app.devices.save_bindings(self._device, REBINDABLE)
