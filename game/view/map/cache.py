"""A cache of pictures that cannot grow without bound."""

from collections.abc import Callable, Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Cache(dict[K, V]):
    """Makes what it lacks, and forgets the oldest once its values weigh more than `budget`."""

    def __init__(
        self, make: Callable[[K], V], budget: int, weight: Callable[[V], int] = lambda _: 1
    ) -> None:
        self._make = make
        self._weight = weight
        self._room = budget

    def __missing__(self, key: K) -> V:
        value = self._make(key)
        self._room -= self._weight(value)
        while self and self._room < 0:
            self._room += self._weight(self.pop(next(iter(self))))
        self[key] = value
        return value
