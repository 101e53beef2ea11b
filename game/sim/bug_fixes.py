"""Every bug fix that changes how some input plays, with its reason.

A replay or a ghost is only a list of inputs, so it needs the rules that it was made with, bugs
included. Each recording carries one hidden number, `bug_fixes`, which says how many rounds of
fixes it had. To fix such a bug, raise LATEST, add a line here, and ask `tuning.has_fix` there.

A rule that is worth teaching or tuning is not listed here. It is a setting with an `off` value.
"""

from dataclasses import dataclass

LATEST = 2
# The last round that changed how fast a level can be run. Records set before it get a star.
LAST_TO_CHANGE_TIMES = 1


@dataclass(frozen=True, slots=True)
class BugFixes:
    # These four came before the number did. They share the setting `avoid_traps`.
    respawn_place: bool  # A checkpoint over a pit or spikes killed the player again and again.
    knockback_in_corner: bool  # Thrown at a wall, the player came down in the same hazard.
    wait_for_safe_landing: bool  # A jump waited in the buffer for a landing on spikes.
    sunk_spring: bool  # A spring that was level with the floor never fired.

    wall_that_moves_away: bool  # It was never touched for long enough to slide on.
    dash_under_corner: bool  # A head that clipped a corner by one pixel ended the dash.
    one_way_ledge: bool  # Ledge assist worked only on solid ledges.
    dash_off_spring: bool  # The spring fired again during the wind-up, and ended the dash.
    gate_in_gate: bool  # A gate never fired while the player was still inside the last one.
    object_order: bool  # Ties went by the order of objects in the map, which Tiled can change.

    respawn_time: bool  # The player came back in the way of a moving danger, and died at once.

    @classmethod
    def after(cls, rounds: int, avoid_traps: bool) -> "BugFixes":
        return cls(
            respawn_place=avoid_traps,
            knockback_in_corner=avoid_traps,
            wait_for_safe_landing=avoid_traps,
            sunk_spring=avoid_traps,
            wall_that_moves_away=rounds >= 1,
            dash_under_corner=rounds >= 1,
            one_way_ledge=rounds >= 1,
            dash_off_spring=rounds >= 1,
            gate_in_gate=rounds >= 1,
            object_order=rounds >= 1,
            respawn_time=rounds >= 2,
        )
