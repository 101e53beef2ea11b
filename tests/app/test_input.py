import sys

import pygame
import pytest
from pytest import approx

from game.app.input import buttons
from game.app.input.buttons import DPAD_DOWN, DPAD_RIGHT, EAST, NORTH, SELECT, SOUTH, START, WEST
from game.sim.units import sign
from tests.app.actions import click

STICK_X, STICK_Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
TREMBLING = (0.65, 0.55, 0.65, 0.45, 0.7, 0.45, 0.65)  # A thumb that rests about halfway.


def test_keys_go_by_place_and_the_later_of_two_directions_wins(game):
    game.post(pygame.KEYDOWN, scancode=pygame.KSCAN_A, key=ord("ф"))
    game.wait(3)
    assert game.player.vx < 0
    game.hold("RIGHT", 20)
    assert game.player.vx == 320


def test_nothing_sticks_after_a_menu_or_a_lost_focus(game):
    game.down("RIGHT")
    game.tap("ESCAPE")
    game.up("RIGHT")
    game.tap("ESCAPE")
    assert game.player.held.x == 0
    game.down("LEFT")
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(1)
    assert game.screen == "Pause"
    game.tap("ESCAPE")
    assert game.player.held.x == 0


@pytest.mark.parametrize(("tilt", "speed"), [(0.15, 0), (0.35, 64), (-1, -320)])
def test_the_stick_is_analog_past_its_dead_zone(game, tilt, speed):
    game.plug().axis(STICK_X, tilt)
    game.wait(12)
    assert game.player.vx == approx(speed)


@pytest.mark.parametrize(("x", "y"), [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y])
def test_a_dash_goes_the_way_that_the_stick_points(game, x, y):
    """SDL's y grows downward, as the game's does."""
    pad = game.plug()
    game.hold("SPACE", 15, each=5)
    pad.axis(STICK_X, x)
    pad.axis(STICK_Y, y)
    game.push(WEST)
    game.wait(4)
    assert game.player.state.name == "dash"
    assert (sign(round(game.player.vx)), sign(round(game.player.vy))) == (x, y)


@pytest.mark.parametrize(("tilt", "row"), [(1, "Back to the campfire"), (-1, "Quit")])
def test_a_stick_that_trembles_moves_one_row_its_own_way(game, tilt, row):
    pad = game.plug()
    game.push(START)
    for share in TREMBLING:
        pad.axis(STICK_Y, tilt * share)
        game.wait(1)
    assert game.app.top.menu.current().label.startswith(row)


def test_a_trigger_that_trembles_is_one_press_until_it_is_let_go(game):
    pad = game.plug()
    held = []
    for pull in (0.3, *TREMBLING, 0.2, 0.5, 0.9):
        pad.axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 2 * pull - 1)  # SDL's raw range is -1 to 1.
        game.wait(1)
        held.append(game.player.held.dash)
    assert held == [False, *[True] * len(TREMBLING), False, False, True]


def test_a_pad_runs_jumps_dashes_and_rumbles(game):
    pad = game.plug()
    pad.button(DPAD_RIGHT, True)
    game.push(SOUTH)
    assert (game.player.state.name, game.player.vx > 0) == ("jump", True)
    game.push(WEST)
    assert game.player.state.name == "dash"
    game.wait(3)
    assert pad.rumbles
    assert game.app.devices.names["jump"] == ["A"]
    game.tap("LEFT")
    assert game.app.devices.names["jump"] == ["Space"]


def test_only_losing_the_pad_in_use_pauses_and_a_new_one_works(game):
    idle, used = game.plug(), game.plug()
    used.axis(STICK_X, 1)
    idle.unplug()
    game.wait(3)
    assert (game.screen, game.player.held.x) == ("Play", 1)
    used.unplug()
    game.wait(1)
    assert game.screen == "Pause"
    game.plug()
    game.push(SOUTH)
    assert (game.screen, game.player.held.x, game.player.held.jump) == ("Play", 0, False)


def test_the_game_can_be_worked_by_pad_alone(start):
    game = start(level=None)
    game.plug()

    def choose(label):
        game.select(label, lambda: game.push(DPAD_DOWN), lambda: game.push(DPAD_RIGHT))
        game.push(SOUTH)

    for label in ("Options", "Pad controls", "Jump"):
        choose(label)
    game.push(NORTH, EAST, EAST)
    choose("Play")
    game.push(NORTH)
    assert game.player.state.name == "jump"
    game.push(START)
    choose("heavy")
    game.push(START, SELECT, DPAD_RIGHT)
    game.select("Save as", lambda: game.push(DPAD_DOWN))
    game.push(EAST, SOUTH)
    assert (game.tuning.name, game.player.tuning.max_speed) == ("heavy-2", 250)


def test_the_mouse_drags_sliders(game):
    game.tap("TAB")
    place = game.play.panel.menu.places[4]
    game.post(pygame.MOUSEBUTTONDOWN, pos=(place.right - 100, place.centery), button=1)
    game.wait(1)
    game.post(pygame.MOUSEMOTION, pos=(1400, 0), buttons=(1, 0, 0))
    game.wait(1)
    assert game.player.tuning.max_speed == 6000


