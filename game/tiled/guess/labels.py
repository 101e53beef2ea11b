"""What kind of ground a shape is, from its own labels and those of its tile and layer."""

from typing import NamedTuple

from game.sim.shapes import Kind
from game.tiled.guess import words
from game.tiled.model import Layer, Outline, Tile
from game.tiled.properties import CLASS_PROPERTIES, Properties, key
from game.tiled.solids import KINDS, ROLES, kind_of_outline

SPECIAL_KINDS = {Kind.ONE_WAY: "one-way", Kind.HAZARD: "a hazard", Kind.DEADLY: "deadly"}


class Label(NamedTuple):
    """All the words that an object, a shape, a tile or a layer carries."""

    class_name: str = ""  # as it was written
    names: tuple[str, ...] = ()  # normalised classes or names, the most specific first
    properties: Properties = Properties()


NO_LABEL = Label()
# Most specific first: the labels of the object, the collision shape, its tile and its layer.
Labels = tuple[Label, Label, Label, Label]


class Meaning(NamedTuple):
    kind: Kind = Kind.SOLID
    is_stated: bool = False  # The map says so in Hangtime's own words, such as `deadly`.
    guessed_from: str = ""  # the other game's word, such as "lava", if it is a guess
    is_ladder: bool = False


def label_of(owner: Tile | Outline) -> Label:
    classes = owner.class_name, *map(owner.properties.get, CLASS_PROPERTIES)
    class_name = next(filter(None, classes), "")
    names = owner.names if isinstance(owner, Outline) else (owner.role,)
    return Label(class_name, names, owner.properties)


def label_of_layer(layer: Layer) -> Label:
    """A layer's class and bool properties are defaults, which its contents can override."""
    classes = dict.fromkeys(KINDS.keys() & layer.roles, "true")
    # A layer named "Lava" is not deadly if its bool `lava` is false.
    names = (each for each in layer.names + layer.roles if each not in layer.properties)
    return Label("", tuple(names)[::-1], Properties(classes, layer.properties))


def mark_of(own: Properties, role: str, release: int) -> bool | None:
    """Whether a tile or a layer says that it collides, by a property or else by its class."""
    mark = words.solid_mark(own)
    if mark is None and release >= 4 and words.MARK.fullmatch(role):
        return True
    return mark


def meaning_of(labels: Labels) -> Meaning:
    """Hangtime's own words count first. After them, the first label with a known word counts."""
    merged = Properties(*(each.properties for each in reversed(labels)))
    roles = (key(each.class_name) for each in labels)
    role = next((each for each in roles if each in ROLES), "")
    stated = kind_of_outline(role, merged)
    if role or stated is not Kind.SOLID:
        return Meaning(stated, is_stated=True)
    is_ladder = False
    for class_name, names, own in labels:
        own_words = class_name, *own.flags, *names
        is_ladder |= any(words.fits(words.LADDER, key(word)) for word in own_words)
        hints = [(class_name, words.kind_in_class(class_name))]
        hints += [(word, words.kind_meant(key(word))) for word in own_words]
        for word, kind in hints:
            if kind in SPECIAL_KINDS and merged.flag(kind) is not False:
                return Meaning(kind, guessed_from=word)
    return Meaning(is_ladder=is_ladder and merged.flag(Kind.ONE_WAY) is not False)


def has_mark(labels: Labels) -> bool:
    """Whether a class or a bool marks the shape as a ledge or a danger. A name does not count."""
    marks = (word for each in labels[:-1] for word in (each.class_name, *each.properties.flags))
    return any(words.kind_meant(key(each)) in SPECIAL_KINDS for each in marks)


def kind_by_names(labels: Labels) -> Kind:
    """In place of `meaning_of`, for release 2, in which names beat classes."""
    item, shape, tile, layer = labels
    roles = _roles(*item.names, *shape.names, *(() if "solid" in shape.names else tile.names))
    flags = [_with_flags(layer, *layer.names), *map(_with_flags, (item, tile, shape))]
    return kind_of_outline(roles[0] if roles else "", Properties(*flags))


def _roles(*names: str) -> list[str]:
    return [key(kind) for kind in map(words.kind_named, names) if kind in SPECIAL_KINDS]


def _with_flags(label: Label, *names: str) -> Properties:
    own = label.properties
    return Properties(dict.fromkeys(_roles(*names, *own.flags), "true"), own)
