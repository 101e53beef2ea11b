"""Names as people write them: `One-Way`, `OneWay` and `one_way` are one name."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

CLASS_PROPERTIES = "type", "class", "kind"  # Some games keep a class in one of these.


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())


def class_of(attributes: Mapping[str, Any]) -> str:
    """Tiled 1.9 wrote `class` where other versions write `type`."""
    return str(attributes.get("type") or attributes.get("class") or "")


def role_of(attributes: Mapping[str, Any]) -> str:
    return key(class_of(attributes))


class Properties(Mapping[str, object]):
    """Custom properties, found by any spelling. Of `sources`, the last overrides the first."""

    def __init__(self, *sources: Mapping[str, object]) -> None:
        self._sources = sources
        self._values = {key(name): value for each in sources for name, value in each.items()}

    def __getitem__(self, name: str) -> object:
        return self._values[key(name)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def nearest(self, *names: str) -> str | None:
        """Of several names for one property, the one that counts. In a tie, the later written."""
        keys = {key(name): name for name in names}
        for source in reversed(self._sources):
            if isinstance(source, Properties):
                found = source.nearest(*names)
            else:
                written = [keys[key(name)] for name in source if key(name) in keys]
                found = written[-1] if written else None
            if found:
                return found
        return None
