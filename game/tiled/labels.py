"""All that a map says about one collision shape: its own words, and those of what it is in."""

from typing import NamedTuple

from game.sim.shapes import Kind
from game.tiled.model import Layer, Outline, Tile
from game.tiled.names import CLASS_PROPERTIES, Properties, key
from game.tiled.properties import as_flag
from game.tiled.solids import KINDS, kind_of_outline


class Label(NamedTuple):
    class_name: str = ""  # as it was written
    names: tuple[str, ...] = ()  # its classes or names, as keys, the nearest first
    properties: Properties = Properties()

    @classmethod
    def of(cls, owner: Tile | Outline) -> "Label":
        classes = owner.class_name, *map(owner.properties.get, CLASS_PROPERTIES)
        class_name = next((each for each in classes if each and isinstance(each, str)), "")
        return cls(class_name, (owner.role,), owner.properties)

    @classmethod
    def of_layer(cls, layer: Layer) -> "Label":
        """A layer's class is only a default for what is in it, as its bools are."""
        classes = {role: True for role in layer.roles if role in KINDS}
        # A layer named "Lava" can say no, with a bool of that name.
        names = (each for each in layer.names + layer.roles if each not in layer.properties)
        return cls("", tuple(names)[::-1], Properties(classes, layer.properties))

    @property
    def role(self) -> str:
        return key(self.class_name)

    @property
    def flags(self) -> list[str]:
        """Its bools that are on."""
        return [name for name, value in self.properties.items() if as_flag(value) is True]


class Labels(NamedTuple):
    layer: Label
    item: Label = Label()  # the object
    tile: Label = Label()
    shape: Label = Label()  # from the tile's collision editor

    def of_each_shape(self, tile: Tile) -> list["Labels"]:
        return [self._replace(tile=Label.of(tile), shape=Label.of(each)) for each in tile.shapes]

    @property
    def nearest_first(self) -> tuple[Label, ...]:
        return self.item, self.shape, self.tile, self.layer

    @property
    def properties(self) -> Properties:
        return Properties(*(each.properties for each in reversed(self.nearest_first)))

    @property
    def stated_kind(self) -> Kind | None:
        """What a class or a bool says in this game's own words, if any does."""
        roles = (each.role for each in self.nearest_first)
        role = next((each for each in roles if each in KINDS or each == "solid"), "")
        kind = kind_of_outline(role, self.properties)
        return kind if role or kind is not Kind.SOLID else None

    def deny(self, kind: Kind) -> bool:
        return as_flag(self.properties.get(kind)) is False
