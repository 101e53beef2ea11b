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
from game.app.play.effect_demo import EffectDemo
from game.app.play.instruments import PANEL_WIDTH
from game.app.play.session import Session
from game.app.screens.panel_menus import PanelMenu, TypeValue, undo
from game.app.screens.saving import SavePreset, save_over
from game.app.tuning.state import Values
from game.app.tuning.switches import SWITCHES
from game.app.widgets.menu import ROW_HEIGHT, Menu, Row, is_click
from game.app.widgets.sliders import setting_row, shown_as
from game.lab.consequence import consequence
from game.sim.preset import DEFAULTS, SETTINGS, Preset
from game.sim.rates import forms_of, only_settings
from game.sim.setting import Solved, Value, show
from game.sim.tuning import OLD_RULES
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.view import palette
from game.view.ui import text

_SECTION_PROMPTS = {
    Device.KEYS: "{panel_page_up}{panel_page_down}",
    Device.PAD: "{panel_saved}+{panel_up}{panel_down}",
}
# On a pad, which cannot type, Confirm switches a setting's form (rate, time or distance).
_FORM_BUTTONS = {Device.KEYS: Action.FORM, Device.PAD: Action.CONFIRM}
_BOX = Rect(VIEW_WIDTH - PANEL_WIDTH, 0, PANEL_WIDTH, VIEW_HEIGHT)
_INNER = _BOX.inflate(-32, -24)
_LIST = Rect(_INNER.left - 2, _INNER.top + 26, _INNER.width, 12 * ROW_HEIGHT)
_LABELS_END = _LIST.right - 170  # The sliders start here.


