"""Which layers collide. A map made for this game gets no guesses."""

from dataclasses import replace

from game.sim.shapes import Kind
from game.tiled.guess import words
from game.tiled.guess.art_cover import ArtCover
from game.tiled.guess.contents import Contents
from game.tiled.guess.labels import mark_of
from game.tiled.guess.start import with_painted_start
from game.tiled.layers import is_plainly_solid
from game.tiled.model import Layer, Map, Use


def with_ground(tiled: Map) -> Map:
    """The map, with each layer marked as colliding or not, and with the reason why."""
    if tiled.has_uses:
        return tiled
    layers = [_as_stated(each) for each in tiled.layers]
    if tiled.release >= 2 and not _is_ours(tiled):
        layers = _guessed(layers, tiled)
    return replace(tiled, layers=layers, has_uses=True)


def _is_ours(tiled: Map) -> bool:
    """Whether the map was made for this game: it has a mood, or a goal and a solid layer."""
    has_goal = any(item.outline.role == "goal" for each in tiled.layers for item in each.objects)
    return "mood" in tiled.properties or (has_goal and any(map(is_plainly_solid, tiled.layers)))


def _as_stated(layer: Layer) -> Layer:
    if not is_plainly_solid(layer):
        return layer
    why = "Its class is solid." if "solid" in layer.roles else "Its name means ground."
    return replace(layer, use=Use.ON, why=why)


def _guessed(layers: list[Layer], tiled: Map) -> list[Layer]:
    release = tiled.release
    layers = [_by_its_words(each, release) for each in layers]
    if not _has_ground(layers, release):
        layers = _with_likeliest_ground(layers, release)
    ground_tiles = {tile for each in layers if each.use for tile in each.all_tiles}
    art = ArtCover(tiled)
    layers = [
        Contents(with_painted_start(each, tiled), ground_tiles, art, release).guessed()
        for each in layers
    ]
    # With no ground at all, the player is asked.
    if release >= 3 and _has_ground(layers, release):
        return [_with_marked_scenery(each) for each in layers]
    return layers


def _by_its_words(layer: Layer, release: int) -> Layer:
    mark = mark_of(layer.properties, layer.roles[-1], release)
    if mark is not None and "solid" not in layer.roles:
        why = f"It says that it {'collides' if mark else 'does not collide'}."
        return replace(layer, use=Use.ON if mark else Use.OFF, why=why)
    if not layer.use and _kinds_named(layer, release):
        return replace(layer, use=Use.ON, why="Its name or class suggests that it collides.")
    return layer


def _kinds_named(layer: Layer, release: int) -> set[Kind]:
    kind_of_name = words.kind_meant if release >= 3 else words.kind_named
    return set(filter(None, map(kind_of_name, layer.roles + layer.names)))


def _has_ground(layers: list[Layer], release: int) -> bool:
    """Whether any layer is solid ground. A layer of ledges or dangers does not count."""
    return any(each.use and _kinds_named(each, release) <= {Kind.SOLID} for each in layers)


def _with_likeliest_ground(layers: list[Layer], release: int) -> list[Layer]:
    """Guess the ground from weaker hints. They are used only if no layer is named as ground."""
    why = "No layer is named as ground, and some of its tiles say that they collide."
    likely = [
        each
        for each in layers
        if any(mark_of(tile.properties, tile.role, release) for tile in each.all_tiles)
    ]
    if not likely:
        why = "No layer is named as ground, and its name suggests the main layer."
        likely = [each for each in layers if each.cells and words.MAIN.fullmatch(each.names[-1])]
    return [
        replace(each, use=Use.ON, why=why) if each in likely and not each.use else each
        for each in layers
    ]


def _with_marked_scenery(layer: Layer) -> Layer:
    """Marked ledges and dangers work in scenery too, unless the layer is hidden or has parallax."""
    is_scenery = not layer.use and words.solid_mark(layer.properties) is None
    if is_scenery and layer.is_in_play and Use.MARKED in layer.needs:
        why = "It seems to be scenery, but some things in it are marked as ground or danger."
        return replace(layer, use=Use.MARKED, why=why)
    return layer
