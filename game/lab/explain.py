"""Why a jump happened, or why it did not."""

from typing import NamedTuple

from game.sim.events import EventKind
from game.sim.player import Player
from game.sim.shapes import Point

# A press further than this outside its window was not aimed at it.
_NEAR_MISS = 12


class Note(NamedTuple):
    tick: int
    at: Point
    words: str
    missed: bool


def explain(before: Player, after: Player) -> Note | None:
    """What forgiveness had to do with the tick that led from `before` to `after`, if anything."""
    # A save that lasts for several ticks is told once.
    new = after.save if after.save is not before.save else None
    saved, missed = new or _saved(after), _missed(before, after)
    words = saved or missed
    return Note(after.tick, (before.x, before.y), words, not saved) if words else None


def _saved(player: Player) -> str:
    windows: dict[str, tuple[str, int]] = {
        EventKind.JUMP: ("coyote", player.forgiveness.coyote.length),
        EventKind.WALL_JUMP: ("wall coyote", player.forgiveness.wall_coyote.length),
    }
    for jump in player.events:
        if jump.kind is EventKind.DASH and jump.early:
            return f"dash buffered {_ticks(jump.early)}"
        if jump.kind in windows and jump.late:
            name, window = windows[jump.kind]
            return f"{name} saved this jump, tick {jump.late} of {window}"
        if jump.kind in windows and jump.early:
            return f"buffered {_ticks(jump.early)}"
    return ""


def _missed(before: Player, after: Player) -> str:
    events = {event.kind for event in after.events}
    coyote, buffer = before.forgiveness.coyote, after.forgiveness.jump_buffer
    pressed = after.held.jump and not before.held.jump
    late = coyote.age(after.tick) - coyote.length
    if pressed and 0 < late <= _NEAR_MISS and EventKind.WALL_JUMP not in events:
        spent = ", so it took the air jump" if EventKind.AIR_JUMP in events else ""
        return f"missed: {_ticks(late)} late{spent}"
    early = buffer.age(after.tick + 1) - buffer.length
    if EventKind.LAND in events and 0 < early <= _NEAR_MISS:
        return f"missed: {_ticks(early)} early"
    return ""


def _ticks(count: int) -> str:
    return "1 tick" if count == 1 else f"{count} ticks"
