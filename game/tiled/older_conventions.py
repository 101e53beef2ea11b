"""How release 2 chose a shape's kind, letting names beat classes. Its replays depend on it."""

from game.sim.shapes import Kind
from game.tiled.labels import Label, Labels
from game.tiled.names import Properties, key
from game.tiled.solids import kind_of_outline
from game.tiled.words import kind_named


def kind_in_release_2(labels: Labels) -> Kind:
    layer, item, tile, shape = labels
    names = [*item.names, *shape.names, *(() if "solid" in shape.names else tile.names)]
    roles = [*_roles(names), ""]
    flags = [_with_flags(layer, *layer.names), *map(_with_flags, (item, tile, shape))]
    return kind_of_outline(roles[0], Properties(*flags))


def _roles(names: list[str]) -> list[str]:
    return [key(kind) for kind in map(kind_named, names) if kind and kind is not Kind.SOLID]


def _with_flags(label: Label, *names: str) -> Properties:
    return Properties(dict.fromkeys(_roles([*names, *label.flags]), True), label.properties)
