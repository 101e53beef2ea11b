"""A map as plain data in world pixels, with nothing of XML or pytmx left in it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.sim.shapes import Box, Kind, Point, bounds
from game.tiled.affine import UNIT_SQUARE, Affine
from game.tiled.properties import Properties, key

Tint = tuple[float, float, float, float]  # red, green, blue and alpha, from 0 to 1


class Use(IntEnum):
    """How much of a layer collides. Each value includes everything of the values before it."""

    OFF = 0
    MARKED = 1  # only what is itself marked as ground or danger
    ON = 2
    ONE_WAY = 3  # as much as ON, but its solid ground is one-way
    ALL = 4  # even what seems to be scenery or a marker


class Outline(NamedTuple):
    """A shape from an object layer or the collision editor. A single point has no area."""

    points: list[Point]
    closed: bool
    role: str  # its class or else its name, as a key
    properties: Properties
    class_name: str = ""  # as it was written
    names: tuple[str, ...] = ()  # its role and its name, as keys
    is_flat: bool = False  # It has no width or no height, and so collides as a line does.
    # What another game's map is taken to mean: see guess/.
    kind: Kind | None = None
    needs: Use = Use.ON  # the least use of its layer with which it collides


_WHOLE_BOX = Outline(list(UNIT_SQUARE), True, "", Properties())


class Frame(NamedTuple):
    image: Surface
    milliseconds: int


@dataclass(frozen=True, eq=False)
class Tile:
    """Its picture and its outlines both fill the unit square, so one matrix places them alike."""

    label: str
    frames: tuple[Frame, ...]
    class_name: str = ""  # as it was written
    properties: Properties = field(default_factory=Properties)
    outlines: tuple[Outline, ...] = ()
    fault: str = ""  # why its picture is only a stand-in, if so
    is_unknown: bool = False  # Not even its shape is known, so it is a plain block.

    @property
    def role(self) -> str:
        return key(self.class_name)

    @property
    def shapes(self) -> tuple[Outline, ...]:
        """Its collision shapes: those from the collision editor, or else its whole box."""
        return self.outlines or (_WHOLE_BOX,)


class PlacedTile(NamedTuple):
    tile: Tile
    place: Affine


@dataclass(frozen=True, eq=False)
class MapObject:
    id: int
    name: str  # as a key: see properties.py
    label: str  # how a message names it, with its place
    outline: Outline
    tile: PlacedTile | None
    opacity: float  # 0 if hidden

    @property
    def has_picture(self) -> bool:
        return self.tile is not None and not self.tile.tile.fault

    @property
    def box(self) -> Box:
        return bounds(self.outline.points)


@dataclass(frozen=True, eq=False)
class Layer:
    """Tile, object and image layers alike. Groups have been folded into their members."""

    name: str
    id: str  # Tiled gives each layer one, and never changes it. Old maps have none.
    names: tuple[str, ...]  # its own and its groups', as keys
    roles: tuple[str, ...]  # its own class and its groups' classes, as keys
    opacity: float  # 0 if hidden
    tint: Tint
    parallax: Point
    offset: Point
    properties: Properties
    cells: Sequence[Sequence[int]] = ()  # rows of keys into `tiles`; 0 is empty
    tiles: Mapping[int, PlacedTile] = field(default_factory=dict)  # placed as if in the first cell
    objects: Sequence[MapObject] = ()  # in drawing order, offset included
    image: PlacedTile | None = None  # offset included
    repeats: tuple[bool, bool] = (False, False)
    fault: str = ""  # why some of its cells have no picture, if so
    # How much of it collides unless a layer spec says otherwise, and why: see guess/.
    use: Use = Use.OFF
    why: str = "Nothing says that it collides."
    guesses: tuple[str, ...] = ()  # about its tiles and objects

    @property
    def all_tiles(self) -> list[Tile]:
        return [each.tile for each in self.tiles.values()]

    @property
    def is_in_play(self) -> bool:
        """Whether the layer is neither hidden nor distant."""
        return self.opacity > 0 and self.parallax == (1, 1)

    @cached_property
    def needs(self) -> set[Use]:
        """Each `Use` at which more of the layer starts to collide."""
        return {each.needs for each in self._shapes()}

    @cached_property
    def is_all_special(self) -> bool:
        """Whether the layer is known to hold only ledges and dangers."""
        return all(each.kind not in (None, Kind.SOLID) for each in self._shapes())

    def _shapes(self) -> Iterator[Outline]:
        for tile in self.all_tiles:
            yield from tile.shapes
        for item in self.objects:
            yield from item.tile.tile.shapes if item.tile else [item.outline]

    @property
    def label(self) -> str:
        return f"layer {self.name!r}"


@dataclass(frozen=True, eq=False)
class Map:
    path: Path
    width: float
    height: float
    scale: float  # world pixels to one of the map's own
    cell_width: float
    render_order: str
    parallax_origin: Point
    background: Tint | None
    properties: Properties
    layers: list[Layer]
    corner: Point  # in its own pixels; an infinite map can begin anywhere
    notices: tuple[str, ...]
    release: int  # the one that it was read as: see guess/releases.py
    has_uses: bool = False  # whether guess/ground.py has set the `use` of each layer

    def own_pixels(self, point: Point) -> list[int]:
        """A place in the world, as Tiled shows it."""
        return [round(point[axis] / self.scale + self.corner[axis]) for axis in (0, 1)]


def first_cell(cells: Sequence[Sequence[int]], gid: int) -> tuple[int, int]:
    return next((row.index(gid), y) for y, row in enumerate(cells) if gid in row)
