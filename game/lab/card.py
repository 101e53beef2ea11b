"""The feel card: what a tuning adds up to, in time and distance."""

from collections.abc import Callable
from typing import NamedTuple

from game.lab.flat_ground import falling_gravity, flight, running
from game.lab.reach import DASH, JUMP, RISING_DASH, highest_ledge, widest_gap
from game.sim.preset import SETTINGS, Preset
from game.sim.setting import show
from game.sim.tuning import Tuning
from game.sim.units import TILE

ADVISED_FALL_RATIO = (1.5, 2.0)


class Measure(NamedTuple):
    label: str
    unit: str
    take: Callable[[Tuning], float]


def _gap(tuning: Tuning, air_jump: bool, dash: bool) -> float:
    jumps = [JUMP] if air_jump and tuning.air_jumps else []
    if not (dash and tuning.dash_distance and tuning.air_dashes):
        return widest_gap(tuning, jumps)
    return max(widest_gap(tuning, [*jumps, way]) for way in (DASH, RISING_DASH))


MEASURES = {
    "top_speed": Measure("top speed", "px/s", lambda t: running(t).start.speeds[-1]),
    "time_to_top_speed": Measure("time to top speed", "s", lambda t: running(t).start.time),
    "stop_time": Measure("stop time", "s", lambda t: running(t).stop.time),
    "stop_distance": Measure("stop distance", "px", lambda t: running(t).stop.distance),
    "turn_time": Measure("turn, top speed to top speed", "s", lambda t: running(t).turn.time),
    "jump_height": Measure("jump height", "px", lambda t: flight(t).height),
    "tap_height": Measure("tap height", "px", lambda t: flight(t, tapped=True).height),
    "jump_time_up": Measure("jump time up", "s", lambda t: flight(t).time_up),
    "jump_time_down": Measure("jump time down", "s", lambda t: flight(t).time_down),
    "highest_ledge": Measure("highest ledge", "px", highest_ledge),
    "highest_ledge_air_jump": Measure("  with an air jump", "px", lambda t: highest_ledge(t, True)),
    "widest_gap": Measure("widest gap", "px", widest_gap),
    "widest_gap_air_jump": Measure("  with an air jump", "px", lambda t: _gap(t, True, False)),
    "widest_gap_dash": Measure("  with a dash", "px", lambda t: _gap(t, False, True)),
    "widest_gap_both": Measure("  with both", "px", lambda t: _gap(t, True, True)),
    "launch_speed": Measure("launch speed", "px/s", lambda t: flight(t).launch_speed),
    "gravity_up": Measure("gravity rising", "px/s²", lambda t: flight(t).gravity),
    "gravity_down": Measure("gravity falling", "px/s²", falling_gravity),
}


def feel_card(tuning: Tuning) -> dict[str, float]:
    return {name: round(measure.take(tuning), 4) for name, measure in MEASURES.items()}


def in_tiles(pixels: float) -> str:
    tiles = f"{round(pixels / TILE, 2):g}"
    return "1 tile" if tiles == "1" else f"{tiles} tiles"


def summary(tuning: Tuning) -> str:
    start, stop, _ = running(tuning)
    return (
        f"top speed in {start.time:.2f} s, stops in {stop.distance:.0f} px,"
        f" jumps {in_tiles(flight(tuning).height)}"
    )


def fall_ratio(tuning: Tuning) -> float:
    return falling_gravity(tuning) / max(flight(tuning).gravity, 1e-9)


def remarks(preset: Preset) -> list[str]:
    """Where the preset is outside what usually feels good. Advice, never a rule."""
    checks = [
        (key, float(preset.values[key]), about.advice)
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
