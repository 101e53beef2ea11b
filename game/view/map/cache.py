"""A cache of pictures that cannot grow without bound."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Cache(Generic[K, V]):
    """Forgets what was used longest ago once the `weight`s of its values pass `budget`."""

    def __init__(self, make: Callable[[K], V], weight: Callable[[V], int], budget: int) -> None:
        self._make = make
        self._weight = weight
        self._budget = budget
        self._values: OrderedDict[K, V] = OrderedDict()
        self.load = 0

    def __contains__(self, key: K) -> bool:
        return key in self._values

    def __getitem__(self, key: K) -> V:
        if key in self._values:
            self._values.move_to_end(key)
            return self._values[key]
        self[key] = value = self._make(key)
        return value

    def __setitem__(self, key: K, value: V) -> None:
        if key not in self._values:
            self._values[key] = value
            self.load += self._weight(value)
        while self.load > self._budget and len(self._values) > 1:
            self.load -= self._weight(self._values.popitem(last=False)[1])
