"""Why a jump happened, or why it did not."""

from typing import NamedTuple

from game.lab.card import in_ticks
from game.sim.events import EventKind
from game.sim.player import Player
from game.sim.shapes import Point
from game.sim.units import TICK_RATE

# A press further than this outside its window was not aimed at it.
_NEAR_MISS = 12


class Note(NamedTuple):
    tick: int
    at: Point
    words: str
    missed: bool
    plain: str = ""  # the same for someone who has never heard of a tick, if there are such words


def explain(before: Player, after: Player) -> Note | None:
    """What forgiveness had to do with the tick that led from `before` to `after`, if anything."""
    # A save that lasts for several ticks is told once.
    saved = (
        (str(after.rescue), "")
        if after.rescue and after.rescue is not before.rescue
        else _saved(after)
    )
    words = saved or _missed(before, after)
    return Note(after.tick, (before.x, before.y), words[0], not saved, words[1]) if words else None


def _saved(player: Player) -> tuple[str, str] | None:
    windows: dict[str, tuple[str, int]] = {
        EventKind.JUMP: ("coyote", player.forgiveness.coyote.length),
        EventKind.WALL_JUMP: ("wall coyote", player.forgiveness.wall_coyote.length),
    }
    for jump in player.events:
        if jump.kind is EventKind.DASH and jump.early:
            return f"dash buffered {in_ticks(jump.early)}", ""
        if jump.kind in windows and jump.late:
            name, window = windows[jump.kind]
            plain = f"You were {_ms(jump.late)} late. Coyote time saved it!"
            return f"{name} saved this jump, tick {jump.late} of {window}", plain
        if jump.kind in windows and jump.early:
            plain = f"You were {_ms(jump.early)} early. The buffer kept it!"
            return f"buffered {in_ticks(jump.early)}", plain
    return None


def _missed(before: Player, after: Player) -> tuple[str, str] | None:
    events = {event.kind for event in after.events}
    coyote = before.forgiveness.coyote
    buffer = after.forgiveness.jump_buffer
    pressed = after.held.jump and not before.held.jump
    late = coyote.age(after.tick) - coyote.length
    if pressed and 0 < late <= _NEAR_MISS and EventKind.WALL_JUMP not in events:
        spent = ", so it took the air jump" if EventKind.AIR_JUMP in events else ""
        return f"missed: {in_ticks(late)} late{spent}", f"You were {_ms(late + coyote.length)} late"
    early = buffer.age(after.tick + 1) - buffer.length
    if EventKind.LAND in events and 0 < early <= _NEAR_MISS:
        return f"missed: {in_ticks(early)} early", f"You were {_ms(early + buffer.length)} early"
    return None


def _ms(count: int) -> str:
    return f"{count * 1000 / TICK_RATE:.0f} ms"
