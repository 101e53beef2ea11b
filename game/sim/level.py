"""A level as the rules see it: ground, objects and a place to start. It never changes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Self, TypeVar

from .choice import NO_GATE, Choice
from .errors import UserError
from .fingerprint import fingerprint
from .hitbox import Hitbox
from .objects import Checkpoint, Deadly, Gate, Gem, Goal, Hazard, LevelObject, Spring
from .polygons import merge_boxes
from .preset import Preset
from .sensors import Sensors
from .shapes import PLAYER_SIZE, Box, Kind, Point, Shape, Sides, Size
from .solids import Solids
from .tuning import Tuning
from .units import TILE

T = TypeVar("T", bound=LevelObject)
Legend = Mapping[str, Callable[[Box], Shape | LevelObject]]

# What each letter of `Level.from_rows` makes of its cell. P is the player; . and space are air.
LEGEND: Legend = {
    "#": Shape.from_box,
    "-": partial(Shape.from_box, kind=Kind.ONE_WAY),
    "/": lambda box: Shape.from_box(box)._replace(tops=(box.bottom, box.top)),
    "\\": lambda box: Shape.from_box(box)._replace(tops=(box.top, box.bottom)),
    "S": lambda box: Spring(box, throw=6 * (box.bottom - box.top)),
    **{"x": Hazard, "^": Deadly, "*": Gem, "C": Checkpoint, "G": Goal},
}
_DANGERS = {Kind.HAZARD: Hazard, Kind.DEADLY: Deadly}
# Ground this far above the map's open top is still found.
_HEADROOM = 2048


class Level:
    """`shapes` are the fixed ground (solid or one-way) and the fixed hazards and deadly places."""

    def __init__(
        self,
        width: float,
        height: float,
        shapes: Iterable[Shape | Sides],
        spawn: Point,
        objects: Iterable[LevelObject] = (),
        player_size: tuple[float, float] = PLAYER_SIZE,
    ) -> None:
        self.width = width
        self.height = height
        self.spawn = spawn
        self.player_size = size = Size(*player_size)
        if not (size.width > 0 and size.height > 0):
            raise UserError(f"player_size must be a width and a height above 0, not {player_size}.")
        self.shapes = merge_boxes(s if isinstance(s, Shape) else Shape.from_box(s) for s in shapes)
        for shape in self.shapes:
            shape.box.check()
        self.objects = tuple(objects)
        self._by_class: dict[type, list[LevelObject]] = {}

        self.kill_plane = float(height + size.height)  # Feet below it have left the level.
        limits = Box(0, -_HEADROOM, width, height + _HEADROOM)
        ground = [shape for shape in self.shapes if shape.kind not in _DANGERS]
        dangers = [_DANGERS[s.kind](s.box, outline=(s,)) for s in self.shapes if s.kind in _DANGERS]
        blocks = [
            Hitbox(item, item.solid_shapes(), item.track, size, item.surface_speed)
            for item in self.objects
            if item.solid_shapes()
        ]
        sensors = [
            Hitbox(item, item.touch_shapes(), item.track, size)
            for item in (*dangers, *self.objects)
            if item.touch_shapes()
        ]
        self.solids = Solids.of(ground, blocks, limits, size)
        self.sensors = Sensors(sensors, limits, size)

    @classmethod
    def from_rows(
        cls,
        rows: Sequence[str] | str,
        tile: float = TILE,
        player_size: tuple[float, float] = PLAYER_SIZE,
        legend: Legend | None = None,
    ) -> Self:
        """One letter a tile. `legend` adds letters to LEGEND, or gives them another meaning."""
        rows = rows.splitlines() if isinstance(rows, str) else rows
        makers = {**LEGEND, **(legend or {})}
        parts = []
        spawn = None
        for row, line in enumerate(rows):
            for column, letter in enumerate(line):
                cell = Box(column * tile, row * tile, (column + 1) * tile, (row + 1) * tile)
                if letter in makers:
                    parts.append(makers[letter](cell))
                elif letter == "P":
                    spawn = cell.feet
                elif letter not in ". ":
                    raise UserError(f"row {row + 1}: {letter!r} is not in the legend.")
        if spawn is None:
            raise UserError("the rows have no P, where the player starts.")
        shapes = [part for part in parts if isinstance(part, Shape)]
        objects = [part for part in parts if isinstance(part, LevelObject)]
        return cls(
            max(map(len, rows)) * tile, len(rows) * tile, shapes, spawn, objects, player_size
        )

    @staticmethod
    @cache
    def default_preset(tile: float) -> Preset:
        """The camera and effects for a plain `Tuning`. `Feel` cannot import `Preset` itself."""
        return Preset().scaled(tile)

    @cached_property
    def fingerprint(self) -> str:
        """Changes when the level would play differently, and not when it only looks different."""
        own_size = () if self.player_size == PLAYER_SIZE else self.player_size
        numbers = self.width, self.height, *self.spawn, *own_size
        return fingerprint(numbers, self.shapes, self.objects)

    @cached_property
    def gates_at_start(self) -> list[Gate]:
        touched = self.sensors.touched([self.spawn], 0) if self.all(Gate) else []
        return [each for each in touched if isinstance(each, Gate)]

    @cached_property
    def first_gate(self) -> Gate | None:
        """The gate that the player starts in."""
        return min(self.gates_at_start, key=Gate.rank, default=None)

    def numbered_gates(self, tuning: Tuning) -> Sequence[Gate]:
        """The gates, in the order that `Recording.start_gate` counts them."""
        gates = self.all(Gate)
        return sorted(gates, key=Gate.rank) if tuning.has_fix.object_order else gates

    @cached_property
    def gate_presets(self) -> list[str]:
        return sorted({gate.setting.preset for gate in self.all(Gate)} - {""})

    @cached_property
    def uses_chosen_preset(self) -> bool:
        return not self.first_gate or not all(gate.setting.preset for gate in self.all(Gate))

    def moves_alike(self, one: Choice, other: Choice) -> bool:
        """Whether the player moves the same with either, in every part of this level."""
        if one is other:
            return True
        settings = {gate.setting for gate in self.all(Gate)}
        if not self.first_gate:
            settings.add(NO_GATE)
        return all(one.under(each).tuning == other.under(each).tuning for each in settings)

    def all(self, kind: type[T]) -> Sequence[T]:
        if kind not in self._by_class:
            self._by_class[kind] = [each for each in self.objects if isinstance(each, kind)]
        return self._by_class[kind]  # type: ignore[return-value]

    def movers_near(self, x: float, y: float, across: float, down: float) -> list[Hitbox]:
        """The moving objects that come within about that far of (x, y)."""
        around = Box(x - across, y - down, x + across, y + down)
        hitboxes = self.solids.objects.within(around) + self.sensors.grid.within(around)
        return [each for each in hitboxes if each.track and each.track.speed]
