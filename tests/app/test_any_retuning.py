"""Edits, undo, swaps, gates, saves and changes to the file, in any order, through the real app."""

import os
import shutil
import tempfile
import tomllib
from itertools import count
from pathlib import Path

import pygame
import pytest
import tomli_w
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from pytest import approx

from game.app import launch
from game.sim.preset import Preset
from game.sim.preset_text import read_settings
from game.sim.rates import forms_of
from game.storage.history import History
from game.storage.profile import Profile
from game.tiled.stage import load_stage
from tests.app.driver import Driver
from tests.app.panel_rows import go_to_row
from tests.app.small_levels import write_strip
from tests.maps import write_settings

LEVELS = {
    "plain": ("P...G", {}),
    "gates": ("P.H.S.O.G", {}),
    "trial": ("S..N..G", {"shipped_presets": True, "needs": "accel=50"}),
}
# Each value that is typed or written is a new one, so that it can be looked for afterwards.
FIRST_VALUES = {"max_speed": 400, "accel": 3000, "jump_height": 130, "stop_distance": 30}
keys = st.sampled_from(list(FIRST_VALUES))
slider_keys = st.sampled_from([*FIRST_VALUES, "time_to_top_speed", "stop_time", "air_jumps"])
SHOWN = "max_speed", "accel", "decel", "air_jumps", "coyote_time"
picks = st.integers(0, 5)


def values_of(presets):
    return {(key, round(each.value(key), 6)) for each in presets for key in FIRST_VALUES}


def number(shown):
    return float(shown.rpartition(" ")[2].replace("k", "e3").replace("M", "e6"))


