"""A ghost is seen on what it stands on, whatever the wait before either run."""

from itertools import pairwise

import pytest
from pygame import Surface

from game.app.play.level_view import LevelView
from game.app.play.runners import Ghost
from game.lab.attempt import Attempt
from game.paths import ROOT
from game.sim import Choice, Intent
from game.sim.intent import REST
from game.sim.preset import Preset
from game.sim.recording import Recording
from game.tiled.stage import load_stage
from game.view.scene import Style
from tests.maps import objects, write_map

CASE = ROOT / "tests/cases/ghost-on-lift.tmx"
START = Intent(0, 1)
STYLE = Style(Preset(), wipes=False)
pytestmark = pytest.mark.usefixtures("game")  # It opens the display.


def brightening(view, x, y):
    """How much brighter that place in the level is with the ghost than without."""
    canvas = Surface((960, 540))

    def brightness(with_ghost):
        view.draw(canvas, 1.0, STYLE, with_ghost)
        left, top = view.scene.corner
        return canvas.get_at((x - left, y - top)).g

    return brightness(True) - brightness(False)


def film(ghost_waits, player_waits, then, ticks):
    """For each tick of the race, how much the ghost brightens the middle of its own lift."""
    stage = load_stage(CASE)
    attempt = Attempt(stage.level, Preset())
    view = LevelView(stage, attempt)
    script = [(ghost_waits, REST), (1, START), *then, (ticks, REST)]
    view.ghost = ghost = Ghost(stage.level, Recording(Choice(Preset()), script))
    for intent in [REST] * player_waits + [START]:
        attempt.step(intent)
        view.follow(STYLE)
    [lift] = stage.level.solids.objects.within(attempt.world.player.floor.shape.box)
    seen = []
    for _ in range(ticks):
        attempt.step(REST)
        view.follow(STYLE)
        x, y = lift.shapes_at(ghost.world.player.tick)[0].shape.box.centre
        seen.append(brightening(view, round(x), round(y) + 5))
    return seen


@pytest.mark.parametrize(("ghost_waits", "player_waits"), [(120, 0), (0, 120), (30, 90)])
def test_it_stands_on_a_lift_of_its_own(ghost_waits, player_waits):
    assert min(film(ghost_waits, player_waits, [], 3)) > 30


def test_after_the_same_wait_it_shares_the_lift():
    assert film(40, 40, [], 3) == [0, 0, 0]


@pytest.mark.slow
def test_its_lift_fades_and_comes_back_smoothly_in_a_jump():
    seen = film(120, 0, [(2, REST), (12, Intent(0.5, jump=True)), (30, Intent(0.5))], 50)
    assert min(seen) < seen[0] / 2 and seen[-1] > 30
    assert max(abs(now - before) for before, now in pairwise(seen)) < seen[0] / 4


@pytest.mark.parametrize(("weight", "is_broken"), [(1, False), (2, True)])
def test_it_stands_on_a_block_of_its_own_where_the_player_broke_one(tmp_path, weight, is_broken):
    floor = objects('<object y="192" width="320" height="32"/>', attributes='name="solid"')
    things = objects(
        '<object type="spawn" x="160" y="64"><point/></object>',
        '<object type="cracked" x="128" y="96" width="64" height="32"/>',
    )
    stage = load_stage(write_map(tmp_path, floor, things, size=(30, 17), tile=(32, 32)))
    attempt = Attempt(stage.level, Preset().changed({"weight": weight}))
    view = LevelView(stage, attempt)
    view.ghost = Ghost(stage.level, Recording(Choice(Preset()), [(1, START), (60, REST)]))
    for intent in [START] + [REST] * 50:
        attempt.step(intent)
        view.follow(STYLE)
    assert (brightening(view, 136, 112) > 10) == is_broken
