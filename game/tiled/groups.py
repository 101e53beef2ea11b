"""What a layer takes over from the groups that it is in. pytmx leaves that to its user."""

import math
from collections.abc import Iterator
from typing import Any

from pytmx.pytmx import TiledGroupLayer

from game.tiled.model import Tint
from game.tiled.normalize.reading import colour


def lines(parsed: Any) -> Iterator[list[Any]]:
    """For each layer from the bottom up: the groups that it is in, outermost first, then itself."""
    # The collision shapes of tiles turn up among the layers too, but have no order.
    layers = [each for each in parsed.layers if "order" in vars(each)]
    groups: dict[str, list[Any]] = {"": []}
    for layer in sorted(layers, key=lambda each: int(each.order)):
        line = [*groups[layer.group], layer]
        if isinstance(layer, TiledGroupLayer):
            groups[layer.order] = line
        else:
            yield line


def number_of(element: Any, name: str, default: float = 0.0) -> float:
    """Not by `getattr`, which pytmx would answer with a custom property of that name."""
    return float(vars(element).get(name, default))


def total(line: list[Any], name: str) -> float:
    return sum(number_of(each, name) for each in line)


def product(line: list[Any], name: str, least: float, most: float) -> float:
    value = math.prod(number_of(each, name, 1) for each in line)
    return float(min(max(value, least), most))


def tint(line: list[Any]) -> Tint:
    tints = [colour(vars(each).get("tintcolor", "ffffff")) for each in line]
    red, green, blue, alpha = (math.prod(channel) for channel in zip(*tints, strict=True))
    return red, green, blue, alpha
