"""What the tuning panel's rows show: forms, marks, hints and effects."""

import re
import tomllib

import pygame
import pytest

from game.app.input.buttons import DPAD_DOWN, DPAD_RIGHT, EAST, SELECT
from game.app.play.effect_demo import EffectDemo
from game.effects.landing import FULL_JUMP, jolt_of
from game.lab.consequence import consequence
from game.paths import SHIPPED_SETTINGS
from game.sim.preset import EFFECTS_OFF, SETTINGS, Preset
from game.storage.settings import load_settings
from game.view import palette
from game.view.ui import text
from tests.app.panel_rows import go_to_row

NUMBERS = [key for key, about in SETTINGS.items() if not isinstance(about.default, bool | str)]


def marked(game):
    return [row.key for row in game.play.panel.menu.rows() if row.colour == palette.GOLD]


def test_the_first_view_has_the_eight_numbers_that_the_file_starts_with(game):
    game.tap("TAB")
    menu = game.play.panel.menu
    seen = [menu.rows()[index].key for index in menu.places]
    in_file = tomllib.loads(SHIPPED_SETTINGS.read_text("utf-8"))["presets"]["standard"]
    assert list(filter(None, seen)) == list(in_file)[:8]


def test_the_file_has_each_preset_whole_and_in_order():
    names = re.findall(r"^\[presets\.(\w+)", SHIPPED_SETTINGS.read_text("utf-8"), re.MULTILINE)
    assert names == ["standard"] * 3 + ["nimble"] * 3 + ["heavy"] * 3


@pytest.mark.parametrize("device", ["keys", "pad", "mouse"])
def test_a_form_is_chosen_and_changes_nothing_until_it_is_slid(game, device):
    game.plug()
    game.push(SELECT, DPAD_DOWN, DPAD_DOWN)
    menu = game.play.panel.menu
    shown = []
    for _ in range(4):
        if device == "mouse":
            place = menu.places[menu.index].move(40, 0)
            game.post(pygame.MOUSEBUTTONDOWN, pos=place.midleft, button=pygame.BUTTON_LEFT)
            game.wait(1)
        else:
            game.tap("F") if device == "keys" else game.push(EAST)
        shown.append(menu.current().label)
    assert (shown, game.changes) == (["stop_time", "stop_distance", "decel", "stop_time"], {})
    game.push(DPAD_RIGHT)
    assert (game.changes, marked(game)) == ({"stop_time": 0.13}, ["stop_time"])


def test_a_number_that_only_follows_the_top_speed_is_not_marked(game):
    game.tap("TAB", "DOWN", "F", "UP", "RIGHT")
    assert (go_to_row(game, "time_to_top_speed").value, marked(game)) == ("0.165", ["max_speed"])


def test_a_time_can_be_slid_back_to_what_it_was_before_the_top_speed_changed(game):
    game.tap("TAB", "RIGHT", "DOWN", "F", "LEFT")
    assert game.changes == {"max_speed": 330, "time_to_top_speed": 0.16}


@pytest.mark.parametrize("key", NUMBERS)
def test_a_hint_is_one_line_and_says_no_nonsense_at_any_value(game, key):
    about = SETTINGS[key]
    for value in (about.default, *about.limits):
        hint = consequence(key, Preset().changed({key: value}))
        assert text.width_of(hint) <= 364
        assert not re.search(r"\b(nan|inf|0 tiles|0\.00 s|1 ticks|1 tiles)\b|\de[-+]", hint), hint
        if not value and not key.startswith("jump_cut"):
            assert hint and not re.search(r"\d", hint)
        if key.startswith("effects."):
            assert not re.search("tile|speed", hint)


@pytest.mark.parametrize(
    ("off", "keys"),
    [
        ("dash_distance", ["dash_time", "air_dashes", "dash_buffer", "effects.dash_shake"]),
        ("wall_moves", [key for key in NUMBERS if key.startswith("wall_")]),
        ("air_jumps", ["air_jump_scale"]),
        ("apex_zone", ["apex_gravity", "apex_accel", "apex_speed"]),
    ],
)
def test_a_hint_names_the_setting_that_turns_its_own_off(off, keys):
    preset = Preset().changed({off: 0})
    assert {consequence(key, preset) for key in keys} == {f"unused: {off} is off"}


def test_the_hint_for_land_shake_is_what_a_full_jump_gives():
    assert consequence("effects.land_shake", Preset()).startswith(f"{8 * jolt_of(FULL_JUMP):g} px")


def film(key, preset):
    demo = EffectDemo(key, preset, 1.0)
    canvas = pygame.Surface((300, 196))
    frames = []
    for _ in range(45):
        rumble = demo.tick()
        demo.draw(canvas, 300, 0)
        frames.append((hash(pygame.image.tobytes(canvas, "RGB")), rumble))
    return frames


@pytest.mark.parametrize("key", EFFECTS_OFF)
def test_each_effect_can_be_told_from_its_absence_in_the_demo(game, key):
    assert film(key, Preset()) == film(key, Preset()) != film(key, Preset().changed({key: 0}))


def test_only_the_row_of_an_effect_opens_the_demo(game):
    game.tap("TAB")
    for label, is_open in (("squash", True), ("max_speed", False)):
        go_to_row(game, label)
        game.wait(2)
        assert (game.app.window.canvas.get_at((270, 270)) == pygame.Color(palette.BRICK)) is is_open


def test_each_new_preset_gets_a_scarf_of_its_own_unless_one_was_chosen(game, settings):
    tuner = game.app.tuner
    for name in ("a", "b"):
        tuner.save_as(name, "standard")
    tuner.change(tuner.now.edited("standard", {"effects.scarf": "violet"}))
    tuner.save_as("c", "standard")
    scarves = {name: each.effects.scarf for name, each in load_settings(settings).presets.items()}
    assert scarves.pop("c") == "violet"
    assert [list(scarves.values()).count(scarves[name]) for name in "ab"] == [1, 1]


def test_save_over_names_the_presets_that_change_too(start, settings):
    settings.write_bytes(SHIPPED_SETTINGS.read_bytes())
    words = go_to_row(start(), "Save over").help
    assert words.endswith("The presets that extend standard change too: nimble, heavy.")
