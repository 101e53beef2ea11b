"""People press buttons 1 to 3 ticks apart when they mean "together".

Each meeting is a first move or an object, and a second press that is meant for its moment.
The press is shifted from 3 ticks early to 3 late. It must never vanish, and the outcome must stay
safe, unless the game gives a reason or the table below states one.
"""

from itertools import product
from typing import NamedTuple

import pytest

from game.sim import Intent, Level, Tuning, World
from game.sim.objects import Checkpoint, Cracked, Critter, Crumble, Gate, Gem, Refill, Spring
from game.sim.player.forgiveness import Rescue
from game.sim.shapes import Kind
from tests.plays import PRESETS, block, box, platform

SHIFTS = range(-3, 4)
START = 30  # the tick of the first press


class Meeting(NamedTuple):
    parts: list
    spawn: tuple = (500.0, 0.0)
    first: str = ""  # held from START on; "right" is held from the very beginning
    moment: object = None  # the event or claim whose tick the second press is meant for


def ground(left=0, right=5000):
    return block(left, 0, right - left, 32)


def spikes(left, right):
    return block(left, 40, right - left, 8, Kind.DEADLY)


AIR = (500.0, -900.0)
MEETINGS = {
    "jump": Meeting([ground()], first="jump"),
    "dash": Meeting([ground()], first="dash"),
    "air jump": Meeting([ground()], AIR, "jump"),
    "air dash": Meeting([ground()], AIR, "dash"),
    "wall jump": Meeting([ground(), block(510, -3000, 32, 3000)], AIR, "jump"),
    "drop": Meeting(
        [block(0, 0, 5000, 8, Kind.ONE_WAY), block(0, 400, 5000, 32)], first="down jump"
    ),
    "end of a dash": Meeting(
        [ground()], first="dash", moment=lambda p: p.last_dash.ended > START + 4
    ),
    "landing": Meeting([ground()], (500.0, -300.0), moment="land"),
    "edge of a pit": Meeting(
        [ground(0, 700), spikes(700, 800), ground(800)], first="right", moment=lambda p: not p.floor
    ),
    "wall over spikes": Meeting(
        [ground(0, 540), spikes(540, 600), block(600, -64, 4000, 200)],
        (575.0, -50.0),
        "right",
        lambda p: p.wall,
    ),
    "spring": Meeting([ground(), Spring(box(484, -32, 32, 32))], (500.0, -300.0), moment="spring"),
    "hazard": Meeting(
        [ground(), block(700, -20, 20, 20, Kind.HAZARD)], first="right", moment="hit"
    ),
    "end of a stun": Meeting(
        [ground(), block(490, -20, 20, 20, Kind.HAZARD)], moment=lambda p: p.state.name != "stunned"
    ),
    "lift": Meeting(
        [ground(), platform(400, -99, 300, (0, -300), 90)], (500.0, -500.0), moment="land"
    ),
    "critter": Meeting([ground(), Critter(box(484, -28, 32, 28))], (500.0, -300.0), moment="stomp"),
    "refill": Meeting([ground(), Refill(box(484, -560, 32, 32))], AIR, "jump", "refill"),
    "crumbling block": Meeting(
        [Crumble(box(400, 0, 4000, 24)), block(0, 400, 5000, 32)], moment=lambda p: not p.floor
    ),
    "cracked block": Meeting(
        [Cracked(box(400, -200, 900, 32), strength=0.5), ground()], AIR, moment="break"
    ),
    "gate": Meeting(
        [ground(), Gate(box(700, -99, 32, 99), preset="heavy")], first="right", moment="gate"
    ),
    "gem": Meeting([ground(), Gem(box(700, -32, 32, 32))], first="right", moment="gem"),
    "checkpoint": Meeting(
        [ground(), Checkpoint(box(700, -99, 32, 99))], first="right", moment="checkpoint"
    ),
}

# (meeting, button): the shifts at which the press may do nothing, and why.
REASONS = {
    ("hazard", "jump"): (range(4), "a hit takes control away for longer than the buffer"),
    ("hazard", "dash"): (range(1, 4), "the same"),
    ("critter", "jump"): (range(-3, 1), "the bounce is higher than the jump would be"),
    ("spring", "jump"): (range(-3, 1), "the spring throws higher than the jump would"),
}


def run(meeting, tuning, button=None, at=0):
    """The player after each tick. The second press is held to the end."""
    shapes = [each for each in meeting.parts if not hasattr(each, "track")]
    objects = [each for each in meeting.parts if hasattr(each, "track")]
    world = World.start(Level(5000, 500, shapes, meeting.spawn, objects), tuning)
    for tick in range(1, 100):
        held = set(meeting.first.split()) if tick >= START else {"right"} & {meeting.first}
        held |= {button} if button and tick >= at else set()
        world.step(Intent("right" in held, "down" in held, "jump" in held, "dash" in held))
        yield world.player.copy()


def moment_of(meeting, tuning):
    if meeting.moment is None:
        return START
    claim = meeting.moment
    if isinstance(claim, str):
        return next(p.tick for p in run(meeting, tuning) for e in p.events if e.kind == claim)
    return next(p.tick for p in run(meeting, tuning) if claim(p))


PAIRS = [
    (name, button)
    for name, button in product(MEETINGS, ("jump", "dash"))
    if button not in MEETINGS[name].first
]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("name", "button"), PAIRS)
@pytest.mark.slow
def test_no_press_vanishes_and_none_turns_fatal(name, button, preset):
    meeting, tuning = MEETINGS[name], Tuning(**PRESETS[preset])
    moment = moment_of(meeting, tuning)
    excused, _ = REASONS.get((name, button), ((), ""))
    alive = {}
    for shift in SHIFTS:
        players = list(run(meeting, tuning, button, moment + shift))
        kinds = [event.kind for player in players for event in player.events]
        told = any(player.rescue is Rescue.RISE_KEPT for player in players)
        assert any(button in kind for kind in kinds) or told or shift in excused, shift
        if "jump" in meeting.first or "dash" in meeting.first:
            first = meeting.first.split()[-1]
            dropped = name == "drop" and players[-1].y > 0
            assert any(first in kind for kind in kinds) or dropped, shift
        alive[shift] = "die" not in kinds
    assert all(alive.values()) or not alive[0], alive
