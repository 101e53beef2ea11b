"""The gold ghosts that come with the game."""

import pytest

from game.sim.intent import Intent
from game.storage import places
from game.storage.script import load_script, parse_script
from tests.hands.ghosts import ghosts_of, shortest_press
from tests.hands.player import Hands, play
from tests.hands.way import load_way


@pytest.mark.parametrize(
    "name",
    [*places.trials(), *(pytest.param(each, marks=pytest.mark.slow) for each in places.courses())],
)
def test_each_gold_time_has_a_ghost_just_inside_it_and_that_hands_can_copy(name):
    ghosts = ghosts_of(name)
    assert ghosts
    assert all(ghost.path.exists() for ghost in ghosts), "run python -m tests.remake"
    assert [ghost.fault(load_script(ghost.path)) for ghost in ghosts] == [""] * len(ghosts)


@pytest.mark.slow
def test_no_ghost_is_left_from_an_older_map():
    wanted = {ghost.path for name in places.shipped_levels() for ghost in ghosts_of(name)}
    assert set(min(wanted).parent.iterdir()) == wanted


def test_a_press_is_measured_across_changes_of_other_buttons():
    assert shortest_press(parse_script("2 right jump\n3 left jump\n9 left\n1 dash")) == 2
    assert shortest_press(parse_script("6 right\n2 right jump\n3 jump\n1 dash")) == 5


@pytest.mark.slow
def test_a_run_that_is_slow_or_fast_or_idle_or_untaught_or_too_fine_is_refused():
    ghost = ghosts_of("canyon")[0]
    good = load_script(ghost.path)
    hops = [(10, Intent(jump=True)), (40, Intent())] * 5
    assert "stands" in ghost.fault([(4, Intent(y=1)), (600, Intent()), *good])
    assert "slow" in ghost.fault([*hops, *good])
    par = play(ghost.start, load_way(ghost.way), Hands(0, firm=True))
    assert "fast" in ghost.fault(par.script)
    assert "goal" in ghost.fault(good[:-5])
    assert "sign" in ghost.fault([(6, Intent(1, dash=True)), *good])
    assert "short" in ghost.fault([(3, Intent(y=1)), *good])