class Retuning(RuleBasedStateMachine):
    @initialize(
        level=st.sampled_from(list(LEVELS)),
        overrides=st.sampled_from([{}, {}, {"max_speed": 700}, {"time_to_top_speed": 0.01}]),
    )
    def start(self, level, overrides):
        self.folder = Path(tempfile.mkdtemp())
        os.environ["HANGTIME_DATA"] = str(self.folder)
        self.file = write_settings(self.folder)
        self.in_editor = self.file.read_text()
        self.levels = {
            name: write_strip(self.folder / f"{name}.tmx", row, **about)
            for name, (row, about) in LEVELS.items()
        }
        self.game = Driver(launch.build(self.file, None, overrides, self.levels[level]))
        self.game.app.draw = lambda alpha: False
        self.game.tap("TAB")
        self.serial = count(1)
        self.typed = set()  # what the player has set in the panel or the file

    def teardown(self):
        if hasattr(self, "game"):
            self.game.close()
            shutil.rmtree(self.folder)

    @property
    def tuning(self):
        return self.game.app.tuner.now

    def is_playing(self):
        return self.game.screen == "Play"

    def kept(self):
        """Every value in the settings file, or in the history as the next start would list it."""
        self.game.app.back_up_tuning()
        file = read_settings(self.file.read_text().replace("oops", ""))
        entries = History(self.folder, str(self.file)).entries()
        return values_of(
            [*file.known.values(), *(Preset().changed(each.values) for _, each in entries)]
        )

    def nudge(self, key):
        """The one value that may go: the very one that the player is about to slide."""
        own = values_of([self.tuning.tuned(self.game.play.session.preset_in_force)])
        # A rate that is written in another form changes with the top speed.
        keys = [*forms_of(key), "stop_distance", "accel"] if key == "max_speed" else forms_of(key)
        self.typed -= {item for item in own if item[0] in keys}

    # The panel

    @precondition(is_playing)
    @rule(key=keys)
    def type_a_value(self, key):
        go_to_row(self.game, key)
        self.game.tap("RETURN")
        if self.game.screen == "TypeValue":
            value = FIRST_VALUES[key] + next(self.serial)
            self.game.down("1")
            self.game.post(pygame.TEXTINPUT, text=str(value))
            self.game.up("1")
            self.game.tap("RETURN")
            playing = self.game.play.session.playing
            if not self.tuning.comparing:
                assert playing.value(key) == value
                self.typed.add((key, value))

    @precondition(is_playing)
    @rule(key=slider_keys, button=st.sampled_from(["LEFT", "RIGHT", "DELETE"]))
    def slide(self, key, button):
        if button != "DELETE":
            self.nudge(key)
        go_to_row(self.game, key)
        self.game.tap(button)

    @precondition(is_playing)
    @rule(key=slider_keys)
    def choose_a_form(self, key):
        before = self.tuning
        go_to_row(self.game, key)
        assert self.tuning == before

    @precondition(is_playing)
    @rule(letter=st.sampled_from("ZZY"))
    def undo_or_redo(self, letter):
        self.game.down("LCTRL")
        self.game.tap(letter)
        self.game.up("LCTRL")

    @precondition(is_playing)
    @rule(label=st.sampled_from(["Reset all", "Back to the shipped"]))
    def go_back_and_undo_that(self, label):
        self.compare(held=False)  # A menu takes the held button away.
        before, undos = self.game.play.session.playing, len(self.game.app.tuner.steps.undos)
        go_to_row(self.game, "Undo, reset")
        self.game.tap("RETURN")
        if any(row.label.startswith(label) for row in self.game.app.top.rows()):
            self.game.choose(label)
        self.game.app.close_menus()
        if len(self.game.app.tuner.steps.undos) > undos:
            self.game.app.tuner.undo()
        self.game.wait(1)
        assert self.game.play.session.playing == before

    @precondition(is_playing)
    @rule(label=st.sampled_from(["Save over", "Save as", "Switch: coyote"]))
    def press(self, label):
        go_to_row(self.game, label)
        self.game.tap("RETURN")

    @precondition(lambda self: self.game.screen == "SavePreset")
    @rule()
    def confirm_the_name(self):
        self.game.tap("RETURN")
        self.game.app.close_menus()

    @precondition(is_playing)
    @rule(held=st.booleans())
    def compare(self, held):
        (self.game.down if held else self.game.up)("Q")
        self.game.wait(1)

    @precondition(is_playing)
    @rule()
    def close_and_open_the_panel(self):
        chosen = self.tuning.name
        self.game.tap("TAB", "TAB")
        assert self.tuning.name == chosen

    @precondition(is_playing)
    @rule(pick=picks)
    def bring_back(self, pick):
        go_to_row(self.game, "Undo, reset")
        self.game.tap("RETURN")
        self.game.choose("Earlier tunings")
        self.game.wait(2)
        rows = self.game.app.top.rows()
        self.game.app.top.menu.index = pick % len(rows)
        self.game.tap("RETURN")
        self.game.app.close_menus()

    # Playing

    @precondition(is_playing)
    @rule(pick=picks)
    def swap(self, pick):
        names = [*self.tuning.own_names, "mario"]
        self.game.play.session.swap(names[pick % len(names)])
        self.game.wait(1)

    @precondition(is_playing)
    @rule(ticks=st.sampled_from([10, 20, 100, 100]))
    def run(self, ticks):
        self.game.hold("D", ticks, each=10)
        while self.is_playing() and self.game.player.vx:
            self.game.wait(10, each=10)  # A skid through a gate would change the preset under test.

    @precondition(is_playing)
    @rule()
    def start_over(self):
        self.game.app.close_menus()
        self.game.play.session.restart()
        self.game.play.instruments.panel = True  # The goal closes it.
        self.game.wait(1)

    @precondition(is_playing)
    @rule(level=st.sampled_from(list(LEVELS)))
    def enter(self, level):
        self.game.app.play(self.levels[level], with_panel=True)
        self.game.wait(1)

    # The editor

    def write(self, text):
        self.file.write_text(text + "\n" * next(self.serial))
        self.game.wait(21, each=7)

    def edit(self, pick, change):
        document = tomllib.loads(self.file.read_text().replace("oops", ""))
        presets = document["presets"]
        change(presets, list(presets)[pick % len(presets)])
        for table in presets.values():
            if table.get("extends") not in (*presets, "mario"):
                table.pop("extends", None)
        document["preset"] = next(iter(presets))
        self.in_editor = tomli_w.dumps(document)
        self.write(self.in_editor)

    @rule(pick=picks, key=keys, deleted=st.booleans())
    def edit_a_line(self, pick, key, deleted):
        def change(presets, name):
            for form in forms_of(key):
                presets[name].pop(form, None)
            if not deleted:
                presets[name][key] = FIRST_VALUES[key] + next(self.serial)
                self.typed.add((key, presets[name][key]))

        self.edit(pick, change)

    @rule(pick=picks, renamed=st.booleans())
    def rename_or_delete_a_preset(self, pick, renamed):
        def change(presets, name):
            table = presets.pop(name)
            if renamed or not presets:
                presets[f"new{next(self.serial)}"] = table

        self.edit(pick, change)

    @rule()
    def write_the_text_from_before_the_games_saves(self):
        self.write(self.in_editor)

    @rule()
    def break_the_file(self):
        self.write("oops" + self.file.read_text())

    # What must always hold

    @invariant()
    def no_tuning_is_lost(self):
        assert self.typed <= self.kept()

    @invariant()
    def a_slider_shows_what_the_player_has(self):
        self.game.wait(1)
        if self.game.play.attempt.final:
            self.start_over()
        if not self.is_playing():
            return
        has = self.game.play.attempt.next_world.player.tuning
        panel = self.game.play.panel
        expected = {key: getattr(has, key) for key in SHOWN} | {
            "time_to_top_speed": has.max_speed / has.accel,
            "stop_time": has.max_speed / has.decel,
            "stop_distance": has.max_speed**2 / (2 * has.decel),
        }
        chosen = dict(panel._forms)
        for key in SHOWN:
            for _ in forms_of(key):
                row = go_to_row(self.game, self.form_shown(key))
                is_time = row.key in ("time_to_top_speed", "stop_time")
                rounding = {"abs": 0.0006} if is_time else {"rel": 0.005}
                assert number(row.value) == approx(expected[row.key], **rounding)
                panel._next_form()
        # Looking must not count as choosing, or no row would follow the file's form again.
        panel._forms = chosen
        panel._made_from = None

    def form_shown(self, key):
        [form] = {row.key for row in self.game.play.panel.menu.rows()} & set(forms_of(key))
        return form

    @invariant()
    def every_ghost_reaches_the_goal_in_its_time(self):
        profile = Profile(self.folder / "profile.toml")
        for path in self.levels.values():
            for key, record in profile.records(str(path.resolve())).items():
                world = record.ghost(key, []).play(load_stage(path).level)
                assert (world.finished, world.clock) == (True, record.ticks)


TestRetuning = pytest.mark.slow(Retuning.TestCase)
TestRetuning.settings = settings(
    stateful_step_count=40,
    phases=[Phase.generate],  # Shrinking a story would take minutes.
)
