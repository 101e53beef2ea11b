"""The tuning panel, beside the play."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from pygame import Rect, Surface

from game.app.app import App
from game.app.input.buttons import Device
from game.app.screens.saving import SavePreset
from game.app.tuner import SWITCHES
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

    def __init__(self, app: App) -> None:
        self._app, self._tuner = app, app.tuner
        self.menu = Menu(self._rows, app.sound)
        self.menu.index = 2  # the first setting

    @property
    def hint(self) -> str:
        if self._app.devices.last_used is Device.PAD:
            return "D-pad tunes, stick plays    {panel} close"
        return "Arrows tune, WASD plays    {panel} close"

    def _rows(self) -> list[Row]:
        app, tuner = self._app, self._tuner
        rows = [
            Row(
                "Save as new preset",
                choose=lambda: app.open(SavePreset(app, tuner.name)),
                help="Add the changed values to the end of the settings file.",
            ),
            Row(
                "Reset all",
                choose=self._reset_all,
                help="Go back to the values in the settings file.",
            ),
        ]
        for group, settings in groupby(SETTINGS.items(), lambda each: each[1].group):
            rows.append(Row(group, colour=palette.CORAL))
            for key, about in settings:
                value, usual = tuner.preset.values[key], tuner.in_file.values[key]
                label = key.rpartition(".")[2]
                row = setting_row(label, about, value, usual, partial(tuner.edit, key))
                rows.append(replace(row, key=key))
            rows += [self._switch_row(n) for n, each in SWITCHES.items() if each.group == group]
        return rows

    def _reset_all(self) -> None:
        if dropped := [f"{key} = {show(value)}" for key, value in self._tuner.changes.items()]:
            self._app.notices.say(f"Dropped {', '.join(dropped)}")
        self._tuner.reset(self._tuner.name)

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
        verb = "{panel_reset} reset" if row.key else "{panel_confirm} choose"
        text.put(
            canvas, text.prompt(verb, keys, palette.SKY), inner.left + 2, inner.bottom, "bottomleft"
        )

    def _about(self, row: Row) -> list[tuple[str, str]]:
        if not (key := row.key):
            return [(row.help, palette.CREAM)]
        about, value = SETTINGS[key], self._tuner.preset.values[key]
        facts = [f"{show(value)} {about.unit}".strip()]
        if value != (usual := self._tuner.in_file.values[key]):
            facts.append(f"was {show(usual)}")
        if about.advice:
            facts.append("advised {:g} to {:g}".format(*about.advice))
        return [
            (", ".join(facts), palette.GOLD),
            (row.help, palette.CREAM),
            (consequence(key, self._tuner.preset), palette.AQUA),
        ]
