"""Whether a jump that is pressed in the air was meant for the ground just below."""

from ..intent import Intent
from ..units import ticks
from .character import Character
from .states import State


def lands_in_time(player: Character, intent: Intent, state: State) -> bool:
    """Play the next few ticks on a copy, to see whether the buffer lasts until a safe landing."""
    buffer = player.forgiveness.jump_buffer
    ticks_left = buffer.length - buffer.age(player.tick)
    future = player.copy()
    future.tick -= 1  # This tick has begun, but has not been played yet.
    future.held = intent
    for _ in range(min(ticks(player.tuning.landing_wait), ticks_left)):
        future.start_tick(intent)
        state = state.prepare(future, intent).update(future, intent)
        touched = (
            future.sensors.touched(future.path, future.tick) if player.tuning.avoid_traps else []
        )
        if any(item.throws(future) for item in touched):
            return True
        if future.crushed or any(item.hurts for item in touched):
            return False
        if future.floor:
            return True
    return False
