"""A map as plain data in world pixels, with nothing of XML or pytmx left in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.sim.shapes import Box, Kind, Point, bounds
from game.tiled.affine import UNIT_SQUARE, Affine
from game.tiled.names import Properties

Tint = tuple[float, float, float, float]  # red, green, blue and alpha, from 0 to 1
_SHAPE_ROLES = ("solid", "oneway", "hazard", "deadly")


class Outline(NamedTuple):
    """A shape from an object layer or the collision editor. A single point has no area."""

    points: list[Point]
    closed: bool
    role: str
    properties: Properties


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
    solid_mark: bool | None = None  # what another game's conventions say: see conventions.py


class PlacedTile(NamedTuple):
    tile: Tile
    place: Affine

    @property
    def outlines(self) -> list[Outline]:
        """What it collides with: the shapes from the collision editor, or else its whole box."""
        tile = self.tile
        return [
            Outline(
                self.place.apply(points),
                closed,
                role if role in _SHAPE_ROLES else tile.role,  # Any other is only a description.
                Properties(tile.properties, own),
            )
            for points, closed, role, own in tile.outlines or [(UNIT_SQUARE, True, "", {})]
        ]


@dataclass(frozen=True, eq=False)
class MapObject:
    id: int
    name: str  # as a key: see names.py
    label: str  # how a message names it, with its place
    outline: Outline  # its role is its class or else its name, as a key
    tile: PlacedTile | None
    opacity: float  # 0 if hidden
    classed: bool  # its role is more than a name
    stand_in: PlacedTile | None = None  # for a tile with no picture: see stand_ins.py
    shape_kind: Kind | None = None  # what its class means in another game: see conventions.py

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
    solid_mark: bool | None = None  # as for a tile

    @property
    def all_tiles(self) -> list[Tile]:
        return [each.tile for each in {**self.tiles, **self.stand_ins}.values()]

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
    literal: bool = False  # its words are to be taken as they stand: see conventions.py

    def own_pixels(self, point: Point) -> list[int]:
        """A place in the world, as Tiled shows it."""
        return [round(point[axis] / self.scale + self.corner[axis]) for axis in (0, 1)]


def first_cell(cells: Sequence[Sequence[int]], gid: int) -> tuple[int, int]:
    return next((row.index(gid), y) for y, row in enumerate(cells) if gid in row)
