"""A button that was down before a screen opened does nothing in it."""

import pygame
import pytest

from game.app.input import buttons
from game.storage import places

slow = pytest.mark.slow
_KEYS = {"right": "RIGHT", "down": "DOWN", "compare": "Q"}
_LETTERS = {"right": "D", "down": "S"}
_DPAD = {"right": buttons.DPAD_RIGHT, "down": buttons.DPAD_DOWN}
_AXES = {
    "right": pygame.CONTROLLER_AXIS_LEFTX,
    "down": pygame.CONTROLLER_AXIS_LEFTY,
    "compare": pygame.CONTROLLER_AXIS_TRIGGERLEFT,
}


class Thumb:
    """It stays on one button, while the other hand works the arrows, Enter and Escape."""

    def __init__(self, game, device, name):
        self.game, self.device, self.name = game, device, name
        self.pad = game.plug() if device in ("dpad", "axis") else None
        self.heard = []
        game.app.sound.play = lambda name, volume=1: self.heard.append(name)

    def set(self, down):
        if self.device == "axis":
            self.pad.axis(_AXES[self.name], 1 if down else -(self.name == "compare"))
        elif self.device == "dpad":
            self.pad.button(_DPAD[self.name], down)
        else:
            key = (_KEYS if self.device == "keys" else _LETTERS)[self.name]
            self.game.down(key) if down else self.game.up(key)
        self.game.wait(1)

    def stay(self):
        """Long enough for a repeat. An axis never holds quite still."""
        for tilt in (0.9, 1.0, 0.95):
            if self.device == "axis":
                self.pad.axis(_AXES[self.name], tilt)
            self.game.wait(12, each=12)

    def does_something(self):
        menu = getattr(self.game.app.top, "menu", None) or self.game.play.panel.menu
        before = self.game.screen, menu.current().label, self.game.changes
        self.heard.clear()
        self.stay()
        after = self.game.screen, menu.current().label, self.game.changes
        return after != before or any(name.startswith("menu") for name in self.heard)


any_device = pytest.mark.parametrize("device", ["letters", "dpad", "axis"])
any_way = pytest.mark.parametrize("way", ["right", "down"])

# From play, or from the title: the keys to tap, and then the rows to choose.
ROUTES = {
    "Levels": (["ESCAPE"], ["Levels"]),
    "Classics": (["ESCAPE"], ["Classics"]),
    "Lab": (["ESCAPE"], ["Feel lab"]),
    "MapLayersMenu": (["ESCAPE"], ["Layers"]),
    "OptionsMenu": (["ESCAPE"], ["Options"]),
    "Controls": (["ESCAPE"], ["Options", "Pad controls"]),
    "ChooseRivals": (["ESCAPE"], ["Feel lab", "Choose who"]),
    "ConfirmQuit": (["TAB", "RIGHT", "ESCAPE"], ["Quit"]),
    "PanelMenu": (["TAB"], ["Undo, reset"]),
    "SavePreset": (["TAB", "RIGHT"], ["Save as new"]),
    "TypeValue": (["TAB"], ["jump_height"]),
    "Trials": ([], ["Trials"]),
}


@pytest.mark.parametrize("device", ["keys", "dpad", "axis"])
def test_pausing_at_a_run_and_pressing_enter_runs_on_with_the_same_preset(game, device):
    thumb = Thumb(game, device, "right")
    thumb.set(True)
    game.tap("ESCAPE")
    assert not thumb.does_something()
    paused_at = game.player.x
    game.tap("RETURN")
    game.wait(10, each=10)
    assert (game.screen, game.tuning.name) == ("Play", "standard")
    assert game.player.x > paused_at + 20


@slow
@any_device
@any_way
@pytest.mark.parametrize("screen", ROUTES)
def test_in_a_menu_and_in_the_one_that_it_goes_back_to(start, screen, device, way):
    keys, (*rows, last) = ROUTES[screen]
    game = start() if keys else start(level=None)
    thumb = Thumb(game, device, way)
    game.tap(*keys)
    game.choose(*rows)
    below = game.screen
    thumb.set(True)
    game.choose(last)
    assert game.screen == screen
    assert not thumb.does_something()
    thumb.set(False)
    thumb.set(True)
    game.tap("ESCAPE")
    assert game.screen == below
    assert not thumb.does_something()


@slow
@any_device
def test_pressed_again_it_works_and_repeats(game, device):
    thumb = Thumb(game, device, "right")
    thumb.set(True)
    game.tap("ESCAPE")
    thumb.set(False)
    thumb.set(True)
    assert thumb.does_something()


@slow
@any_device
def test_in_the_pause_that_comes_when_the_window_loses_the_focus(game, device):
    thumb = Thumb(game, device, "right")
    thumb.set(True)
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(1)
    assert game.screen == "Pause"
    assert not thumb.does_something()


@slow
@any_way
@pytest.mark.parametrize("device", ["keys", "dpad"])
def test_in_the_panel(game, device, way):
    thumb = Thumb(game, device, way)
    thumb.set(True)
    game.tap("TAB")
    assert not thumb.does_something()


@slow
@pytest.mark.parametrize("device", ["keys", "axis"])
def test_the_panel_compares_only_for_a_press_of_its_own(game, device):
    def shown():
        return game.play.attempt.preset.tuning

    saved = shown()
    thumb = Thumb(game, device, "compare")
    game.tap("TAB", "RIGHT", "TAB")
    thumb.set(True)
    game.tap("TAB")
    thumb.stay()
    assert shown() != saved
    thumb.set(False)
    thumb.set(True)
    assert shown() == saved


@slow
@any_device
@pytest.mark.usefixtures("small_game")
@pytest.mark.parametrize(("level", "screen"), [("first", "Results"), ("scarves", "Ending")])
def test_after_the_goal(start, level, screen, device):
    game = start(level=places.find_level(level))
    thumb = Thumb(game, device, "down")
    game.hold("RIGHT", 60, each=10)
    thumb.set(True)
    game.wait(80, each=10)
    assert game.screen == screen
    if screen == "Ending":
        game.wait(130, each=10)
        thumb.set(False)
        thumb.set(True)  # This skips to its menu.
    assert not thumb.does_something()


@slow
@any_device
def test_at_the_end_of_a_replay(start, data_folder, device):
    game = start()
    game.hold("RIGHT", 10, each=10)
    game.tap("F9")
    [path] = (data_folder / "replays").iterdir()
    viewer = start(level=path)
    thumb = Thumb(viewer, device, "down")
    thumb.set(True)
    viewer.wait(80, each=10)
    assert viewer.app.top.title == "End of the replay"
    assert not thumb.does_something()


@slow
@pytest.mark.parametrize(("device", "row"), [("letters", "Keyboard"), ("dpad", "Pad")])
def test_a_button_that_has_just_been_bound_does_not_work_the_menu(game, device, row):
    thumb = Thumb(game, device, "down")
    game.tap("ESCAPE")
    game.choose("Options", row, "Down")
    thumb.set(True)
    assert not thumb.does_something()


def test_a_held_letter_is_not_typed_but_a_new_one_is(game):
    game.tap("TAB")
    game.down("D")
    game.tap("RETURN")
    game.post(pygame.TEXTINPUT, text="d")
    game.down("5")
    game.post(pygame.TEXTINPUT, text="5")
    game.wait(1)
    assert game.app.top.rows()[0].label == "Value: 5_"
