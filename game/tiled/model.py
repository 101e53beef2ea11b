"""A map as plain data in world pixels, with nothing of XML or pytmx left in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.sim.shapes import Box, Kind, Point, bounds
from game.tiled.affine import UNIT_SQUARE, Affine
from game.tiled.names import Properties

Tint = tuple[float, float, float, float]  # red, green, blue and alpha, from 0 to 1
_SHAPE_ROLES = ("solid", "oneway", "hazard", "deadly")
RELEASE = 3  # Replays of earlier releases need a map to be read as it was then.


class Use(IntEnum):
    """How much of a layer collides. Each takes in more than the one before it."""

    OFF = 0
    MARKED = 1  # only what is itself marked as ground or danger
    ON = 2
    ALL = 3  # even what seems to be scenery or a marker


class Outline(NamedTuple):
    """A shape from an object layer or the collision editor. A single point has no area."""

    points: list[Point]
    closed: bool
    role: str  # its class or else its name, as a key
    properties: Properties
    class_name: str = ""  # as it was written
    # What another game's map is taken to mean: see conventions.py.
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
    role: str = ""
    properties: Properties = field(default_factory=Properties)
    outlines: tuple[Outline, ...] = ()
    fault: str = ""  # why it has no picture, if so
    guessed: bool = False  # not even its shape is known
    class_name: str = ""  # as it was written

    @property
    def shapes(self) -> tuple[Outline, ...]:
        """What it collides with: the shapes from the collision editor, or else its whole box."""
        return self.outlines or (_WHOLE_BOX,)


class PlacedTile(NamedTuple):
    tile: Tile
    place: Affine

    @property
    def outlines(self) -> list[Outline]:
        tile = self.tile
        return [
            each._replace(
                points=self.place.apply(each.points),
                # Any other role is only a description.
                role=each.role if each.role in _SHAPE_ROLES else tile.role,
                properties=Properties(tile.properties, each.properties),
            )
            for each in tile.shapes
        ]


@dataclass(frozen=True, eq=False)
class MapObject:
    id: int
    name: str  # as a key: see names.py
    label: str  # how a message names it, with its place
    outline: Outline
    tile: PlacedTile | None
    opacity: float  # 0 if hidden
    stand_in: PlacedTile | None = None  # for a tile with no picture: see stand_ins.py

    @property
    def box(self) -> Box:
        return bounds(self.outline.points)


@dataclass(frozen=True, eq=False)
class Layer:
    """Tile, object and image layers alike. Groups have been folded into their members."""

    name: str
    names: tuple[str, ...]  # its own and its groups', as keys
    roles: tuple[str, ...]  # likewise its classes
    opacity: float  # 0 if hidden
    tint: Tint
    parallax: Point
    offset: Point
    properties: Properties
    cells: Sequence[Sequence[int]] = field(
        default_factory=list
    )  # rows of keys into `tiles`; 0 is empty
    tiles: Mapping[int, PlacedTile] = field(default_factory=dict)  # placed as if in the first cell
    objects: list[MapObject] = field(default_factory=list)  # in drawing order, offset included
    image: PlacedTile | None = None  # offset included
    repeats: tuple[bool, bool] = (False, False)
    fault: str = ""  # why some of its cells have no picture, if so
    stand_ins: Mapping[int, PlacedTile] = field(default_factory=dict)  # for those cells
    # How it counts unless it is switched, and why: see conventions.py.
    use: Use = Use.OFF
    why: str = ""
    guesses: tuple[str, ...] = ()  # about its tiles and objects

    @property
    def all_tiles(self) -> list[Tile]:
        return [each.tile for each in {**self.tiles, **self.stand_ins}.values()]

    @cached_property
    def needs(self) -> set[Use]:
        """The uses at which more of it starts to collide."""
        shapes = [shape for tile in self.all_tiles for shape in tile.shapes]
        for item in self.objects:
            placed = item.tile or item.stand_in
            shapes += placed.tile.shapes if placed else [item.outline]
        return {each.needs for each in shapes}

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
    corner: Point = (0.0, 0.0)  # in its own pixels; an infinite map can begin anywhere
    notices: tuple[str, ...] = ()
    release: int = RELEASE  # whose rules read it
    is_translated: bool = False  # see conventions.py

    def own_pixels(self, point: Point) -> list[int]:
        """A place in the world, as Tiled shows it."""
        return [round(point[axis] / self.scale + self.corner[axis]) for axis in (0, 1)]


def first_cell(cells: Sequence[Sequence[int]], gid: int) -> tuple[int, int]:
    return next((row.index(gid), y) for y, row in enumerate(cells) if gid in row)
