"""Why a jump happened, or why it did not."""

from game.sim.events import Happened
from game.sim.player import Player
from game.sim.units import ticks

# A press further than this outside its window was not aimed at it.
_NEAR_MISS = 12


def explain(before: Player, after: Player) -> str | None:
    """What forgiveness had to do with the tick that led from `before` to `after`, if anything."""
    tuning = after.tuning
    events = {event.kind: event for event in after.events}
    for kind, name, window in (
        (Happened.JUMP, "coyote", tuning.coyote_ticks),
        (Happened.WALL_JUMP, "wall coyote", ticks(tuning.wall_coyote_time)),
    ):
        if jump := events.get(kind):
            if jump.late:
                return f"{name} saved this jump, tick {jump.late} of {window}"
            return f"buffered {_ticks(jump.early)}" if jump.early else None

    late = after.tick - before.left_ground - tuning.coyote_ticks
    if after.held.jump and not before.held.jump and 0 < late <= _NEAR_MISS:
        spent = ", so it took the air jump" if Happened.AIR_JUMP in events else ""
        return f"missed: {_ticks(late)} late{spent}"
    early = after.tick + 1 - after.pressed_at - tuning.buffer_ticks
    if Happened.LAND in events and 0 < early <= _NEAR_MISS:
        return f"missed: {_ticks(early)} early"
    return None


def _ticks(count: int) -> str:
    return f"{count} tick{'s' * (count != 1)}"
