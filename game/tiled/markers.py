"""Objects that lie among another game's ground, but only mark a place such as an exit."""

from game.sim.units import TILE
from game.tiled import words
from game.tiled.art_cover import ArtCover
from game.tiled.labels import Label, Labels
from game.tiled.meanings import meaning_of
from game.tiled.model import Layer, MapObject
from game.tiled.objects import kind_of
from game.tiled.start import start_rank

_LITTLE_ART = 0.25  # of a shape's box
_MUCH_ART = 0.5


def markers_in(layer: Layer, art: ArtCover) -> set[MapObject]:
    """Shapes with a strange name and no art, in a layer whose other shapes lie over art."""
    if "solid" in layer.roles or words.solid_mark(layer.properties):
        return set()
    shapes = [each for each in layer.objects if _is_drawn_area(each)]
    named = [each for each in shapes if _has_strange_name(each)]
    if not named or not any(art.share_of(each.box) > _MUCH_ART for each in shapes):
        return set()
    bare = (each for each in named if _is_bare(each, art))
    return {each for each in bare if not (has_other_job(each, layer) or _has_kind(each, layer))}


def has_other_job(item: MapObject, layer: Layer) -> bool:
    """Whether it is a level object or may be the start, and so no ground."""
    collides = bool(layer.use)
    return bool(kind_of(item, collides)) or start_rank(item, layer, collides) is not None


def _is_drawn_area(item: MapObject) -> bool:
    is_tile = item.tile or item.stand_in
    return not is_tile and item.outline.closed and len(item.outline.points) > 1


def _has_strange_name(item: MapObject) -> bool:
    own = item.outline.properties
    says_ground = words.solid_mark(own) or "friction" in own
    return words.is_strange(item.outline.role) and not says_ground


def _is_bare(item: MapObject, art: ArtCover) -> bool:
    box = item.box
    is_thin = box.bottom - box.top < TILE / 2  # A thin ledge may lie beside its art.
    return not is_thin and art.share_of(box) < _LITTLE_ART


def _has_kind(item: MapObject, layer: Layer) -> bool:
    meaning = meaning_of(Labels(Label.of_layer(layer), Label.of(item.outline)))
    return meaning.is_stated or bool(meaning.guessed_from)
