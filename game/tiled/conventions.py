"""Guesses what a map made for another game means. What the map states beats any guess.

All guessing at ground and danger is done here, and none of it to a map made for this game.
Each layer gets its guesses in words too, for the player to read.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache

from game.sim.shapes import Kind
from game.sim.units import TILE
from game.tiled import words
from game.tiled.affine import UNIT_SQUARE
from game.tiled.art_cover import ArtCover
from game.tiled.labels import Label, Labels
from game.tiled.layers import is_plainly_solid
from game.tiled.model import Layer, Map, MapObject, Outline, PlacedTile, Tile, Use, first_cell
from game.tiled.names import key
from game.tiled.objects import kind_of
from game.tiled.older_conventions import kind_in_release_2
from game.tiled.start import marks_start, start_rank

_MEANINGS = {Kind.ONE_WAY: "one-way", Kind.HAZARD: "a hazard", Kind.DEADLY: "deadly"}
_BOXES = "Tiles with no collision shape are solid boxes. To pass them, switch to 'marked'."
_LITTLE_ART = 0.25  # of a shape's box


def translated(tiled: Map) -> Map:
    if tiled.is_translated:
        return tiled
    if tiled.release == 1 or _is_ours(tiled):
        layers = [_as_stated(each) for each in tiled.layers]
    else:
        guesser = _Guesser(tiled)
        layers = [guesser.layer(each) for each in tiled.layers]
    return replace(tiled, layers=layers, is_translated=True)


def _is_ours(tiled: Map) -> bool:
    """A map with plain ground and a goal needs no guess, and a guess could void its records."""
    has_goal = any(item.outline.role == "goal" for each in tiled.layers for item in each.objects)
    return "mood" in tiled.properties or (has_goal and any(map(is_plainly_solid, tiled.layers)))


def _as_stated(layer: Layer) -> Layer:
    if "solid" in layer.roles:
        return replace(layer, use=Use.ON, why="Its class is solid.")
    if is_plainly_solid(layer):
        return replace(layer, use=Use.ON, why="Its name means ground.")
    return replace(layer, use=Use.OFF, why="Nothing says that it collides.")


class _Guesser:
    def __init__(self, tiled: Map) -> None:
        self._map = tiled
        self._is_older = tiled.release == 2  # Its replays need it to guess as it did then.
        self._name_kind = words.kind_named if self._is_older else words.kind_meant
        self._art = ArtCover(tiled)
        self._guesses: dict[str, None] = {}  # about the layer in hand
        # Tiles that are read alike stay one tile, and so share one sprite.
        self._with_verdicts = cache(_with_verdicts)

        # Each layer as the map has it, and then with its use and the reason.
        self._by_layer = {each: self._by_its_words(each) for each in tiled.layers}
        if not any(map(self._is_plain_ground, tiled.layers)):
            self._by_layer |= _likeliest_ground(tiled.layers, self._by_layer)
        ground = [each for each in tiled.layers if self._by_layer[each].use]
        self._has_ground = any(map(self._is_plain_ground, ground))
        self._ground_tiles = {tile for each in ground for tile in each.all_tiles}

    # Which layers collide

    def _by_its_words(self, layer: Layer) -> Layer:
        mark = words.solid_mark(layer.properties)
        if mark is not None and "solid" not in layer.roles:
            why = f"Its properties say that it {'collides' if mark else 'does not collide'}."
            return replace(layer, use=Use.ON if mark else Use.OFF, why=why)
        if not is_plainly_solid(layer) and any(map(self._name_kind, layer.roles + layer.names)):
            return replace(layer, use=Use.ON, why="Its name or class suggests that it collides.")
        return _as_stated(layer)

    def _is_plain_ground(self, layer: Layer) -> bool:
        kinds = map(self._name_kind, layer.roles + layer.names)
        return bool(self._by_layer[layer].use) and not any(each in _MEANINGS for each in kinds)

    def layer(self, original: Layer) -> Layer:
        self._guesses = {}
        layer = self._with_objects(_with_painted_start(self._by_layer[original], self._map))
        layer = replace(self._with_tiles(layer), guesses=tuple(self._guesses))
        # A hidden or distant layer is out of play. With no ground at all, the player is asked.
        is_in_play = layer.opacity and layer.parallax == (1, 1) and self._has_ground
        may_collide = is_in_play and words.solid_mark(layer.properties) is None
        if may_collide and not (layer.use or self._is_older) and Use.MARKED in layer.needs:
            why = "It seems to be scenery, but some things in it are marked as ground or danger."
            return replace(layer, use=Use.MARKED, why=why)
        return layer

    # Which of a layer's tiles and objects collide

    def _with_tiles(self, layer: Layer) -> Layer:
        labels = Labels(Label.of_layer(layer))
        kinds = {tile: self._kinds(tile, labels) for tile in layer.all_tiles}
        solid = [tile for tile in kinds if Kind.SOLID in kinds[tile]]
        scenery = self._scenery_among(solid)
        boxes = [
            tile for tile in solid if not (tile.outlines or tile in scenery or _is_solid(tile))
        ]
        if scenery:
            self._note("Tiles that do not say that they collide are scenery, as others here do.")
        if layer.use and boxes and any(tile.outlines for tile in solid):
            self._note(_BOXES)

        def read(placed: PlacedTile) -> PlacedTile:
            tile = placed.tile
            needs = self._tile_needs(tile, labels, layer)
            verdicts = [
                (kind, Use.ALL if tile in scenery and kind is Kind.SOLID else need)
                for kind, need in zip(kinds[tile], needs, strict=True)
            ]
            return placed._replace(tile=self._with_verdicts(tile, tuple(verdicts)))

        return replace(
            layer,
            tiles={gid: read(each) for gid, each in layer.tiles.items()},
            stand_ins={gid: read(each) for gid, each in layer.stand_ins.items()},
        )

    def _scenery_among(self, solid: list[Tile]) -> set[Tile]:
        """Of the tiles that would be solid, those that say so less clearly than others do."""
        marks = {tile: words.solid_mark(tile.properties) for tile in solid}
        denied = {tile for tile in solid if marks[tile] is False}
        silent = {tile for tile in solid if marks[tile] is None}
        if True not in marks.values():
            return denied if silent else set()
        # Collision shapes speak for a tile that says nothing, and so does the class solid.
        classed = set() if self._is_older else set(filter(_is_solid, silent))
        return denied | {tile for tile in silent - classed if not tile.outlines}

    def _tile_needs(self, tile: Tile, outer: Labels, layer: Layer) -> Iterator[Use]:
        if layer.use:
            is_ground = bool(tile.outlines) or _is_solid(tile)
        else:  # A tile of the ground is often used as scenery too.
            is_ground = _is_solid(tile) and tile not in self._ground_tiles
        for labels in outer.of_each_shape(tile):
            yield Use.MARKED if is_ground or _is_marked(labels) else Use.ON

    def _with_objects(self, layer: Layer) -> Layer:
        outer = Labels(Label.of_layer(layer))
        markers = set() if self._is_older else self._markers(layer)
        names = sorted({repr(item.outline.role) for item in markers})
        if names:
            self._note(f"Shapes with no art under them are not ground: {', '.join(names)}.")

        def read(item: MapObject) -> MapObject:
            own = item.outline
            # A point has nothing to collide with.
            if len(own.points) == 1:
                return item
            labels = outer._replace(item=Label.of(own))
            is_denied = words.solid_mark(own.properties) is False and not self._is_older

            def verdict(kind: Kind, need: Use) -> tuple[Kind, Use]:
                is_left_out = kind is Kind.SOLID and (is_denied or item in markers)
                if need is Use.MARKED and _has_other_job(item, layer):
                    return kind, Use.ON
                return kind, Use.ALL if is_left_out else need

            def placed(each: PlacedTile) -> PlacedTile:
                kinds = self._kinds(each.tile, labels)
                verdicts = tuple(map(verdict, kinds, self._tile_needs(each.tile, labels, layer)))
                return each._replace(tile=self._with_verdicts(each.tile, verdicts))

            if item.tile:
                return replace(item, tile=placed(item.tile))
            if item.stand_in:
                return replace(item, stand_in=placed(item.stand_in))
            is_marked = _is_marked(labels) or labels.stated_kind
            kind, need = verdict(self._kind(labels), Use.MARKED if is_marked else Use.ON)
            return replace(item, outline=own._replace(kind=kind, needs=need))

        return replace(layer, objects=[read(each) for each in layer.objects])

    def _markers(self, layer: Layer) -> set[MapObject]:
        """Ground lies over art. A shape with a strange name and no art marks an exit or such."""
        if "solid" in layer.roles or words.solid_mark(layer.properties):
            return set()
        outer = Labels(Label.of_layer(layer))
        drawn = (each for each in layer.objects if not (each.tile or each.stand_in))
        shapes = [each for each in drawn if each.outline.closed and len(each.outline.points) > 1]
        bare = {
            each
            for each in shapes
            if each.box.bottom - each.box.top >= TILE / 2  # A thin ledge may lie beside its art.
            and _has_strange_name(each.outline)
            and not _has_other_job(each, layer)
            and _best_kind(outer._replace(item=Label.of(each.outline)))[0] is None
            and self._art.share_of(each.box) < _LITTLE_ART
        }
        is_over_art = bare and any(self._art.share_of(each.box) > 0.5 for each in shapes)
        return bare if is_over_art else set()

    # What kind of ground each shape is

    def _kinds(self, tile: Tile, outer: Labels) -> list[Kind]:
        return [self._kind(each) for each in outer.of_each_shape(tile)]

    def _kind(self, labels: Labels) -> Kind:
        if self._is_older:
            return kind_in_release_2(labels)
        kind, word = _best_kind(labels)
        if kind and word:
            self._note(f"{word!r} is taken to mean {_MEANINGS[kind]}.")
        return kind or Kind.SOLID

    def _note(self, guess: str) -> None:
        self._guesses[guess] = None


def _likeliest_ground(layers: list[Layer], read: Mapping[Layer, Layer]) -> dict[Layer, Layer]:
    """By weaker signs, which beside a layer of plain ground are often wrong."""
    why = "No layer is named as ground, and some of its tiles say that they collide."
    likely = [
        each for each in layers if any(words.solid_mark(t.properties) for t in each.all_tiles)
    ]
    if not likely:
        why = "No layer is named as ground, and its name suggests the main layer."
        likely = [each for each in layers if each.cells and words.is_main(each.names[-1])]
    return {each: replace(each, use=Use.ON, why=why) for each in likely if not read[each].use}


def _best_kind(labels: Labels) -> tuple[Kind | None, str]:
    """The kind, and the word that it was guessed from. The nearest word counts."""
    stated = labels.stated_kind
    if stated:
        return stated, ""
    for label in labels.nearest_first:
        hints = [(words.kind_in_class(label.class_name), label.class_name)]
        said = label.class_name, *label.flags, *label.names
        hints += [(words.kind_meant(key(word)), word) for word in said]
        for kind, word in hints:
            if kind and kind in _MEANINGS and not labels.deny(kind):
                return kind, word
    return None, ""


def _is_marked(labels: Labels) -> bool:
    """Whether a class or a bool makes it a ledge or a danger. In scenery, a name is too little."""
    own = labels.item, labels.shape, labels.tile
    marks: Iterable[str] = (word for each in own for word in (each.role, *each.flags))
    is_special = _best_kind(labels)[0] in _MEANINGS
    return is_special and any(words.kind_meant(each) in _MEANINGS for each in marks)


def _has_other_job(item: MapObject, layer: Layer) -> bool:
    """Whether it is a level object or may be the start, and so no ground."""
    collides = bool(layer.use)
    return bool(kind_of(item, collides)) or start_rank(item, layer, collides) is not None


def _is_solid(tile: Tile) -> bool:
    return tile.role == "solid" or words.solid_mark(tile.properties) is True


def _has_strange_name(shape: Outline) -> bool:
    says_ground = words.solid_mark(shape.properties) or "friction" in shape.properties
    return words.is_strange(shape.role) and not says_ground


def _with_verdicts(tile: Tile, verdicts: tuple[tuple[Kind, Use], ...]) -> Tile:
    pairs = zip(tile.shapes, verdicts, strict=True)
    outlines = (each._replace(kind=kind, needs=need) for each, (kind, need) in pairs)
    return replace(tile, outlines=tuple(outlines))


def _with_painted_start(layer: Layer, tiled: Map) -> Layer:
    """Some games paint the start, as one tile among the ground."""
    starts = {}
    for gid, (tile, place) in {**layer.tiles, **layer.stand_ins}.items():
        if marks_start(tile.role, tile.properties) and sum(r.count(gid) for r in layer.cells) == 1:
            x, y = first_cell(layer.cells, gid)
            placed = PlacedTile(tile, place.shifted(x * tiled.cell_width, y * TILE))
            outline = Outline(placed.place.apply(UNIT_SQUARE), True, "start", tile.properties)
            label = f"{tile.label} at {tuple(tiled.own_pixels(placed.place.box[:2]))}"
            starts[gid] = MapObject(-1, "start", label, outline, None, 0.0)

    def others(tiles: Mapping[int, PlacedTile]) -> dict[int, PlacedTile]:
        return {gid: each for gid, each in tiles.items() if gid not in starts}

    objects = [*layer.objects, *starts.values()]
    return replace(
        layer, tiles=others(layer.tiles), stand_ins=others(layer.stand_ins), objects=objects
    )
