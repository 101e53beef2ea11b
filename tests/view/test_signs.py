"""A sign gives way to the next one for a player who stops there, and not for one who bumps."""

import pytest

from game.sim import Level, Tuning, World
from game.sim.intent import each_tick
from game.sim.objects import Sign
from game.storage.script import parse_script
from game.view.ui.signs import SignReader

SIGNS = {"1": lambda box: Sign(box, text="first " * 20), "2": lambda box: Sign(box, text="second")}


@pytest.mark.parametrize(("stands", "shown"), [(12, "first"), (40, "second")])
def test_only_a_real_stop_at_the_next_sign_cuts_a_sign_short(stands, shown):
    level = Level.from_rows([".P1.........2....", "#################"], legend=SIGNS)
    world = World.start(level, Tuning())
    reader = SignReader()
    for intent in each_tick(parse_script(f"65 right\n{stands}")):
        world.step(intent)
        reader.tick(world)
    assert world.player.vx == 0
    assert reader.showing.text.startswith(shown)
