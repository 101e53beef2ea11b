"""Replay files: a recording, the level that it was made on, and how it ended."""

import math
import os
import re
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar

import tomli_w

from game.sim.choice import Choice
from game.sim.errors import UserError, blame
from game.sim.preset import Preset
from game.sim.preset_text import as_table, read_values
from game.sim.rates import with_changes
from game.sim.recording import Recording
from game.sim.setting import Value
from game.sim.toml_text import Table, parse_toml
from game.sim.world import World
from game.storage import places
from game.storage.files import AnyPath, check_format, locked, read_text, write_atomically
from game.storage.older_presets import from_release_1, stored_preset
from game.storage.script import format_script, parse_script

FORMAT = 2
T = TypeVar("T")


@dataclass(frozen=True)
class Replay:
    level: str
    fingerprint: str
    solid: tuple[str, ...]
    preset_name: str
    recording: Recording
    outcome: Table


def outcome_of(world: World) -> Table:
    player = world.player
    counts = {"deaths": world.deaths, "gems": len(world.gems)}
    return {"ticks": world.tick, "x": player.x, "y": player.y, "goal": world.finished, **counts}


def differences(recorded: Table, world: World) -> list[str]:
    """How `world` differs from a recorded outcome. Floats vary slightly between computers."""
    return [
        f"{name} is {now}, but was {recorded[name]}"
        for name, now in outcome_of(world).items()
        if not math.isclose(now, recorded[name], rel_tol=0, abs_tol=1e-6)
    ]


def save_replay(replay: Replay, folder: AnyPath) -> Path:
    """Write the replay under a name that is not yet taken, and return its path."""
    level = re.sub(r"[^\w-]+", "-", Path(replay.level).stem)[:40].strip("-") or "level"
    stem = f"{level}-{datetime.now():%Y%m%d-%H%M%S}"
    path = Path(folder, f"{stem}.toml")
    numbers = count(2)
    with locked(path):
        while os.path.lexists(path):
            path = path.with_stem(f"{stem}-{next(numbers)}")
        write_atomically(path, _format(replay).encode(errors="replace"))
    return path


def _format(replay: Replay) -> str:
    recording = replay.recording
    choices = [recording.choice, *(choice for _, choice in recording.changes)]
    document = {
        "format": FORMAT,
        "level": replay.level,
        "fingerprint": replay.fingerprint,
        "solid": list(replay.solid),
        "preset": replay.preset_name,
        "start": list(recording.start or ()),
        **({} if recording.start_gate is None else {"start_gate": recording.start_gate}),
        "inputs": format_script(recording.script),
        **_choice_table(recording.choice, None),
        "changes": [
            {"tick": tick, **_choice_table(choice, before)}
            for (tick, choice), before in zip(recording.changes, choices, strict=False)
        ],
        "outcome": replay.outcome,  # Last, so that a file that is cut off is seen to be.
    }
    return tomli_w.dumps(document, multiline_strings=True)


def _choice_table(choice: Choice, before: Choice | None) -> Table:
    """Every value of the choice, or only those that have changed since `before`."""

    def values(now: Preset, was: Preset | None) -> Table:
        return as_table(now.differences(was) if was else now.values)

    earlier = before.named if before else {}
    gates = {name: values(preset, earlier.get(name)) for name, preset in choice.named.items()}
    more = {"gates": gates, "set": as_table(choice.overrides), "swaps": choice.swaps}
    tuning = values(choice.preset, before.preset if before else None)
    return {"tuning": tuning} | {name: value for name, value in more.items() if value}


def load_replay(path: AnyPath) -> Replay:
    document = parse_toml(read_text(path), path)
    with blame(path):
        check_format(document, FORMAT, "replay")
        outcome = _field(document, "outcome", dict)
        for name in ("ticks", "x", "y", "goal", "deaths", "gems"):
            _number(outcome.get(name), f"outcome.{name}")
        return Replay(
            _field(document, "level", str),
            _field(document, "fingerprint", str),
            tuple(map(str, _field(document, "solid", list))),
            _field(document, "preset", str),
            _recording(document),
            outcome,
        )


def _recording(document: Table) -> Recording:
    values: dict[str, Value] = {}
    named: dict[str, Preset] = {}

    def choice(table: Any) -> Choice:
        nonlocal values
        values = with_changes(values, read_values(_field(table, "tuning", dict), "[tuning]"))
        if document["format"] == 1:
            return Choice(from_release_1(values))
        table = {"gates": {}, "set": {}, "swaps": 0} | table
        for name in _field(table, "gates", dict):
            own = read_values(_field(table["gates"], name, dict), f"[gates.{name}]")
            named[name] = named[name].changed(own) if name in named else stored_preset(own)
        overrides = read_values(_field(table, "set", dict), "[set]")
        return Choice(
            stored_preset(values),
            dict(named),
            overrides,
            _field(table, "swaps", int),
        )

    recording = Recording(choice(document), parse_script(_field(document, "inputs", str), "inputs"))
    start = _field(document, "start", list)
    if start:
        recording.start = _number(start[0], "start"), _number(start[-1], "start")
    if "start_gate" in document:
        recording.start_gate = _field(document, "start_gate", int)
    for change in _field(document, "changes", list):
        recording.changes.append((_field(change, "tick", int), choice(change)))
    return recording


def _field(table: Any, name: str, kind: type[T]) -> T:
    value = table.get(name) if isinstance(table, dict) else None
    if not isinstance(value, kind):
        raise _damaged(name)
    return value


def _number(value: object, name: str) -> float:
    if not isinstance(value, int | float) or not abs(value) < 1e12:
        raise _damaged(name)
    return float(value)


def _damaged(name: str) -> UserError:
    return UserError(f"{name} is missing or damaged, so this is not a whole replay.")


def find_replay_level(replay: Replay, path: AnyPath) -> Path:
    """Its level; for a replay from another computer, a file of that name beside it will do."""
    beside = Path(path).parent / PureWindowsPath(replay.level).name
    try:
        return places.find_level(replay.level)
    except UserError:
        if os.path.isfile(beside):  # noqa: PTH113
            return beside
        raise UserError(
            f"{path}: its level {replay.level} is missing. Put that map beside the replay."
        ) from None
