"""Which moves the signs of levels 1 to 6 have taught, by the time that a place is reached."""

from functools import cache

from game.lab.check.goal_distance import GoalDistance
from game.sim.objects import Goal, Sign
from game.sim.units import TILE
from tests.shipped import COURSES, shipped

# The level, and words from the sign, that teach each move.
LESSONS = {
    "air_jump": ("walls", "again in the air"),
    "wall_jump": ("walls", "from wall to wall"),
    "dash": ("summit", "to dash"),
    "dash_jump": ("summit", "along the ground"),
    "up_dash": ("summit", "Jump, then {up}"),
}
_READ_FROM = 3 * TILE  # before the sign


@cache
def goal_distance(level):
    goal = GoalDistance(level, [each.box for each in level.all(Goal)])
    for _ in goal.measure():
        pass
    return goal


@cache
def _taught_within(name, words):
    level = shipped(name)
    signs = [sign for sign in level.all(Sign) if words in sign.text]
    return max(goal_distance(level).distance(*sign.box.feet) for sign in signs) + _READ_FROM


def untaught(name, player):
    """The moves whose sign is in a later level, or further on in this one."""
    later = COURSES[COURSES.index(name) + 1 :]
    to_go = goal_distance(shipped(name)).distance(player.x, player.y)
    return {
        move
        for move, (level, words) in LESSONS.items()
        if level in later or (level == name and to_go > _taught_within(name, words))
    }
