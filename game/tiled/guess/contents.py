"""Which of a layer's tiles and objects collide, and as what kind of ground."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from game.sim.shapes import Kind
from game.sim.units import TILE
from game.tiled.guess import words
from game.tiled.guess.art_cover import ArtCover
from game.tiled.guess.labels import (
    NO_LABEL,
    SPECIAL_KINDS,
    Label,
    Labels,
    has_mark,
    kind_by_names,
    label_of,
    label_of_layer,
    mark_of,
    meaning_of,
)
from game.tiled.guess.start import start_rank
from game.tiled.model import Layer, MapObject, Outline, PlacedTile, Tile, Use
from game.tiled.objects import kind_of

_SCENERY = "Tiles that are not marked to collide are taken as scenery."
_CLEAR = "Tiles that are wholly clear are taken as empty."
_LADDERS = "Ladders that collide are taken as one-way."
_BOXES = "Tiles with no collision shape are solid boxes. To walk through, choose 'marked'."
_LITTLE_ART = 0.25  # of a shape's box
_MUCH_ART = 0.5


class _Verdict(NamedTuple):
    """A collision shape's kind, and the lowest layer `Use` at which the shape collides."""

    kind: Kind
    needs: Use
    is_stated: bool = False
    is_ladder: bool = False  # It collides wherever solid ground would, but it is one-way.

    def left_out(self) -> "_Verdict":
        """Solid only if the player sets the layer to "all". Ledges and dangers still collide."""
        return self._replace(needs=Use.ALL) if self.kind is Kind.SOLID else self

    def applied_to(self, shape: Outline) -> Outline:
        return shape._replace(kind=Kind.ONE_WAY if self.is_ladder else self.kind, needs=self.needs)


