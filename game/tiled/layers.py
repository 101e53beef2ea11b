"""Which layers collide.

A switch overrides what a layer's name and class say. It is a name, or `#3` for the third layer,
and `no:` in front turns that layer off. `--solid`, the pause menu and replays all use switches.
"""

from collections.abc import Collection, Sequence

from game.sim.errors import UserError
from game.tiled.model import Layer, Map
from game.tiled.names import key
from game.tiled.words import is_main, kind_named, solid_mark, special_kind

SOLID_NAMES = {"solid", "collision", "collisions", "terrain", "ground", "platforms", "walls"}
_OFF = "no:"


def colliding_layers(tiled: Map, switches: Sequence[str]) -> list[Layer]:
    on = _usual(tiled)
    for switch in switches:
        if not (layers := switched_by(tiled, switch)):
            raise UserError(
                f"--solid {switch}: there is no such layer. The layers are: {listed(tiled.layers)}."
            )
        on = on | layers if _named(tiled, switch) else on - layers
    return [each for each in tiled.layers if each in on]


def is_plainly_solid(layer: Layer) -> bool:
    return "solid" in layer.roles or bool(SOLID_NAMES & set(layer.names))


def _usual(tiled: Map) -> set[Layer]:
    def collides(layer: Layer) -> bool:
        if "solid" in layer.roles or tiled.is_ours:
            return is_plainly_solid(layer)
        mark = solid_mark(layer.properties)
        return any(map(kind_named, layer.roles + layer.names)) if mark is None else mark

    on = set(filter(collides, tiled.layers))
    if tiled.is_ours or any(not any(map(special_kind, each.roles + each.names)) for each in on):
        return on
    # Weaker signs, which beside a layer of plain ground are often wrong.
    marked = {
        each for each in tiled.layers if any(solid_mark(tile.properties) for tile in each.all_tiles)
    }
    return on | (
        marked or {each for each in tiled.layers if each.cells and is_main(each.names[-1])}
    )


def without_conventions(tiled: Map) -> list[str]:
    """The switches with which only the plainly solid layers collide."""
    numbered = enumerate(tiled.layers, 1)
    return [f"{'' if is_plainly_solid(each) else _OFF}#{number}" for number, each in numbered]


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
    if fault := next((layer.fault for layer in layers if layer.fault), ""):
        raise UserError(fault)


def listed(layers: Sequence[Layer]) -> str:
    return ", ".join(repr(layer.name) for layer in layers) or "none"
