"""What every level object has in common.

An object never changes. If it needs state, such as "open until tick 500", the world keeps that for
it. So rewind, ghosts and the route search work with any object, and know nothing about it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, NamedTuple, Protocol, dataclass_transform

from ..choice import GateSetting
from ..player import Player
from ..player.character import Character
from ..setting import Checked, T, setting
from ..shapes import Box, Point, Shape, bounds
from ..track import STILL, Track

# Every kind of object, by the class name that it has in Tiled.
KINDS: dict[str, type["LevelObject"]] = {}


class WorldLike(Protocol):
    """The part of `World` that objects use."""

    player: Player
    finished: bool
    gems: frozenset["LevelObject"]
    checkpoint: "LevelObject | None"
    gate: "LevelObject | None"
    touching: Sequence["LevelObject"]
    touched_before: Sequence["LevelObject"]

    @property
    def tick(self) -> int: ...

    def state_of(self, item: "LevelObject") -> Any:
        """At first its `initial_state`. A respawn puts it back as it was at the checkpoint."""

    def set_state(self, item: "LevelObject", state: object) -> None:
        """Use a value that cannot change, such as a number or a tuple."""

    def set_checkpoint(self, item: "LevelObject", respawn: Point) -> None: ...

    def enter_gate(self, item: "LevelObject", setting: GateSetting) -> None: ...


class Link(NamedTuple):
    """The outline of another object in the map."""

    points: Sequence[Point]
    closed: bool = False

    @property
    def box(self) -> Box:
        return bounds(self.points)


def prop(default: T, help: str, unit: str = "", limits: tuple[float, float] = (0, 10_000)) -> T:
    """Declare a property. Loading, checking, the fingerprint and the docs all follow from it."""
    return setting(default, "", help, unit, limits)


def link(help: str) -> Link | None:
    """Declare a property that points to another object in the map."""
    return field(default=None, metadata={"link": help})


@dataclass_transform(
    eq_default=False, kw_only_default=True, frozen_default=True, field_specifiers=(field,)
)
class _Declared(Checked):
    def __init_subclass__(cls) -> None:
        """Every kind is a frozen dataclass, so it needs no decorator of its own."""
        dataclass(frozen=True, eq=False, kw_only=True)(cls)


class LevelObject(_Declared):
    box: Box = field(kw_only=False)  # where it starts, and what is drawn
    outline: tuple[Shape, ...] = ()  # its exact form, if it `has_outline`

    name: ClassVar[str] = ""
    initial_state: ClassVar[object] = None
    has_outline: ClassVar[bool] = False  # False: any form counts as its box
    floats: ClassVar[bool] = False  # A point in the map is its middle, and not its feet.
    hurts: ClassVar[bool] = False  # The player never respawns in it, or waits to land in it.
    lasts: ClassVar[bool] = True  # False: its state soon passes. No search or checkpoint keeps it.
    is_footing: ClassVar[bool] = True  # False: it is solid, but no place to rest between leaps.
    order: ClassVar[int] = 0  # Of objects touched on one tick, the lower acts first.
    # Properties that only change its look, or that its shapes already show.
    not_in_fingerprint: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, abstract: bool = False) -> None:
        """Maps know a subclass by its name in lower case, unless it sets `name`."""
        super().__init_subclass__()
        cls.name = vars(cls).get("name", cls.__name__.lower())
        if not abstract:
            KINDS[cls.name] = cls

    def __post_init__(self) -> None:
        """`box` may be given as anything with four sides, such as a `pygame.Rect`."""
        super().__post_init__()
        given = self.box
        object.__setattr__(self, "box", Box(given.left, given.top, given.right, given.bottom))
        self.box.check()

    @property
    def track(self) -> Track:
        return STILL

    @property
    def surface_speed(self) -> float:
        """How fast its solid top moves to the right. It carries the player, and adds to a jump."""
        return 0.0

    @property
    def range(self) -> Box:
        """All the room that it ever takes up."""
        shapes = [Shape.from_box(self.box), *self.touch_shapes(), *self.solid_shapes()]
        return self.track.range_of(bounds(corner for each in shapes for corner in each.corners))

    def touch_shapes(self) -> Sequence[Shape]:
        """Where the player touches it."""
        return self.outline or [Shape.from_box(self.box)]

    def active_shapes(self) -> Sequence[Shape]:
        """The touch shapes that go into the level's fingerprint."""
        return self.touch_shapes()

    def solid_shapes(self) -> Sequence[Shape]:
        """Where it stops the player."""
        return ()

    def is_solid(self, state: Any) -> bool:
        """Whether its solid shapes count while it has `state`. With no state, they do."""
        return True

    def touch(self, world: WorldLike) -> None:
        """Called on every tick on which the player touches it."""

    def throws(self, player: Character) -> bool:
        """Whether this touch bounces the player. A jump pressed just before then waits for it."""
        return False

    def collide(self, world: WorldLike) -> None:
        """Called on every tick on which the player stands on it, or runs into it."""

    def update(self, world: WorldLike) -> None:
        """Called on every tick for as long as it has state."""

    @classmethod
    def links(cls) -> dict[str, str]:
        return {each.name: each.metadata["link"] for each in fields(cls) if "link" in each.metadata}

    def own_values(self) -> list[object]:
        """Those of its properties that go into the fingerprint."""
        declared = [each.name for each in fields(self) if each.metadata]
        return [getattr(self, name) for name in declared if name not in self.not_in_fingerprint]
