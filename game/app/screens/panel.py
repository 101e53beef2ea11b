"""The tuning panel, beside the play."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import groupby

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button, Device
from game.app.play.instruments import PANEL_WIDTH
from game.app.play.session import Session
from game.app.screens.panel_menus import PanelMenu, TypeValue, undo
from game.app.screens.saving import SavePreset, save_over
from game.app.tuning.switches import SWITCHES
from game.app.widgets.menu import Menu, Row
from game.app.widgets.sliders import setting_row, shown_as
from game.lab.consequence import consequence
from game.sim.preset import SETTINGS, Preset
from game.sim.rates import only_settings
from game.sim.setting import Solved, Value, show
from game.sim.tuning import OLD_RULES
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.view import palette
from game.view.ui import text

_SECTION_HINTS = {
    Device.KEYS: "{panel_page_up}{panel_page_down} section",
    Device.PAD: "{panel_saved} + {panel_up}{panel_down} section",
}


class Panel:
    """It tunes the preset that the player has, which a gate may have given."""

    def __init__(self, app: App, session: Session) -> None:
        self._app = app
        self._session = session
        self.menu = Menu(self._rows, app.sound)
        self.menu.index = 3  # the first setting
        self._gesture = object()  # a new one for each press of a key or the mouse
        self._stops: dict[str, set[float]] = {}  # values that stepping has left, to come back to
        self._made: list[Row] = []
        self._made_from: object = None

    @property
    def hint(self) -> str:
        if self._app.devices.last_used is Device.PAD:
            return "D-pad tunes, stick plays    {panel} close"
        return "Arrows tune, WASD plays    {panel} close"

    def press(self, button: Button) -> bool:
        """False if the button is not the panel's."""
        devices = self._app.devices
        if devices.is_down("LCTRL", "RCTRL", "LGUI", "RGUI") and (
            letter := devices.name(*button)
        ) in ("Z", "Y"):
            undo(self._app, back=letter == "Z" and not devices.is_down("LSHIFT", "RSHIFT"))
            return True
        action = self._action_of(button)
        if action:
            self._gesture = object()
            self.menu.act(action)
        return action is not None

    def repeat(self, button: Button) -> None:
        self.menu.act(self._action_of(button))

    def _action_of(self, button: Button) -> Action | None:
        shifted = bindings.action_in(bindings.PANEL_SHIFTED, button) if self.saved_is_held else None
        return shifted or bindings.action_in(bindings.PANEL, button)

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._gesture = object()
        self.menu.mouse(event)

    @property
    def saved_is_held(self) -> bool:
        fresh = self._app.devices.fresh
        return any(bindings.action_in(bindings.PANEL, each) is Action.SAVED for each in fresh)

    @property
    def _name(self) -> str:
        return self._session.preset_in_force

    def _rows(self) -> list[Row]:
        self._session.follow_tuner()  # Several presses may come in one frame.
        sources = self._app.tuner.now, self._session.gate
        if sources != self._made_from:
            self._made_from = sources
            self._made = self._make_rows()
        return self._made

    def _make_rows(self) -> list[Row]:
        app = self._app
        name = self._name
        playing = self._session.playing
        rows = [
            Row(
                f"Save over {name}",
                choose=partial(save_over, app, name),
                help="Write the changed values into the settings file. What extends it follows.",
            ),
            Row(
                "Save as new preset",
                choose=app.opener(SavePreset, name, self._session),
                help="Add the changed values to the end of the settings file.",
            ),
            Row(
                "Undo, reset, compare…",
                choose=app.opener(PanelMenu),
                help="Ctrl+Z and Ctrl+Y undo and redo from here too.",
            ),
        ]
        for group, settings in groupby(SETTINGS.items(), lambda each: each[1].group):
            if group == OLD_RULES:
                continue
            rows.append(Row(group, colour=palette.CORAL))
            rows += [self._setting_row(key, playing) for key, _ in settings]
            rows += [self._switch_row(n) for n, each in SWITCHES.items() if each.group == group]
        return rows

    def _setting_row(self, key: str, playing: Preset) -> Row:
        app = self._app
        name = self._name
        label = key.rpartition(".")[2]
        value, baseline = self._now_and_baseline(key, playing)
        if self._set_by_gate([key]):
            source = "--set" if only_settings(app.tuner.now.overrides, [key]) else "gate"
            return replace(self._waiting_row(label, f"{source}: {shown_as(value)}"), key=key)

        def slide(new: Value) -> None:
            app.tuner.slide(app.tuner.now.slid(name, key, new), self._gesture)

        def reset() -> None:
            app.tuner.change(app.tuner.now.reset(name, [key]))

        type_value = app.opener(TypeValue, key, value)
        stops = self._stops.setdefault(key, set())
        row = setting_row(label, SETTINGS[key], value, baseline, slide, stops)
        return replace(row, key=key, choose=row.choose or type_value, reset=reset)

    def _now_and_baseline(self, key: str, playing: Preset) -> list[Value]:
        """A number that was worked out from another form has too many digits for a slider."""
        values = playing.value(key), self._app.tuner.now.baseline(self._name).value(key)
        return [float(f"{each:.5g}") if isinstance(each, Solved) else each for each in values]

    def _set_by_gate(self, keys: Iterable[str]) -> bool:
        return bool(only_settings(dict(self._session.gate.changes), keys))

    def _waiting_row(self, label: str, value: str) -> Row:
        refuse = partial(self._app.sound.play, "menu_back")
        why = "A gate sets this here. Only --set goes over it."
        return Row(label, value, refuse, help=why, colour=palette.STEEL)

    def _switch_row(self, name: str) -> Row:
        if self._set_by_gate(SWITCHES[name].values(self._session.playing)):
            return self._waiting_row(f"Switch: {name.lower()}", "gate")

        def flip() -> None:
            self._app.tuner.change(self._app.tuner.now.flipped(name))

        off = name in self._app.tuner.now.switched_off
        colour = palette.GOLD if off else palette.CREAM
        return Row(
            f"Switch: {name.lower()}",
            "off" if off else "on",
            flip,
            lambda _: flip(),
            help=SWITCHES[name].help,
            colour=colour,
        )

    def draw(self, canvas: Surface) -> None:
        box = Rect(VIEW_WIDTH - PANEL_WIDTH, 0, PANEL_WIDTH, VIEW_HEIGHT)
        canvas.fill(palette.INK, box)
        inner = text.panel(canvas, box).inflate(-32, -24)
        changed = len(self._app.tuner.now.changes(self._name))
        count = text.write(
            canvas,
            f"{changed} changed" if changed else "",
            inner.right,
            inner.top,
            palette.GOLD,
            "topright",
        )
        title = text.fit(f"Tuning {self._name}", count.left - inner.left - 8)
        text.write(canvas, title, inner.left + 4, inner.top, palette.APRICOT)

        keys = self._app.devices.names
        area = Rect(inner.left - 2, inner.top + 30, inner.width, 11 * 28)
        self.menu.draw(canvas, area, keys)
        canvas.fill(palette.GRAPE, (inner.left, area.bottom + 4, inner.width, 2))
        y = area.bottom + 8
        for words, colour in self._about(row := self.menu.current()):
            for line in text.wrap(words, inner.width - 4, 2):
                y = text.write(canvas, line, inner.left, y, colour).top + 22
        hints = ["{panel_confirm} type" if row.slider else "{panel_confirm} choose"]
        if row.reset:
            hints.append("{panel_reset} reset")
        if changed:
            hints.append("{panel_saved} compare")
        y = inner.bottom
        for line in (_SECTION_HINTS[self._app.devices.last_used], "  ".join(hints)):
            prompt = text.prompt(line, keys, palette.SKY)
            y = text.put(canvas, prompt, inner.left + 2, y, "bottomleft").top

    def _about(self, row: Row) -> list[tuple[str, str]]:
        key = row.key
        if not key:
            return [(row.help, palette.CREAM)]
        about = SETTINGS[key]
        playing = self._session.playing
        value, baseline = self._now_and_baseline(key, playing)
        facts = [f"{show(value)} {about.unit}".strip()]
        if value != baseline:
            facts.append(f"was {show(baseline)}")
        if about.advice:
            facts.append("advised {:g} to {:g}".format(*about.advice))
        return [
            (", ".join(facts), palette.GOLD),
            (row.help, palette.CREAM),
            (consequence(key, playing), palette.AQUA),
        ]
