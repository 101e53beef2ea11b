"""Which layers collide, and how much of each.

A layer spec is a short text that overrides what was read from the map, such as `no:Rocks`.
`--solid` takes one, the Layers menu makes them, and profiles and replays store them. After its
prefix, if it has one, a spec names layers in one of these ways:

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


def layer_uses(tiled: Map, specs: Sequence[str]) -> dict[Layer, Use]:
    """Of two specs for one layer, the later wins."""
    uses = {layer: layer.use for layer in tiled.layers}
    for spec in specs:
        named = uses_from_spec(tiled, spec)
        if not named:
            raise UserError(
                f"--solid {spec}: there is no such layer. The layers are: {listed(tiled.layers)}."
            )
        uses |= named
    return uses


def is_plainly_solid(layer: Layer) -> bool:
    return "solid" in layer.roles or bool(SOLID_NAMES & set(layer.names))


def uses_from_spec(tiled: Map, spec: str) -> dict[Layer, Use]:
    for use, prefix in _PREFIXES.items():
        layers = _named(tiled, spec.removeprefix(prefix))
        if layers:
            return dict.fromkeys(layers, use)
    return {}


def specs_for(tiled: Map, uses: Mapping[Layer, Use]) -> tuple[str, ...]:
    """The specs that give the layers these uses."""
    return tuple(_spec_for(tiled, each, use) for each, use in uses.items() if use != each.use)


def _spec_for(tiled: Map, layer: Layer, use: Use) -> str:
    """Of the specs that name only this layer, the one most likely to survive edits to the map."""
    names = ([] if layer.id else [layer.name]) + _addresses(tiled)[layer]
    *by_name_or_id, by_place = (_PREFIXES[use] + each for each in names)
    return next(
        (each for each in by_name_or_id if uses_from_spec(tiled, each) == {layer: use}), by_place
    )


def _addresses(tiled: Map) -> dict[Layer, list[str]]:
    same_name = Counter[str]()
    addresses = {}
    for number, layer in reversed(list(enumerate(tiled.layers, 1))):
        same_name[layer.name] += 1
        tags = filter(None, [layer.id, f"top{same_name[layer.name]}"])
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
