"""The par and medal times in a map's properties, and the mistakes that are easy to make there."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise, product

from game.sim.built_in import CLASSICS, SHIPPED
from game.sim.choice import Choice
from game.sim.errors import suggest
from game.sim.par import TIMES_PAR, medal_seconds
from game.tiled.model import Map
from game.tiled.properties import as_number, key

_KINDS = "par", *TIMES_PAR


def stated_times(tiled: Map, preset: str) -> dict[str, float]:
    own = tiled.properties
    times = {}
    for kind in _KINDS:
        seconds = as_number(own.get(f"{kind}_{preset}", own.get(kind)))
        if seconds and 0 < seconds < 1e6:
            times[kind] = seconds
    return times


def time_notices(tiled: Map, choice: Choice | None) -> Iterator[str]:
    presets = [*{**SHIPPED, **CLASSICS, **(choice.named if choice else {})}]
    for kind, name in product(_KINDS, tiled.properties):
        preset = name.removeprefix(kind)
        # Another game's map may mean something else, such as `parallax`. Ours have a mood.
        is_meant = "mood" in tiled.properties or get_close_matches(preset, presets, cutoff=0.75)
        if preset not in (name, "", *map(key, presets)) and is_meant:
            advice = suggest(preset, presets)
            yield f"{kind}_{preset} is not used: there is no such preset. {advice}"
    first_with: dict[str, str] = {}
    for preset in "", *presets:
        seconds = medal_seconds(stated_times(tiled, preset))
        for (better, slow), (worse, fast) in pairwise(seconds.items()):
            if slow > fast:
                fault = f"{better} ({slow:g} s) is slower than {worse} ({fast:g} s)"
                first_with.setdefault(fault, preset and f" for {preset}")
    for fault, whose in first_with.items():
        yield f"the time of {fault}{whose}. A better medal needs fewer seconds."
