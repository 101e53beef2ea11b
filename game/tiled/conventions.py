"""Guesses what a map made for another game means. What the map states beats any guess.

This file decides which layers collide, and contents.py what collides within each of them.
A map made for this game gets no guesses.
"""

from dataclasses import replace

from game.sim.shapes import Kind
from game.tiled import words
from game.tiled.art_cover import ArtCover
from game.tiled.contents import Contents
from game.tiled.layers import is_plainly_solid
from game.tiled.model import Layer, Map, Use
from game.tiled.painted_start import with_painted_start


def translated(tiled: Map) -> Map:
    if tiled.is_translated:
        return tiled
    if tiled.release == 1 or _is_ours(tiled):
        layers = [_as_stated(each) for each in tiled.layers]
    else:
        layers = _guessed_layers(tiled)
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


def _guessed_layers(tiled: Map) -> list[Layer]:
    is_older = tiled.release == 2  # Its replays need it to guess as it did then.
    layers = [_by_its_words(each, is_older) for each in tiled.layers]
    if not _has_ground(layers, is_older):
        layers = _with_likeliest_ground(layers)
    ground_tiles = {tile for each in layers if each.use for tile in each.all_tiles}
    art = ArtCover(tiled)
    layers = [with_painted_start(each, tiled) for each in layers]
    layers = [Contents(each, ground_tiles, art, is_older).guessed() for each in layers]
    # With no ground at all, the player is asked.
    if _has_ground(layers, is_older) and not is_older:
        layers = [_with_marked_scenery(each) for each in layers]
    return layers


def _by_its_words(layer: Layer, is_older: bool) -> Layer:
    mark = words.solid_mark(layer.properties)
    if mark is not None and "solid" not in layer.roles:
        why = f"Its properties say that it {'collides' if mark else 'does not collide'}."
        return replace(layer, use=Use.ON if mark else Use.OFF, why=why)
    if _kinds_named(layer, is_older) and not is_plainly_solid(layer):
        return replace(layer, use=Use.ON, why="Its name or class suggests that it collides.")
    return _as_stated(layer)


def _kinds_named(layer: Layer, is_older: bool) -> set[Kind]:
    kind_of_name = words.kind_named if is_older else words.kind_meant
    return set(filter(None, map(kind_of_name, layer.roles + layer.names)))


def _has_ground(layers: list[Layer], is_older: bool) -> bool:
    """A layer of ledges or dangers does not count."""
    return any(each.use and _kinds_named(each, is_older) <= {Kind.SOLID} for each in layers)


def _with_likeliest_ground(layers: list[Layer]) -> list[Layer]:
    """By weaker signs, which beside a layer of plain ground are often wrong."""
    why = "No layer is named as ground, and some of its tiles say that they collide."
    likely = [
        each for each in layers if any(words.solid_mark(t.properties) for t in each.all_tiles)
    ]
    if not likely:
        why = "No layer is named as ground, and its name suggests the main layer."
        likely = [each for each in layers if each.cells and words.is_main(each.names[-1])]
    return [
        replace(each, use=Use.ON, why=why) if each in likely and not each.use else each
        for each in layers
    ]


def _with_marked_scenery(layer: Layer) -> Layer:
    """Marked ledges and dangers work in scenery too, unless it is hidden or distant."""
    is_scenery = not layer.use and words.solid_mark(layer.properties) is None
    is_in_play = layer.opacity and layer.parallax == (1, 1)
    if is_scenery and is_in_play and Use.MARKED in layer.needs:
        why = "It seems to be scenery, but some things in it are marked as ground or danger."
        return replace(layer, use=Use.MARKED, why=why)
    return layer
