"""What the words that other games use for ground and danger mean."""

import re
from functools import lru_cache

from game.sim.shapes import Kind
from game.tiled.properties import Properties

_WORDS = {
    Kind.DEADLY: "deadly|death|kill|lava",
    Kind.HAZARD: "hazard|spike|damage",
    Kind.ONE_WAY: "oneway|semisolid|jumpthr(u|ough)",
    Kind.SOLID: "solid|colli(sion|der?|dable)(object)?|terrain|ground|platform|walls|floor|slope"
    "|block|brick|pipe|obstacle",
}
_FILLER = r"is|main|static|player|tile|layer|map|zone|area|box(es)?|shape|s|\d|\W"
# A name with any other word, such as "background" or "enemy walls", is not ground.
_KNOWN = re.compile(f"({'|'.join([*_WORDS.values(), _FILLER])})*")
MAIN = re.compile(f"(main|world|level)({_FILLER})*")
LADDER = re.compile(f"(is)?ladder(top|{_FILLER})*")
MARK = re.compile("(is)?(solid|blocked|colli(sion|des?|dable))")


def fits(pattern: re.Pattern[str], name: str) -> bool:
    """Whether the whole name matches. A long one never does, as matching could take for ever."""
    return len(name) < 50 and bool(pattern.fullmatch(name))


@lru_cache(maxsize=4096)
def kind_named(name: str) -> Kind | None:
    """The kind of ground that a name means, if it is made only of known words."""
    if fits(_KNOWN, name):
        return next((kind for kind, words in _WORDS.items() if re.search(words, name)), None)
    return None


@lru_cache(maxsize=4096)
def kind_meant(name: str) -> Kind | None:
    """As `kind_named`, but a word for one-way also counts beside unknown words."""
    if name.startswith("s") and kind_named(name[1:]):
        return None  # "skill" is not a plural s followed by "kill".
    is_one_way = re.search(f"(?<!no)(?<!not)(?<!non)({_WORDS[Kind.ONE_WAY]})", name)
    return kind_named(name) or (Kind.ONE_WAY if is_one_way else None)


@lru_cache(maxsize=4096)
def kind_in_class(written: str) -> Kind | None:
    """A class says what a thing is, so one whole word is enough: "SpikeTrap", but not "Skill"."""
    parts = [each.lower() for each in re.findall("[A-Z]+(?![a-z])|[A-Z]?[a-z]+", written)]
    kinds = set() if re.search(r"\bno[nt]?\b", " ".join(parts)) else set(map(kind_meant, parts))
    return next((kind for kind in (Kind.DEADLY, Kind.HAZARD) if kind in kinds), None)


def is_strange(name: str) -> bool:
    """Whether a name has unknown words, and no word for ground."""
    says_ground = re.search(_WORDS[Kind.SOLID].replace("walls", "wall"), name)
    return not (says_ground or fits(_KNOWN, name))


def solid_mark(own: Properties) -> bool | None:
    """The value of a property such as `collides`, or None. An empty value is true (old maps)."""
    flags = (own[name] == "" or own.flag(name) for name in own if MARK.fullmatch(name))
    return next((flag for flag in flags if flag is not None), None)