class Contents:
    def __init__(self, layer: Layer, ground_tiles: set[Tile], art: ArtCover, release: int) -> None:
        self._layer = layer
        self._ground_tiles = ground_tiles
        self._art = art
        self._release = release
        self._label = label_of_layer(layer)
        self._markers: set[str] = set()
        self._guesses: list[str] = []
        # Tiles that are read alike stay one tile, and so share one sprite.
        self._with_verdicts = cache(_with_verdicts)

    def guessed(self) -> Layer:
        """The layer with a verdict on each shape, and its guesses in words for the player."""
        layer = self._layer
        objects = [self._object(each) for each in layer.objects]
        if self._markers:
            names = ", ".join(sorted(self._markers))
            self._guesses.append(f"Shapes with no art under them are not ground: {names}.")
        verdicts = self._cell_verdicts()
        tiles = {gid: self._placed(each, verdicts[each.tile]) for gid, each in layer.tiles.items()}
        guesses = tuple(dict.fromkeys(self._guesses))
        return replace(layer, objects=objects, tiles=tiles, guesses=guesses)

    # Tiles in cells

    def _cell_verdicts(self) -> dict[Tile, list[_Verdict]]:
        verdicts = {tile: self._tile_verdicts(tile, NO_LABEL) for tile in self._layer.all_tiles}
        clear = set(filter(_is_clear, verdicts))
        # Transparent tiles are empty, unless the layer has only those: then they are walls.
        if self._release >= 4 and len(clear) < len(verdicts):
            for tile in clear:
                [verdict] = verdicts[tile]
                if verdict.needs is Use.ON:
                    verdicts[tile] = [verdict._replace(needs=Use.ALL)]
                    self._guesses.append(_CLEAR)
        solid = {tile for tile in verdicts if any(v.kind is Kind.SOLID for v in verdicts[tile])}
        for tile in self._scenery_among(solid):
            verdicts[tile] = [each.left_out() for each in verdicts[tile]]
            self._guesses.append(_SCENERY)
        has_shapes = any(tile.outlines for tile in solid)
        has_boxes = any(verdicts[tile][0].needs is Use.ON for tile in solid)
        if self._layer.use and has_shapes and has_boxes:
            self._guesses.append(_BOXES)
        return verdicts

    def _scenery_among(self, solid: set[Tile]) -> set[Tile]:
        """The tiles that are scenery, because other tiles of the layer are marked as solid."""
        marks = {tile: mark_of(tile.properties, tile.role, self._release) for tile in solid}
        denied = {tile for tile in solid if marks[tile] is False}
        silent = {tile for tile in solid if marks[tile] is None}
        if True not in marks.values():
            return denied if silent else set()
        # An unmarked tile stays solid if it has collision shapes, or the class solid.
        if self._release >= 3:
            silent = {tile for tile in silent if tile.role != "solid"}
        return denied | {tile for tile in silent if not tile.outlines}

    # Objects

    def _object(self, item: MapObject) -> MapObject:
        own = item.outline
        if len(own.points) == 1:  # A point has nothing to collide with.
            return item
        if item.tile:
            verdicts = self._tile_verdicts(item.tile.tile, label_of(own))
            tile = self._placed(item.tile, (self._for_object(item, each) for each in verdicts))
            return replace(item, tile=tile)
        verdict = self._verdict((label_of(own), NO_LABEL, NO_LABEL, self._label))
        if verdict.is_stated:
            verdict = verdict._replace(needs=Use.MARKED)
        elif verdict.kind is Kind.SOLID and self._is_marker(item):
            verdict = verdict.left_out()
            self._markers.add(repr(own.role))
        return replace(item, outline=self._for_object(item, verdict).applied_to(own))

    def _for_object(self, item: MapObject, verdict: _Verdict) -> _Verdict:
        if verdict.needs is Use.MARKED and self._has_other_job(item):
            return verdict._replace(needs=Use.ON)
        is_denied = words.solid_mark(item.outline.properties) is False
        return verdict.left_out() if is_denied and self._release >= 3 else verdict

    def _has_other_job(self, item: MapObject) -> bool:
        """Whether the object is a level object, or may be the start. Then it is not ground."""
        collides = bool(self._layer.use)
        return bool(kind_of(item, collides)) or start_rank(item, self._layer, collides) is not None

    def _is_marker(self, item: MapObject) -> bool:
        """Whether a shape only marks a place, such as an exit: an unknown name, and no art."""
        own = item.outline
        says_ground = words.solid_mark(own.properties) or "friction" in own.properties
        if says_ground or not (own.closed and words.is_strange(own.role) and self._has_markers):
            return False
        is_thin = item.box.bottom - item.box.top < TILE / 2  # A thin ledge may lie beside its art.
        is_bare = not is_thin and self._art.share_of(item.box) < _LITTLE_ART
        return is_bare and not self._has_other_job(item)

    @cached_property
    def _has_markers(self) -> bool:
        """A layer can have markers only if its other shapes lie over art, as ground does."""
        layer = self._layer
        is_stated = "solid" in layer.roles or words.solid_mark(layer.properties)
        if is_stated or self._release < 3:
            return False
        drawn = (each for each in layer.objects if each.outline.closed and not each.tile)
        areas = (each.box for each in drawn if len(each.outline.points) > 1)
        return any(self._art.share_of(each) > _MUCH_ART for each in areas)

    # For both tiles and objects

    def _tile_verdicts(self, tile: Tile, item: Label) -> list[_Verdict]:
        if self._layer.use:
            is_ground = bool(tile.outlines) or self._says_solid(tile)
        else:  # Ground tiles that are reused in a scenery layer do not collide.
            is_ground = self._says_solid(tile) and tile not in self._ground_tiles
        return [
            self._verdict((item, label_of(shape), label_of(tile), self._label), is_ground)
            for shape in tile.shapes
        ]

    def _verdict(self, labels: Labels, is_ground: bool = False) -> _Verdict:
        kind, is_stated, word, is_ladder = meaning_of(labels)
        is_marked = is_ground or (kind in SPECIAL_KINDS and has_mark(labels))
        if self._release < 3:  # Names beat classes.
            kind = kind_by_names(labels)
        elif word:
            self._guesses.append(f"{word!r} is taken to mean {SPECIAL_KINDS[kind]}.")
        is_ladder &= self._release >= 5
        if is_ladder:
            self._guesses.append(_LADDERS)
        return _Verdict(kind, Use.MARKED if is_marked else Use.ON, is_stated, is_ladder)

    def _says_solid(self, tile: Tile) -> bool:
        return tile.role == "solid" or mark_of(tile.properties, tile.role, self._release) is True

    def _placed(self, placed: PlacedTile, verdicts: Iterable[_Verdict]) -> PlacedTile:
        return PlacedTile(self._with_verdicts(placed.tile, tuple(verdicts)), placed.place)


def _is_clear(tile: Tile) -> bool:
    """Whether a tile is fully transparent, and has no collision shapes."""
    shows = (frame.image.get_bounding_rect() for frame in tile.frames)
    return not (tile.outlines or tile.fault or any(shows))


def _with_verdicts(tile: Tile, verdicts: tuple[_Verdict, ...]) -> Tile:
    return replace(tile, outlines=tuple(map(_Verdict.applied_to, verdicts, tile.shapes)))
