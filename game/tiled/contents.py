"""Guesses which of a layer's tiles and objects collide, and as what kind of ground."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.sim.shapes import Kind
from game.tiled import words
from game.tiled.art_cover import ArtCover
from game.tiled.labels import Label, Labels
from game.tiled.markers import has_other_job, markers_in
from game.tiled.meanings import SPECIAL_KINDS, Meaning, meaning_of
from game.tiled.model import Layer, MapObject, PlacedTile, Tile, Use
from game.tiled.older_conventions import kind_in_release_2

_SCENERY = "Tiles that are not marked to collide are taken as scenery."
_BOXES = "Tiles with no collision shape are solid boxes. To pass them, switch to 'marked'."


class _Verdict(NamedTuple):
    """On one collision shape."""

    kind: Kind
    needs: Use

    def left_out(self) -> "_Verdict":
        """Ledges and dangers are never left out."""
        return self._replace(needs=Use.ALL) if self.kind is Kind.SOLID else self


class Contents:
    def __init__(
        self, layer: Layer, ground_tiles: set[Tile], art: ArtCover, is_older: bool
    ) -> None:
        self._layer = layer
        self._ground_tiles = ground_tiles
        self._is_older = is_older
        self._labels = Labels(Label.of_layer(layer))
        self._markers = set() if is_older else markers_in(layer, art)
        self._guesses: dict[str, None] = {}  # in order, and each only once
        # Tiles that are read alike stay one tile, and so share one sprite.
        self._with_verdicts = cache(_with_verdicts)

    def guessed(self) -> Layer:
        """The layer with a verdict on each shape, and its guesses in words for the player."""
        names = sorted({repr(item.outline.role) for item in self._markers})
        if names:
            self._note(f"Shapes with no art under them are not ground: {', '.join(names)}.")
        layer = self._layer
        objects = [self._object(each) for each in layer.objects]
        verdicts = self._cell_verdicts()
        tiles = {gid: self._placed(each, verdicts[each.tile]) for gid, each in layer.tiles.items()}
        stand_ins = {
            gid: self._placed(each, verdicts[each.tile]) for gid, each in layer.stand_ins.items()
        }
        guesses = tuple(self._guesses)
        return replace(layer, objects=objects, tiles=tiles, stand_ins=stand_ins, guesses=guesses)

    # Tiles in cells

    def _cell_verdicts(self) -> dict[Tile, list[_Verdict]]:
        verdicts = {tile: self._tile_verdicts(tile, self._labels) for tile in self._layer.all_tiles}
        solid = {tile for tile in verdicts if any(v.kind is Kind.SOLID for v in verdicts[tile])}
        scenery = self._scenery_among(solid)
        for tile in scenery:
            verdicts[tile] = [each.left_out() for each in verdicts[tile]]
        if scenery:
            self._note(_SCENERY)
        has_shapes = any(tile.outlines for tile in solid)
        has_boxes = any(not (tile.outlines or _says_solid(tile)) for tile in solid - scenery)
        if self._layer.use and has_shapes and has_boxes:
            self._note(_BOXES)
        return verdicts

    def _scenery_among(self, solid: set[Tile]) -> set[Tile]:
        """Of the tiles that would be solid, those that say so less clearly than others do."""
        marks = {tile: words.solid_mark(tile.properties) for tile in solid}
        denied = {tile for tile in solid if marks[tile] is False}
        silent = {tile for tile in solid if marks[tile] is None}
        if True not in marks.values():
            return denied if silent else set()
        # Collision shapes speak for a tile that says nothing, and so does the class solid.
        classed = set() if self._is_older else set(filter(_says_solid, silent))
        return denied | {tile for tile in silent - classed if not tile.outlines}

    # Objects

    def _object(self, item: MapObject) -> MapObject:
        if len(item.outline.points) == 1:  # A point has nothing to collide with.
            return item
        labels = self._labels._replace(item=Label.of(item.outline))
        if item.tile:
            return replace(item, tile=self._tile_object(item, item.tile, labels))
        if item.stand_in:
            return replace(item, stand_in=self._tile_object(item, item.stand_in, labels))
        meaning = self._meaning(labels)
        needs = Use.MARKED if meaning.is_marked or meaning.is_stated else Use.ON
        verdict = self._for_object(item, _Verdict(meaning.kind, needs))
        return replace(item, outline=item.outline._replace(kind=verdict.kind, needs=verdict.needs))

    def _tile_object(self, item: MapObject, placed: PlacedTile, labels: Labels) -> PlacedTile:
        verdicts = self._tile_verdicts(placed.tile, labels)
        return self._placed(placed, (self._for_object(item, each) for each in verdicts))

    def _for_object(self, item: MapObject, verdict: _Verdict) -> _Verdict:
        if verdict.needs is Use.MARKED and has_other_job(item, self._layer):
            return verdict._replace(needs=Use.ON)
        is_denied = words.solid_mark(item.outline.properties) is False and not self._is_older
        return verdict.left_out() if is_denied or item in self._markers else verdict

    # Both

    def _tile_verdicts(self, tile: Tile, outer: Labels) -> list[_Verdict]:
        if self._layer.use:
            is_ground = bool(tile.outlines) or _says_solid(tile)
        else:  # A tile of the ground is often used as scenery too.
            is_ground = _says_solid(tile) and tile not in self._ground_tiles
        return [
            _Verdict(meaning.kind, Use.MARKED if is_ground or meaning.is_marked else Use.ON)
            for meaning in map(self._meaning, outer.of_each_shape(tile))
        ]

    def _meaning(self, labels: Labels) -> Meaning:
        meaning = meaning_of(labels)
        if self._is_older:
            return meaning._replace(kind=kind_in_release_2(labels))
        if meaning.guessed_from:
            self._note(f"{meaning.guessed_from!r} is taken to mean {SPECIAL_KINDS[meaning.kind]}.")
        return meaning

    def _placed(self, placed: PlacedTile, verdicts: Iterable[_Verdict]) -> PlacedTile:
        return PlacedTile(self._with_verdicts(placed.tile, tuple(verdicts)), placed.place)

    def _note(self, guess: str) -> None:
        self._guesses[guess] = None


def _says_solid(tile: Tile) -> bool:
    return tile.role == "solid" or words.solid_mark(tile.properties) is True


def _with_verdicts(tile: Tile, verdicts: tuple[_Verdict, ...]) -> Tile:
    pairs = zip(tile.shapes, verdicts, strict=True)
    outlines = (shape._replace(kind=kind, needs=needs) for shape, (kind, needs) in pairs)
    return replace(tile, outlines=tuple(outlines))
