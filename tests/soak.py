"""Long random play. The tests run a short version; `python -m tests.soak` runs the long one."""

import gc
import os
import random
import sys
import tempfile
from contextlib import suppress
from itertools import product
from pathlib import Path
from unittest.mock import patch

import pygame

from game.app import launch
from game.app.input import buttons
from game.app.screens.map_layers import MapLayersMenu
from game.app.screens.title import Title
from game.sim.errors import UserError
from game.sim.objects import Checkpoint, Goal
from game.sim.tuning import Tuning
from game.sim.world import World
from game.storage.places import FINALE, shipped_levels
from game.tiled.stage import load_stage
from tests.app.driver import Driver
from tests.maps import write_course, write_settings
from tests.plays import PRESETS
from tests.sim.random_rooms import assert_sound, random_intents

KEYS = ["LEFT", "RIGHT", "UP", "DOWN", "D", "SPACE", "X", "RETURN"] * 3 + ["ESCAPE"] * 3
KEYS += ["TAB", "R", "Q", "DELETE", "BACKSPACE", *(f"F{n}" for n in (3, 4, 5, 6, 7, 8, 9))]
WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, *[pygame.WINDOWRESTORED] * 6]
OTHER_GAMES = sorted(Path(__file__).parent.glob("cases/map-*.tmx"))


def soak_rules(ticks):
    """Over all levels and presets, from every checkpoint, so that the whole of each is played."""
    dice, levels = random.Random(0), [load_stage(p).level for p in shipped_levels().values()]
    starts = [
        (level, place, Tuning(**values))
        for level, values in product(levels, PRESETS.values())
        for place in [level.spawn, *(each.box.feet for each in level.all(Checkpoint))]
    ]
    played = 0
    for level, place, tuning in starts:
        world = World.start(level, tuning)
        world.place(level.solids.free_place(*place, 32))
        for intent in random_intents(dice, ticks / len(starts)):
            world.step(intent)
            assert_sound(world)
            assert 10 <= round(world.player.x, 4) <= level.width - 10
        played += world.tick
    return played


@patch("game.app.editor._open", lambda path: None)  # Mashing must not start real editors.
def soak_app(folder, steps, seed=0, report=lambda step: None):
    """Mash everything that a person can. Returns the names of the screens that were seen."""
    dice, seen = random.Random(seed), set()
    settings, course = write_settings(folder), write_course(folder, goal_at=14)
    game = Driver(launch.build(settings, level=course))
    for step in range(steps):
        _meddle(game, dice, settings, course)
        game.loop.frame(dice.choice([1 / 240, 1 / 60, 1 / 20, 0.2]))
        if not game.app.running or step % 1000 == 999:
            game.app.running = True
            with suppress(UserError):  # The meddling may have broken the course.
                _go_somewhere(game.app, dice, course)
        seen.add(game.screen)
        report(step)
    game.close()
    return seen


def _go_somewhere(app, dice, course):
    """Mashing alone would hardly ever reach Layers or the ending."""
    roll = dice.random()
    if roll < 0.15:
        app.play(dice.choice(OTHER_GAMES))
        app.open(MapLayersMenu(app))
    elif roll < 0.25:
        app.play(shipped_levels()[FINALE])
        world = app.top.attempt.world
        app.top.session.restart(world.level.all(Goal)[0].box.feet)
    elif roll < 0.3:
        app.go_to(Title(app))
    else:
        app.play(dice.choice([*[course] * 4, *shipped_levels().values()]))


def _meddle(game, dice, settings, course):
    roll, place = dice.random(), (dice.randrange(960), dice.randrange(540))
    if roll < 0.6:
        name = dice.choice(KEYS)
        for act in dice.choice([[game.down], [game.up], *[[game.down, game.up]] * 3]):
            act(name)
    elif roll < 0.75:
        kind = dice.choice([pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL])
        game.post(
            kind, pos=place, button=dice.randint(1, 3), buttons=(1, 0, 0), y=dice.randint(-1, 1)
        )
    elif roll < 0.92 and game.pads:
        game.pads[-1].button(dice.randint(0, buttons.DPAD_RIGHT), dice.random() < 0.5)
        game.pads[-1].axis(dice.randrange(6), dice.choice([0, 0, dice.uniform(-1, 1)]))
    elif roll < 0.94:
        game.pads.pop(0).unplug() if len(game.pads) > 1 else game.plug()
    elif roll < 0.97:
        game.post(dice.choice(WINDOW_EVENTS))
        game.post(pygame.WINDOWSIZECHANGED, x=960 + place[0], y=540 + place[1])
        game.post(pygame.TEXTINPUT, text=dice.choice('a한"/'))
    elif roll < 0.98:
        write_settings(settings.parent)
        with settings.open("a") as file:
            file.write(
                dice.choice(["", "stun_time = 1", "stop_time = 1", "oops", "[presets.extra]"])
            )
    elif roll < 0.99:
        write_course(course.parent, dice.randint(20, 60), 14)
        if dice.random() < 0.3:
            course.write_text("<map")


def _resident_megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def main(ticks=1_000_000, steps=60_000):
    print(f"rules: {soak_rules(ticks):,} ticks, every invariant held")
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"HANGTIME_DATA": folder, "SDL_VIDEODRIVER": "dummy"}
        os.environ |= {"SDL_AUDIODRIVER": "dummy", "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1"}

        def report(step):
            if (step + 1) % (steps // 10) == 0:
                print(f"app: frame {step + 1:,}, {_resident_megabytes():.0f} MB", flush=True)

        print("screens seen:", *sorted(soak_app(Path(folder), steps, report=report)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
