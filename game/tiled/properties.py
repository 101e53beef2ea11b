"""Custom properties, with names as people write them: `One-Way` and `one_way` are one name.

Every value is text, whatever its type in Tiled. String is the type that Tiled offers first, and
was once the only one, so many maps keep numbers and bools in strings anyway.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from game.sim.errors import UserError
from game.sim.setting import Setting, Value, show

CLASS_PROPERTIES = "type", "class", "kind"  # Some games keep a class in one of these.
TYPES = {bool: "bool", str: "string", float: "float", int: "int"}
_FLAGS = {
    **dict.fromkeys(["true", "yes", "1", "1.0"], True),
    **dict.fromkeys(["false", "no", "0", "0.0"], False),
}


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())


def as_number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None


class Properties(dict[str, str]):
    """A name is found however it is spelled. A later source overrides an earlier one."""

    def __init__(self, *sources: Mapping[str, str]) -> None:
        super().__init__({key(name): value for each in sources for name, value in each.items()})
        self._sources = sources

    def __getitem__(self, name: str) -> str:
        return super().__getitem__(key(name))

    def __contains__(self, name: object) -> bool:
        return super().__contains__(key(str(name)))

    def get(self, name: str, default: str = "") -> str:  # type: ignore[override]
        return super().get(key(name), default)

    def flag(self, name: str) -> bool | None:
        """The property as a bool, or None if it says neither yes nor no."""
        return _FLAGS.get(key(self.get(name)))

    @property
    def flags(self) -> list[str]:
        """The bools that are on."""
        return list(filter(self.flag, self))

    def written(self) -> Iterator[str]:
        """Every key of every source, with those of the overriding sources last."""
        for each in self._sources:
            yield from each.written() if isinstance(each, Properties) else map(key, each)

    def read(self, name: str, about: Setting) -> Value:
        """One value, checked against how it is declared."""
        if name not in self:
            return about.default
        given = self[name]
        wanted = type(about.default)
        value = given if wanted is str else self.flag(name) if wanted is bool else as_number(given)
        if value is None:
            raise UserError(
                f"the property {name} is {show(given)}, but must be of type {TYPES[wanted]}."
                f" In Tiled, remove it and add it again as {TYPES[wanted]}."
            )
        about.check(f"the property {name}", value)
        return wanted(value)
