"""The feel card: what a tuning adds up to, in time and distance."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.lab.flat_ground import TOO_SLOW, falling_gravity, flight, is_quick_to_measure, running
from game.lab.reach import highest_ledge, wall_climb, widest_gap, widest_gap_to_wall
from game.sim.preset import SETTINGS, Preset
from game.sim.setting import show
from game.sim.tuning import Tuning
from game.sim.units import TILE

ADVISED_FALL_RATIO = (1.5, 2.0)


class Measure(NamedTuple):
    label: str
    unit: str
    take: Callable[[Tuning], float]


MAIN_MEASURES = {
    "top_speed": Measure("top speed", "px/s", lambda t: running(t).start.speeds[-1]),
    "time_to_top_speed": Measure("time to top speed", "s", lambda t: running(t).start.time),
    "stop_time": Measure("stop time", "s", lambda t: running(t).stop.time),
    "stop_distance": Measure("stop distance", "px", lambda t: running(t).stop.distance),
    "turn_time": Measure("turn, top speed to top speed", "s", lambda t: running(t).turn.time),
    "jump_height": Measure("jump height", "px", lambda t: flight(t, standing=True).height),
    "tap_height": Measure("tap height", "px", lambda t: flight(t, True, True).height),
    "jump_time_up": Measure("jump time up", "s", lambda t: flight(t).time_up),
    "jump_time_down": Measure("jump time down", "s", lambda t: flight(t).time_down),
    "jump_length": Measure("running jump's length", "px", lambda t: flight(t).points[-1][0]),
    "highest_ledge": Measure("highest ledge with one jump", "px", highest_ledge),
    "widest_gap": Measure("widest gap with one jump", "px", widest_gap),
}
_WITH_MORE_MOVES = {
    "highest_ledge_air_jump": Measure(
        "highest ledge with air jumps", "px", partial(highest_ledge, air_jumps=True)
    ),
    "highest_ledge_dash": Measure("  with dashes", "px", partial(highest_ledge, dashes=True)),
    "highest_ledge_both": Measure(
        "  with both", "px", partial(highest_ledge, air_jumps=True, dashes=True)
    ),
    "wall_climb": Measure("  a wall adds, at each kick", "px", wall_climb),
    "widest_gap_air_jump": Measure(
        "widest gap with air jumps", "px", partial(widest_gap, air_jumps=True)
    ),
    "widest_gap_dash": Measure("  with dashes", "px", partial(widest_gap, dashes=True)),
    "widest_gap_both": Measure(
        "  with both", "px", partial(widest_gap, air_jumps=True, dashes=True)
    ),
    "widest_gap_wall": Measure("  and a far wall 4 tiles deep", "px", widest_gap_to_wall),
}
_FOR_OTHER_ENGINES = {
    "launch_speed": Measure(
        "launch speed", "px/s", lambda t: flight(t, standing=True).launch_speed
    ),
    "gravity_up": Measure("gravity rising", "px/s²", lambda t: flight(t, standing=True).gravity),
    "gravity_down": Measure("gravity falling", "px/s²", falling_gravity),
}
FURTHER_MEASURES = {"With more moves": _WITH_MORE_MOVES, "For other engines": _FOR_OTHER_ENGINES}
MEASURES = MAIN_MEASURES | _WITH_MORE_MOVES | _FOR_OTHER_ENGINES


def feel_card(tuning: Tuning, tile: float = TILE) -> dict[str, float]:
    """In the pixels of a game whose tiles are `tile` px. Each length is given in tiles too."""
    card = {}
    for name, (_, unit, take) in MEASURES.items():
        value = take(tuning)
        card[name] = round(value * (tile / TILE if unit.startswith("px") else 1), 4)
        if unit == "px":
            card[f"{name}_tiles"] = round(value / TILE, 4)
    return card


def wall_remark(tuning: Tuning) -> str:
    """What walls add to the reach. A barrier that is sized without this may not hold."""
    if not tuning.wall_moves:
        return "walls add nothing"
    if wall_climb(tuning) > 0:
        return "one wall gives any height, and a deeper far wall gives a wider gap"
    return (
        "two facing walls give any height; one gives a single kick, after which air jumps are back"
    )


def in_tiles(pixels: float) -> str:
    tiles = f"{round(pixels / TILE, 2):g}"
    return "1 tile" if tiles == "1" else f"{tiles} tiles"


def in_ticks(count: int) -> str:
    return "1 tick" if count == 1 else f"{count} ticks"


def in_words(tuning: Tuning) -> str:
    """One word for the run and one for the jump. They come from the values, with no simulating."""
    return f"{_run_word(tuning)}, {_jump_word(tuning)}"


def _run_word(tuning: Tuning) -> str:
    speed = tuning.max_speed
    if speed > 16 * TILE:
        return "fast"
    if speed / tuning.decel > 0.5:  # about the seconds that a stop takes
        return "slippery"
    if speed < 8.5 * TILE:
        return "slow"
    if speed / tuning.accel > 0.3:
        return "weighty"
    if speed > 11 * TILE:
        return "quick"
    return "sharp" if speed / tuning.accel < 0.1 else "steady"


def _jump_word(tuning: Tuning) -> str:
    if tuning.jump_time_up + tuning.jump_time_down > 1.1:
        return "floaty"
    if tuning.jump_height < 2.75 * TILE:
        return "low"
    if tuning.jump_height > 5.5 * TILE:
        return "soaring"
    return "high" if tuning.jump_height > 3.5 * TILE else "springy"


def summary(tuning: Tuning) -> str:
    if not is_quick_to_measure(tuning):
        return TOO_SLOW
    start, stop, _ = running(tuning)
    return (
        f"top speed in {start.time:.2f} s, stops in {stop.distance:.0f} px,"
        f" jumps {in_tiles(flight(tuning, standing=True).height)}"
    )


def fall_ratio(tuning: Tuning) -> float:
    return falling_gravity(tuning) / max(flight(tuning, standing=True).gravity, 1e-9)


def remarks(preset: Preset) -> list[str]:
    """Where the preset is outside what usually feels good. Advice, never a rule."""
    checks = [
        (key, float(preset.value(key)), about.advice)
        for key, about in SETTINGS.items()
        if about.advice
    ]
    ratio = round(fall_ratio(preset.tuning), 2)
    checks.append(("falling gravity over rising gravity", ratio, ADVISED_FALL_RATIO))
    conflicts = [preset.tuning.conflict] if preset.tuning.conflict else []
    return conflicts + [
        f"{name} is {show(value)}, {'below' if value < low else 'above'}"
        f" the advised {low:g} to {high:g}"
        for name, value, (low, high) in checks
        if not low <= value <= high
    ]
