"""Which layers collide, and how much of each.

A switch overrides what was read from the map. It is a layer's name, or `#3` for the third layer,
maybe with a prefix such as `no:`. `--solid`, the Layers menu, profiles and replays use switches.
"""

from collections.abc import Mapping, Sequence

from game.sim.errors import UserError
from game.tiled.model import Layer, Map, Use
from game.tiled.names import key

SOLID_NAMES = {"solid", "collision", "collisions", "terrain", "ground", "platforms", "walls"}
_PREFIXES = {Use.ON: "", Use.OFF: "no:", Use.MARKED: "marked:", Use.ALL: "all:"}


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
    switches = []
    for number, layer in enumerate(tiled.layers, 1):
        use = uses[layer]
        if use != layer.use:
            by_name = _PREFIXES[use] + layer.name
            is_clear = switched_by(tiled, by_name) == {layer: use}
            switches.append(by_name if is_clear else f"{_PREFIXES[use]}#{number}")
    return tuple(switches)


def _named(tiled: Map, name: str) -> set[Layer]:
    by_number = {each for number, each in enumerate(tiled.layers, 1) if name == f"#{number}"}
    return by_number or {each for each in tiled.layers if key(name) in each.names}


def require_tiles(layers: Sequence[Layer]) -> None:
    fault = next((layer.fault for layer in layers if layer.fault), "")
    if fault:
        raise UserError(fault)


def listed(layers: Sequence[Layer]) -> str:
    return ", ".join(repr(layer.name) for layer in layers) or "none"