def test_a_right_click_resets_the_slider_under_the_pointer(game):
    game.tap("TAB", "RIGHT")
    menu = game.play.panel.menu
    top_speed = menu.places[menu.index]
    game.tap("DOWN", "RIGHT")
    others = game.changes.keys() - {"max_speed"}
    click(game, top_speed.center, pygame.BUTTON_RIGHT)
    assert game.changes.keys() == others != set()


def test_rebinding_resolves_conflicts_is_kept_and_can_be_reset(start):
    game = start()
    game.tap("ESCAPE")
    game.choose("Options", "Keyboard", "Restart")
    game.tap("ESCAPE")
    assert (game.screen, game.app.top.menu.current().value) == ("Controls", "R")
    game.choose("Jump")
    game.tap("R")
    assert game.select("Restart").value == "Space"
    game.choose("Dash")
    game.tap("DOWN")
    assert game.select("Down").value == "S"

    again = start()
    again.tap("R")
    assert again.player.state.name == "jump"
    again.tap("ESCAPE")
    again.choose("Options", "Keyboard", "Reset")
    assert again.select("Jump").value == "Space, Z"


@pytest.mark.parametrize(("back", "ticks", "facing"), [(-0.6, 3, 1), (-1, 1, -1), (-0.6, 9, -1)])
def test_a_stick_that_springs_back_does_not_turn_the_hero(game, back, ticks, facing):
    pad = game.plug()
    for tilt, count in ((1, 10), (back, ticks), (0, 2)):
        pad.axis(STICK_X, tilt)
        game.wait(count)
    game.push(WEST)
    game.wait(5)
    assert game.player.vx * facing > 800


@pytest.mark.parametrize("dash", ["X", "LSHIFT", "RSHIFT"])
def test_x_is_the_advertised_dash_and_shift_works_too(game, dash):
    game.tap(dash)
    assert (game.app.devices.names["dash"], game.player.state.name) == (["X"], "dash")


def test_alt_enter_switches_fullscreen_and_chooses_nothing(game):
    game.tap("ESCAPE")
    game.down("RALT")
    game.tap("RETURN")
    assert (game.app.profile.options.fullscreen, game.screen) == (True, "Pause")


def test_a_mac_is_shown_keys_that_its_laptops_have(game, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    game.post(pygame.KEYMAPCHANGED)
    game.tap("6")
    names = game.app.devices.names
    monkeypatch.undo()
    buttons.key_names.cache_clear()
    assert [names[each] for each in ("freeze", "panel_reset", "rewind")] == [
        ["6"], ["0"], ["Delete"]
    ]  # fmt: skip
    assert game.play.instruments.frozen
    game.tap("TAB", "RIGHT")
    assert game.changes
    game.tap("0")
    assert not game.changes


def test_a_digit_that_is_bound_in_play_stays_with_play(start, data_folder):
    data_folder.mkdir()
    (data_folder / "profile.toml").write_text(f"format = 2\n[keys]\njump = [{pygame.KSCAN_3}]")
    game = start()
    game.tap("3")
    assert (game.player.state.name, game.play.instruments.overlay) == ("jump", False)


def test_a_key_whose_capital_is_another_letter_keeps_its_own(monkeypatch):
    german = {ord("ß"): 45, ord("ö"): 51}
    layout = [german.get(letter, 0) for letter in range(0x450)]
    monkeypatch.setattr(pygame.key, "ScancodeWrapper", lambda _: layout)
    names = buttons.key_names.__wrapped__()
    assert (names[45], names[51]) == ("ß", "Ö")


@pytest.mark.parametrize("lag", [0, 2])
def test_a_pad_that_appears_twice_presses_once(game, lag):
    twins = game.plug(), game.plug()

    def push(code):
        for down in (True, False):
            for pad in twins:
                pad.button(code, down)
                game.wait(lag)
            game.wait(4)

    push(SOUTH)
    assert sum(intent.jump for _, intent in game.play.attempt.recording.script) == 1
    push(START)
    assert game.screen == "Pause"


def test_a_second_pad_takes_over_once_the_first_is_quiet(game):
    first, _ = game.plug(), game.plug(name="PS4 Controller")
    first.button(DPAD_DOWN, True)
    game.wait(12)
    game.push(SOUTH)
    assert (game.player.state.name, game.app.devices.names["jump"]) == ("jump", ["Cross"])


def test_an_unknown_pad_gets_a_notice(game):
    game.plug()
    assert not game.notices
    game.plug(name="Odd pad", mapped=False)
    assert "does not know the buttons of Odd pad" in game.notices


@pytest.mark.parametrize(
    ("kind", "printed"),
    [
        ({"name": "Xbox Series X Controller"}, "A X Menu View LT"),
        ({"name": "Xbox 360 Controller"}, "A X Start Back LT"),
        ({"name": "DualSense Wireless Controller"}, "Cross Square Options Create L2"),
        ({"name": "Wireless Controller", "vendor": 0x054C}, "Cross Square Options Share L2"),
        ({"name": "Pro Controller", "vendor": 0x057E}, "B Y + - ZL"),
        (
            {"name": "SN30", "mapping": "a:b0,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,"},
            "B Y Start Select L2",
        ),
    ],
)
def test_prompts_name_what_is_printed_on_the_pad(game, kind, printed):
    game.plug(**kind)
    game.push(SOUTH)
    actions = "jump", "dash", "pause", "panel", "panel_saved"
    assert [game.app.devices.names[each][0] for each in actions] == printed.split()
