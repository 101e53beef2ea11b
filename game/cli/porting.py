"""hangtime export --as ENGINE: that engine's recipe, with a preset's numbers in it."""

import json
import math
import re

from game.paths import PORTING
from game.sim.preset import CAMERA, DEFAULTS, EFFECTS_OFF, SETTINGS, Preset
from game.sim.setting import Value, show
from game.sim.tuning import Tuning

RECIPES = {"pygame": "player.py", "godot": "player.gd", "unity": "Player.cs"}

# Such as `WALL_MOVES = True`, `@export var accel: float = 2000` or `float accel = 2000f`.
_TUNABLE = re.compile(
    r"(?m)^(?P<start>(?:.*(?:const|var|float) )?(?P<name>\w+)(?:: float)? = )"
    r"(?:[\d.]+|True|False)(?P<f>f?)"
)
# A recipe that has no tunable for a setting moves as if it had this value.
_WITHOUT: dict[str, Value] = {
    **DEFAULTS,
    **EFFECTS_OFF,
    **{key: 0 for key, about in SETTINGS.items() if about.group == CAMERA},
    **dict.fromkeys(["air_jumps", "wall_moves", "dash_distance"], 0),
    **dict.fromkeys(["dash_jump_speed", "corner_correction", "ledge_assist"], 0),
    "fast_fall_gravity": 1,
}
# A key that has one of these words does nothing while its move is off.
_MOVES = {"dash": "dash_distance", "wall": "wall_moves", "air_jump": "air_jumps"}
# A recipe that has no tunable for one of these keys lacks the whole move.
_MOVE_NAMES = {
    "air_jumps": "air jumps",
    "wall_moves": "wall moves",
    "dash_distance": "the dash",
    "dash_jump_speed": "dash jumps",
    "fast_fall_gravity": "the fast fall",
}
_NOT_FELT = ("weight", "effects.hero", "effects.scarf")


def recipe_for(engine: str, name: str, preset: Preset, tile: float | None) -> tuple[str, list[str]]:
    """The recipe's text, and what it leaves out: moves, and then keys that differ from standard."""
    source = (PORTING / RECIPES[engine]).read_text("utf-8")
    factors = {_plain(key): [preset.value(key)] for key in DEFAULTS}
    if tile:
        factors["tilesize"] = [tile]
    if (share := _share_of_fall_time(preset.tuning)) < 1:
        factors["jumptimedown"].append(share)

    def filled_in(tunable: re.Match[str]) -> str:
        values = factors.get(_plain(tunable["name"]), [])
        typed = [show(each).capitalize() + tunable["f"] for each in values]  # True, for Python
        return tunable["start"] + " * ".join(typed) if typed else tunable[0]

    text = _TUNABLE.sub(filled_in, source)
    text = text.replace('"standard"', json.dumps(name, ensure_ascii=not name.isprintable()))
    tunables = {_plain(each["name"]) for each in _TUNABLE.finditer(source)}
    missing = [key for key in _felt(preset) if _plain(key) not in tunables]
    moves = [words for key, words in _MOVE_NAMES.items() if key in missing]
    return text, moves + [key for key in missing if preset.value(key) != DEFAULTS[key]]


def _share_of_fall_time(tuning: Tuning) -> float:
    """Under 1 where Hangtime adds gravity, because the fall cap would make a fall take too long."""
    hang = tuning.hang
    time = math.sqrt(hang.speed(tuning.jump_height, 1) * hang.slower / tuning.gravity.falling)
    return round(time / tuning.jump_time_down, 6)


def _felt(preset: Preset) -> list[str]:
    without = _WITHOUT | {"fast_fall_speed": preset.tuning.max_fall_speed}
    idle = [word for word, key in _MOVES.items() if not preset.value(key)]
    return [
        key
        for key, value in without.items()
        if preset.value(key) != value and key not in _NOT_FELT
        if not any(word in key for word in idle)
    ]


def _plain(name: str) -> str:
    """The same for "camera.look_ahead", LOOK_AHEAD and lookAhead."""
    return name.rpartition(".")[2].replace("_", "").lower()
