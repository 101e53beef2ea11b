"""The tuning panel, beside the play."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import groupby

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button, Device
from game.app.screens.panel_menus import PanelMenu, TypeValue, undo
from game.app.screens.saving import SavePreset, save_over
from game.app.tuning.history import Step
from game.app.tuning.switches import SWITCHES
from game.app.widgets.menu import Menu, Row
from game.app.widgets.sliders import setting_row
from game.lab.consequence import consequence
from game.sim.preset import SETTINGS
from game.sim.setting import show
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.view import palette
from game.view.ui import text


class Panel:
    WIDTH = 400

    def __init__(self, app: App, regroup: Callable[[], None]) -> None:
        self._app, self._tuner, self._regroup = app, app.tuner, regroup
        self.menu = Menu(self._rows, app.sound)
        self.menu.index = 3  # the first setting
        self._grabbed: Step | None = None  # as things were before a drag
        self._stops: dict[str, set[float]] = {}  # values that stepping has left, to come back to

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
        action = bindings.action_in(bindings.PANEL, button)
        with self._tuner.undoable():
            self.menu.act(action)
        return action is not None

    def repeat(self, button: Button) -> None:
        """A held arrow, like a drag, is one step of undo."""
        self.menu.act(bindings.action_in(bindings.PANEL, button))

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._grabbed = self._tuner.step
        self.menu.mouse(event)
        if self._grabbed and self._tuner.step != self._grabbed:
            self._tuner.history.add(self._grabbed, self._tuner.step)
            self._grabbed = None
        if event.type == pygame.MOUSEBUTTONUP:
            self._grabbed = None

    @property
    def saved_is_held(self) -> bool:
        down = self._app.devices.down
        return any(bindings.action_in(bindings.PANEL, each) is Action.SAVED for each in down)

    def _rows(self) -> list[Row]:
        app, tuner = self._app, self._tuner
        rows = [
            Row(
                f"Save over {tuner.name}",
                choose=partial(save_over, app, tuner.name),
                help="Write the changed values into the settings file. Its comments stay.",
            ),
            Row(
                "Save as new preset",
                choose=lambda: app.open(SavePreset(app, tuner.name)),
                help="Add the changed values to the end of the settings file.",
            ),
            Row(
                "Undo, reset, compare…",
                choose=lambda: app.open(PanelMenu(app, self._regroup)),
                help="Ctrl+Z and Ctrl+Y undo and redo from here too.",
            ),
        ]
        for group, settings in groupby(SETTINGS.items(), lambda each: each[1].group):
            rows.append(Row(group, colour=palette.CORAL))
            rows += [self._setting_row(key) for key, _ in settings]
            rows += [self._switch_row(n) for n, each in SWITCHES.items() if each.group == group]
        return rows

    def _setting_row(self, key: str) -> Row:
        value, usual = self._tuner.edited.values[key], self._tuner.in_file.values[key]
        stops = self._stops.setdefault(key, set())
        label, change = key.rpartition(".")[2], partial(self._tuner.edit, key)
        row = setting_row(label, SETTINGS[key], value, usual, change, stops)
        choose = row.choose or (lambda: self._app.open(TypeValue(self._app, key)))
        return replace(row, key=key, choose=choose)

    def _switch_row(self, name: str) -> Row:
        off, flip = name in self._tuner.switched_off, partial(self._tuner.flip, name)
        about = "Turn it off for a while, to feel what it does."
        colour = palette.GOLD if off else palette.CREAM
        return Row(
            f"Switch: {name.lower()}",
            "off" if off else "on",
            flip,
            lambda _: flip(),
            help=about,
            colour=colour,
        )

    def draw(self, canvas: Surface) -> None:
        box = Rect(VIEW_WIDTH - self.WIDTH, 0, self.WIDTH, VIEW_HEIGHT)
        canvas.fill(palette.INK, box)
        inner = text.panel(canvas, box).inflate(-32, -24)
        changed = len(self._tuner.changes)
        count = text.write(
            canvas,
            f"{changed} changed" if changed else "",
            inner.right,
            inner.top,
            palette.GOLD,
            "topright",
        )
        title = text.fit(f"Tuning {self._tuner.name}", count.left - inner.left - 8)
        text.write(canvas, title, inner.left + 4, inner.top, palette.APRICOT)

        rows, keys = self._rows(), self._app.devices.names
        area = Rect(inner.left - 2, inner.top + 30, inner.width, 11 * 28)
        self.menu.draw(canvas, area, rows, keys)
        canvas.fill(palette.GRAPE, (inner.left, area.bottom + 6, inner.width, 2))
        y = area.bottom + 12
        for words, colour in self._about(row := self.menu.current(rows)):
            for line in text.wrap(words, inner.width - 4, 2):
                y = text.write(canvas, line, inner.left, y, colour).top + 22
        verb = "{panel_confirm} type" if row.slider else "{panel_confirm} choose"
        verb += "  {panel_reset} reset" * bool(row.key) + "  {panel_saved} as saved" * bool(changed)
        text.put(
            canvas, text.prompt(verb, keys, palette.SKY), inner.left + 2, inner.bottom, "bottomleft"
        )

    def _about(self, row: Row) -> list[tuple[str, str]]:
        if not (key := row.key):
            return [(row.help, palette.CREAM)]
        about, value = SETTINGS[key], self._tuner.edited.values[key]
        facts = [f"{show(value)} {about.unit}".strip()]
        if value != (usual := self._tuner.in_file.values[key]):
            facts.append(f"was {show(usual)}")
        if about.advice:
            facts.append("advised {:g} to {:g}".format(*about.advice))
        return [
            (", ".join(facts), palette.GOLD),
            (row.help, palette.CREAM),
            (consequence(key, self._tuner.edited), palette.AQUA),
        ]
