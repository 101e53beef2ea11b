"""Which layers collide, and how much of each.

A switch overrides what was read from the map. `--solid`, the Layers menu, profiles and replays
use switches. Each names layers in one of these ways, maybe after a prefix such as `no:`.

    Rocks        all that have this name, or are in a group that has it
    Rocks@7      the one of that name whose id is 7
    Rocks@top2   the second of that name from the top, for a map with no ids
    #3           the third from the bottom
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.sim.errors import UserError
from game.tiled.model import Layer, Map, Use
from game.tiled.properties import key

SOLID_NAMES = {"solid", "collision", "collisions", "terrain", "ground", "platforms", "walls"}
_PREFIXES = {
    Use.ON: "",
    Use.OFF: "no:",
    Use.MARKED: "marked:",
    Use.ONE_WAY: "one-way:",
    Use.ALL: "all:",
}


def layer_uses(tiled: Map, switches: Sequence[str]) -> dict[Layer, Use]:
    """Of two switches for one layer, the later wins."""
    uses = {layer: layer.use for layer in tiled.layers}
    for switch in switches:
        switched = switched_by(tiled, switch)
        if not switched:
            raise UserError(
                f"--solid {switch}: there is no such layer. The layers are: {listed(tiled.layers)}."
            )
        uses |= switched
    return uses


def is_plainly_solid(layer: Layer) -> bool:
    return "solid" in layer.roles or bool(SOLID_NAMES & set(layer.names))


def switched_by(tiled: Map, switch: str) -> dict[Layer, Use]:
    for use, prefix in _PREFIXES.items():
        layers = _named(tiled, switch.removeprefix(prefix))
        if layers:
            return dict.fromkeys(layers, use)
    return {}


def switches_for(tiled: Map, uses: Mapping[Layer, Use]) -> tuple[str, ...]:
    """The switches that give the layers these uses."""
    return tuple(_switch_for(tiled, each, use) for each, use in uses.items() if use != each.use)


def _switch_for(tiled: Map, layer: Layer, use: Use) -> str:
    """Of those that switch this layer alone, the one that best outlasts edits to the map."""
    names = ([] if layer.id else [layer.name]) + _addresses(tiled)[layer]
    *by_name_or_id, by_place = (_PREFIXES[use] + each for each in names)
    return next(
        (each for each in by_name_or_id if switched_by(tiled, each) == {layer: use}), by_place
    )


def _addresses(tiled: Map) -> dict[Layer, list[str]]:
    namesakes = Counter[str]()
    addresses = {}
    for number, layer in reversed(list(enumerate(tiled.layers, 1))):
        namesakes[layer.name] += 1
        tags = filter(None, [layer.id, f"top{namesakes[layer.name]}"])
        addresses[layer] = [*(f"{layer.name}@{tag}" for tag in tags), f"#{number}"]
    return addresses


def _named(tiled: Map, name: str) -> set[Layer]:
    one = {layer for layer, own in _addresses(tiled).items() if name in own}
    return one or {layer for layer in tiled.layers if key(name) in layer.names}


def require_tiles(layers: Sequence[Layer]) -> None:
    fault = next((layer.fault for layer in layers if layer.fault), "")
    if fault:
        raise UserError(fault)


def listed(layers: Sequence[Layer]) -> str:
    return ", ".join(repr(layer.name) for layer in layers) or "none"
