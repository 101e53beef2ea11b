"""Whether a jump that is pressed in the air was meant for the ground just below."""

from ..intent import Intent
from ..units import ticks
from .character import Character
from .states import State


def lands_in_time(player: Character, intent: Intent, state: State) -> bool:
    """Play the next few ticks on a copy, to see whether the buffer lasts until a safe landing."""
    if _moment(player, intent) in player.forecast:
        return True  # It goes as foreseen on an earlier tick, so it will end as foreseen.
    tuning, buffer = player.tuning, player.forgiveness.jump_buffer
    future, moments = player.copy(), []
    future.tick, future.held = player.tick - 1, intent
    for _ in range(min(ticks(tuning.landing_wait), buffer.length - buffer.age(player.tick))):
        future.start_tick(intent)
        moments.append(_moment(future, intent))
        state = state.prepare(future, intent).update(future, intent)
        touched = future.sensors.touched(future.path, future.tick) if tuning.avoid_traps else []
        thrown = touched and any(item.throws(future) for item in touched)
        hurt = touched and any(item.hurts for item in touched)
        if (hurt or future.crushed) and not thrown:
            return False
        if future.floor or thrown:
            player.forecast = moments
            return True
    return False


def _moment(player: Character, intent: Intent) -> object:
    """All that the rest of a flight depends on."""
    motion = player.x, player.y, player.vx, player.vy
    return player.tick, motion, intent, player.tuning, player.solids
