"""Which layers collide.

A switch overrides what a layer's name and class say. It is a name, or `#3` for the third layer,
and `no:` in front turns that layer off. `--solid`, the pause menu and replays all use switches.
"""

from collections.abc import Collection, Sequence

from game.sim.errors import UserError
from game.tiled.model import Layer, Map
from game.tiled.names import key

SOLID_NAMES = {"solid", "collision", "collisions", "terrain", "ground", "platforms", "walls"}
_OFF = "no:"


def colliding_layers(tiled: Map, switches: Sequence[str]) -> list[Layer]:
    on = set(filter(_collides_unswitched, tiled.layers))
    for switch in switches:
        layers = switched_by(tiled, switch)
        if not layers:
            raise UserError(
                f"--solid {switch}: there is no such layer. The layers are: {listed(tiled.layers)}."
            )
        on = on | layers if _named(tiled, switch) else on - layers
    return [each for each in tiled.layers if each in on]


def is_plainly_solid(layer: Layer) -> bool:
    return "solid" in layer.roles or bool(SOLID_NAMES & set(layer.names))


def _collides_unswitched(layer: Layer) -> bool:
    return is_plainly_solid(layer) if layer.solid_mark is None else layer.solid_mark


def switched_by(tiled: Map, switch: str) -> set[Layer]:
    return _named(tiled, switch) or _named(tiled, switch.removeprefix(_OFF))


def switches_for(tiled: Map, colliding: Collection[Layer]) -> tuple[str, ...]:
    """The switches with which just these layers collide."""
    usual = colliding_layers(tiled, ())

    def switch(layer: Layer, number: int) -> str:
        off = "" if layer in colliding else _OFF
        is_plain = _named(tiled, layer.name) == {layer} and switched_by(
            tiled, off + layer.name
        ) == {layer}
        return off + (layer.name if is_plain else f"#{number}")

    changed = (
        (n, each)
        for n, each in enumerate(tiled.layers, 1)
        if (each in colliding) != (each in usual)
    )
    return tuple(switch(layer, number) for number, layer in changed)


def _named(tiled: Map, name: str) -> set[Layer]:
    by_number = {each for number, each in enumerate(tiled.layers, 1) if name == f"#{number}"}
    return by_number or {each for each in tiled.layers if key(name) in each.names}


def require_tiles(layers: Sequence[Layer]) -> None:
    fault = next((layer.fault for layer in layers if layer.fault), "")
    if fault:
        raise UserError(fault)


def listed(layers: Sequence[Layer]) -> str:
    return ", ".join(repr(layer.name) for layer in layers) or "none"
