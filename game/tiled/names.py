"""Names as people write them: `One-Way`, `OneWay` and `one_way` are one name."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())


class Properties(Mapping[str, object]):
    """Custom properties, found by any spelling. Of `sources`, the last overrides the first."""

    def __init__(self, *sources: Mapping[str, object]) -> None:
        self._values = {key(name): value for each in sources for name, value in each.items()}

    def __getitem__(self, name: str) -> object:
        return self._values[key(name)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)
