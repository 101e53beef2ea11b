"""What kind of ground a shape is, going by all that the map says about it."""

from typing import NamedTuple

from game.sim.shapes import Kind
from game.tiled import words
from game.tiled.labels import Labels
from game.tiled.names import key

SPECIAL_KINDS = {Kind.ONE_WAY: "one-way", Kind.HAZARD: "a hazard", Kind.DEADLY: "deadly"}


class Meaning(NamedTuple):
    kind: Kind = Kind.SOLID
    is_stated: bool = False  # in this game's own words
    guessed_from: str = ""  # another game's word
    is_marked: bool = False  # as a ledge or a danger, by a class or a bool of its own


def meaning_of(labels: Labels) -> Meaning:
    """What is stated counts first, and then the nearest word."""
    stated = labels.stated_kind
    if stated:
        is_marked = stated in SPECIAL_KINDS and _has_mark(labels)
        return Meaning(stated, is_stated=True, is_marked=is_marked)
    for label in labels.nearest_first:
        hints = [(label.class_name, words.kind_in_class(label.class_name))]
        said = label.class_name, *label.flags, *label.names
        hints += [(word, words.kind_meant(key(word))) for word in said if word]
        for word, kind in hints:
            if kind and kind in SPECIAL_KINDS and not labels.deny(kind):
                return Meaning(kind, guessed_from=word, is_marked=_has_mark(labels))
    return Meaning()


def _has_mark(labels: Labels) -> bool:
    """In scenery, a name is too little."""
    own = labels.item, labels.shape, labels.tile
    marks = (word for each in own for word in (each.role, *each.flags))
    return any(words.kind_meant(each) in SPECIAL_KINDS for each in marks)
