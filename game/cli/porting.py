"""hangtime export --as ENGINE: that engine's recipe, with a preset's numbers in it."""

import json
import math
import re

from game.paths import PORTING
from game.sim.preset import CAMERA, DEFAULTS, EFFECTS_OFF, SETTINGS, Preset
from game.sim.setting import Value, show
from game.sim.tuning import Tuning

RECIPES = {"pygame": "player.py", "godot": "player.gd", "unity": "Player.cs"}

# Such as `MAX_SPEED = 320`, or `const float MaxSpeed = 320f`.
_CONSTANT = re.compile(r"(?m)^(?P<start>(?: *const (?:float )?)?(?P<name>\w+) = )[\d.]+(?P<f>f?)")
# A recipe that has no constant for a setting moves as if it had this value.
_WITHOUT: dict[str, Value] = {
    **DEFAULTS,
    **EFFECTS_OFF,
    **{key: 0 for key, about in SETTINGS.items() if about.group == CAMERA},
    **dict.fromkeys(["air_jumps", "wall_moves", "dash_distance"], 0),
    **dict.fromkeys(["corner_correction", "ledge_assist"], 0),
    "fast_fall_gravity": 1,
}
# A key that has one of these words does nothing while its move is off.
_MOVES = {"dash": "dash_distance", "wall": "wall_moves", "air_jump": "air_jumps"}
_NOT_FELT = ("weight", "effects.hero", "effects.scarf")


def recipe_for(engine: str, name: str, preset: Preset, tile: float | None) -> tuple[str, list[str]]:
    """The recipe's text, and the keys that it leaves out although they change the feel."""
    source = (PORTING / RECIPES[engine]).read_text("utf-8")
    factors = {_plain(key): [preset.value(key)] for key in DEFAULTS}
    if tile:
        factors["tilesize"] = [tile]
    if (share := _share_of_fall_time(preset.tuning)) < 1:
        factors["jumptimedown"].append(share)

    def filled_in(constant: re.Match[str]) -> str:
        numbers = [show(each) + constant["f"] for each in factors.get(_plain(constant["name"]), [])]
        return constant["start"] + " * ".join(numbers) if numbers else constant[0]

    text = _CONSTANT.sub(filled_in, source)
    text = text.replace('"standard"', json.dumps(name, ensure_ascii=not name.isprintable()))
    constants = {_plain(each["name"]) for each in _CONSTANT.finditer(source)}
    return text, [key for key in _felt(preset) if _plain(key) not in constants]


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
    """The same for "camera.look_ahead", LOOK_AHEAD and LookAhead."""
    return name.rpartition(".")[2].replace("_", "").lower()
