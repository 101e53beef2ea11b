"""Whether a jump that is pressed in the air was meant for the ground just below."""

from ..intent import Intent
from ..units import ticks
from .character import Character
from .states import State


def way_to_landing(player: Character, intent: Intent, state: State) -> list[object]:
    """The moments up to a safe landing within the jump buffer's time, or none.

    It plays the next few ticks on a copy. A press that waits for this landing keeps the answer in
    `player.awaited_landing`, which holds for as long as the flight goes as foreseen.
    """
    if _moment(player, intent) in player.awaited_landing:
        return player.awaited_landing
    buffer = player.forgiveness.jump_buffer
    ticks_left = buffer.length - buffer.age(player.tick)
    future = player.copy()
    future.tick -= 1  # This tick has begun, but has not been played yet.
    future.held = intent
    moments = []
    for _ in range(min(ticks(player.tuning.landing_wait), ticks_left)):
        future.start_tick(intent)
        moments.append(_moment(future, intent))
        state = state.prepare(future, intent).update(future, intent)
        if player.tuning.has_fix.wait_for_safe_landing:
            touched = future.sensors.touched(future.path, future.tick)
            if touched and any(item.throws(future) for item in touched):
                return moments
            if touched and any(item.hurts for item in touched):
                return []
        if future.crushed:
            return []
        if future.floor:
            return moments
    return []


def _moment(player: Character, intent: Intent) -> object:
    """All that the rest of a flight depends on."""
    motion = player.x, player.y, player.vx, player.vy, player.pushed
    return player.tick, motion, intent, player.tuning, player.solids