class Panel:
    """It tunes the preset that the player has, which a gate may have given."""

    def __init__(self, app: App, session: Session) -> None:
        self._app = app
        self._session = session
        self.menu = Menu(self._rows, app.sound)
        self.menu.index = 3  # the first setting
        self._gesture = object()  # a new one for each press of a key or the mouse
        self._stops: dict[str, set[float]] = {}  # earlier values that the arrows can return to
        self._forms: dict[str, str] = {}  # the form that was chosen for a setting's row
        self._demo: EffectDemo | None = None
        self._made: list[Row] = []
        self._made_from: object = None
        self._changes: Values = {}

    @property
    def key(self) -> str:
        """The setting that is selected, or "" on any other row."""
        return self.menu.current().key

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
        if action is _FORM_BUTTONS[button.device] and _other_forms(self.key):
            self._next_form()
        elif action:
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
        if self.menu.mouse(event) and is_click(event) and event.pos[0] < _LABELS_END:
            self._next_form()

    def _next_form(self) -> None:
        """Only the row changes. The preset takes the new form when the slider is moved."""
        key = self.key
        if others := _other_forms(key):
            self._forms[forms_of(key)[0]] = others[0]
            self._made_from = None
            self._app.sound.play("menu_move")

    def tick(self) -> None:
        key = self.key
        preset = self._session.playing
        demo = self._demo
        if not key.startswith("effects."):
            self._demo = None
        elif demo and (demo.key, demo.preset) == (key, preset) and not demo.is_over:
            rumble = demo.tick()
            if key == "effects.rumble":
                self._app.devices.rumble(rumble)
        else:
            self._demo = EffectDemo(key, preset, self._app.profile.options.screen_shake)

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
            self._changes = self._app.tuner.now.changes(self._name)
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
                help=f"Write the changed values into the settings file. {self._who_follows()}",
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
        for group, settings in groupby(DEFAULTS, lambda key: SETTINGS[key].group):
            if group == OLD_RULES:
                continue
            rows.append(Row(group, colour=palette.CORAL))
            rows += [self._setting_row(key, playing) for key in settings]
            rows += [self._switch_row(n) for n, each in SWITCHES.items() if each.group == group]
        return rows

    def _who_follows(self) -> str:
        name = self._name
        parents = self._app.tuner.now.settings.parents
        children = ", ".join(child for child, parent in parents.items() if parent == name != child)
        return children and f"The presets that extend {name} change too: {children}."

    def _setting_row(self, setting: str, playing: Preset) -> Row:
        app = self._app
        name = self._name
        key = self._forms.get(setting) or playing.form_of(setting)
        label = key.rpartition(".")[2]
        value = _rounded(playing.value(key))
        if self._set_by_gate([key]):
            source = "--set" if only_settings(app.tuner.now.overrides, [key]) else "gate"
            return replace(self._waiting_row(label, f"{source}: {shown_as(value)}"), key=key)

        def slide(new: Value) -> None:
            app.tuner.slide(app.tuner.now.with_slider_value(name, key, new), self._gesture)

        def reset() -> None:
            app.tuner.change(app.tuner.now.reset(name, [key]))

        type_value = app.opener(TypeValue, key, value)
        stops = self._stops.setdefault(key, set())
        row = setting_row(label, SETTINGS[key], value, slide, stops)
        return replace(
            row,
            key=key,
            choose=row.choose or type_value,
            reset=reset,
            colour=palette.GOLD if self._is_changed(key) else palette.CREAM,
        )

    def _is_changed(self, key: str) -> bool:
        """Whether the user changed `key`. A value derived from a changed one does not count."""
        return bool(only_settings(self._changes, [key]))

    def _set_by_gate(self, keys: Iterable[str]) -> bool:
        return bool(only_settings(dict(self._session.gate.changes), keys))

    def _waiting_row(self, label: str, value: str) -> Row:
        refuse = partial(self._app.sound.play, "menu_back")
        why = "A gate sets this here. Only --set overrides it."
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
        if self._demo:
            self._demo.draw(canvas, _BOX.left - 8, 92)
        row = self.menu.current()
        canvas.fill(palette.INK, _BOX)
        text.panel(canvas, _BOX)
        changed = f"{len(self._changes)} changed" if self._changes else ""
        count = text.write(canvas, changed, *_INNER.topright, palette.GOLD, "topright")
        title = text.fit(f"Tuning {self._name}", count.left - _INNER.left - 8)
        text.write(canvas, title, _INNER.left + 2, _INNER.top, palette.APRICOT)
        self._draw_list(canvas)
        rule = canvas.fill(palette.GRAPE, (_INNER.left, _LIST.bottom + 3, _INNER.width, 2))
        y = rule.bottom + 1
        for line in self._about(row):
            y += text.put(canvas, line, _INNER.left + 2, y).height - 4
        text.put(canvas, self._prompt(row), _INNER.left + 2, _INNER.bottom + 2, "bottomleft")

    def _draw_list(self, canvas: Surface) -> None:
        """The first heading shows the buttons for sections. A row has a dot for each form."""
        devices = self._app.devices
        self.menu.draw(canvas, _LIST, devices.names)
        rows = self.menu.rows()
        sections = _SECTION_PROMPTS[devices.last_used]
        for index, place in self.menu.places.items():
            row = rows[index]
            if sections and not row.active:
                text.put(canvas, text.prompt(sections, devices.names), *place.topright, "topright")
                sections = ""
            elif _other_forms(row.key):
                forms = forms_of(row.key)
                for number, form in enumerate(forms):
                    y = place.centery + 6 * number - 3 * len(forms) + 1
                    colour = palette.SKY if form == row.key else palette.SLATE
                    canvas.fill(colour, (_LABELS_END - 6, y, 6, 4))

    def _prompt(self, row: Row) -> Surface:
        devices = self._app.devices
        prompts = []
        if not row.slider:
            prompts.append("{panel_confirm} choose")
        elif devices.last_used is Device.KEYS:
            prompts.append("{panel_confirm} type")
        if row.reset:
            prompts.append("{panel_reset} reset")
        if self._changes:
            prompts.append("{panel_saved} compare")
        return text.prompt("  ".join(prompts), devices.names, palette.SKY)

    def _about(self, row: Row) -> list[Surface]:
        """The lines under the list."""
        key = row.key
        if not key:
            return _lines(row.help, palette.CREAM, 5)
        playing = self._session.playing
        facts = [_with_unit(playing, key)]
        if self._is_changed(key):
            baseline = self._app.tuner.now.baseline(self._name)
            facts.append(f"was {shown_as(baseline.value(key))}")
        if advice := SETTINGS[key].advice:
            facts.append("advised {:g} to {:g}".format(*advice))
        lines = _lines(", ".join(facts), palette.GOLD if self._is_changed(key) else palette.SKY)
        if others := _other_forms(key):
            devices = self._app.devices
            amounts = " or ".join(_with_unit(playing, form) for form in others)
            words = f"{{panel_{_FORM_BUTTONS[devices.last_used]}}} show it as {amounts}"
            lines.append(text.prompt(words, devices.names, palette.SKY))
        lines += _lines(row.help, palette.CREAM, 4 - len(lines))
        return lines + _lines(consequence(key, playing), palette.AQUA)


def _lines(words: str, colour: str, most: int = 1) -> list[Surface]:
    return [text.label(line, colour) for line in text.wrap(words, _INNER.width - 4, most)]


def _other_forms(key: str) -> tuple[str, ...]:
    """The other forms of setting `key`, starting with the next one in the cycle."""
    forms = forms_of(key)
    place = forms.index(key)
    return forms[place + 1 :] + forms[:place]


def _rounded(value: Value) -> Value:
    """A number that was worked out from another form has too many digits for a slider."""
    return float(f"{value:.5g}") if isinstance(value, Solved) else value


def _with_unit(preset: Preset, key: str) -> str:
    value = preset.value(key)
    words = shown_as(value) if isinstance(value, Solved | bool | str) else show(value)
    return f"{words} {SETTINGS[key].unit}".strip()
