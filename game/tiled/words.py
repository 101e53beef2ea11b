"""What the words that other games use for ground and danger mean. All names are keys."""

import re
from collections.abc import Mapping
from functools import lru_cache

from game.sim.shapes import Kind
from game.tiled.properties import as_flag

_WORDS = {
    Kind.DEADLY: "deadly|death|kill|lava",
    Kind.HAZARD: "hazard|spike|damage",
    Kind.ONE_WAY: "oneway|semisolid|jumpthr(u|ough)",
    Kind.SOLID: "solid|colli(sion|der?|dable)(object)?|terrain|ground|platform|walls|floor|slope"
    "|block|brick|pipe|obstacle",
}
_FILLER = r"is|main|static|player|tile|layer|map|zone|area|box(es)?|shape|s|\d|\W"
# Any other word, as in "background" or "enemy walls", makes it something else.
_KNOWN = re.compile(f"({'|'.join([*_WORDS.values(), _FILLER])})*")
_MAIN = re.compile(f"(main|world|level)({_FILLER})*")
_MARK = re.compile("(is)?(solid|blocked|colli(sion|des?|dable))")


@lru_cache(maxsize=4096)
def kind_named(name: str) -> Kind | None:
    if len(name) < 50 and _KNOWN.fullmatch(name):
        return next((kind for kind, words in _WORDS.items() if re.search(words, name)), None)
    return None


def special_kind(name: str) -> Kind | None:
    """Any but plain ground."""
    return None if (kind := kind_named(name)) is Kind.SOLID else kind


def is_main(name: str) -> bool:
    return bool(_MAIN.fullmatch(name))


def solid_mark(own: Mapping[str, object]) -> bool | None:
    """What a property such as `collides` says. An empty one is how old maps say yes."""
    flags = (value == "" or as_flag(value) for name, value in own.items() if _MARK.fullmatch(name))
    return next((flag for flag in flags if isinstance(flag, bool)), None)
