"""A map made playable: the level for the rules, together with what draws it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from os import PathLike

from game.sim.choice import Choice
from game.sim.errors import UserError, blame
from game.sim.grid import CELL
from game.sim.hitbox import STEEPEST_FLOOR, GrownShape
from game.sim.level import Level
from game.sim.objects import KINDS, Cracked, Critter, Crumble, Gate, LevelObject, Platform, Refill
from game.sim.setting import settings_of
from game.sim.shapes import Box, Point, Shape
from game.sim.units import HEIGHT, TILE
from game.tiled.model import Layer, Map, MapObject
from game.tiled.normalize.reading import Sources
from game.tiled.objects import links_of, make_object
from game.tiled.parse import load_map
from game.tiled.solids import MAX_SHAPES, colliding_layers, object_shapes, tile_shapes

SPAWN_ROLES = ("spawn", "player")
# A spawn placed by eye may be this far into the ground. On a steep floor it is 10 px in.
_SPAWN_SLACK = 12
_MAY_BE_GROUND = (Platform, Gate, Cracked, Crumble, Refill, Critter)
_MAX_FILED = 2_000_000  # grid cells that the shapes may cover, overlaps counted


@dataclass(frozen=True, eq=False)
class Stage:
    map: Map
    level: Level
    solid: tuple[str, ...]  # the layers that were named from outside
    colliding: list[Layer]
    objects: dict[LevelObject, tuple[MapObject, Layer]]  # what each was made from
    spawn_layer: Layer | None

    @property
    def title(self) -> str:
        return str(self.map.properties.get("title") or self.map.path.stem)

    def check_gates(self, choice: Choice) -> None:
        """A map alone cannot tell whether its gates name presets that exist."""
        for gate in self.level.all(Gate):
            with blame(f"{self.map.path}: {self.objects[gate][0].label} (gate)"):
                choice.under(gate.setting)


def load_stage(
    path: str | PathLike[str], solid: Sequence[str] = (), sources: Sources | None = None
) -> Stage:
    tiled = load_map(path, sources)
    with blame(path):
        return _build(tiled, tuple(solid))


def _build(tiled: Map, solid: tuple[str, ...]) -> Stage:
    colliding = colliding_layers(tiled, solid)
    placed = [(item, layer) for layer in tiled.layers for item in layer.objects]
    by_id = {item.id: item for item, _ in placed}
    objects, linked = {}, set[MapObject]()
    for item, layer in placed:
        if _is_level_object(item, layer in colliding):
            with blame(f"{item.label} ({item.outline.role})"):
                objects[make_object(item, by_id)] = item, layer
                linked.update(links_of(item, by_id).values())

    shapes = list(islice(_ground(tiled, colliding, linked), MAX_SHAPES + 1))
    _check_size(tiled, [shape.box for shape in shapes] + [item.range for item in objects])
    level = Level(tiled.width, tiled.height, shapes, (0.0, 0.0), objects)
    spawns = [(item, layer) for item, layer in placed if item.outline.role in SPAWN_ROLES]
    spawn, spawn_layer = min(spawns, key=lambda each: each[0].id, default=(None, None))
    level.spawn = _place_spawn(level, spawn) if spawn else _leftmost_ground(level)
    return Stage(tiled, level, solid, colliding, objects, spawn_layer)


def _is_level_object(item: MapObject, collides: bool) -> bool:
    own = item.outline
    # Maps for other games often give a plain piece of ground a name such as "platform" or "gate".
    if (kind := KINDS.get(own.role)) in _MAY_BE_GROUND and collides and not item.classed:
        assert kind
        return not own.properties.keys().isdisjoint(kind.links() or settings_of(kind))
    return kind is not None


def _ground(tiled: Map, layers: list[Layer], linked: set[MapObject]) -> Iterator[Shape]:
    for layer in layers:
        yield from tile_shapes(layer, tiled.cell_width)
        for item in layer.objects:
            if (
                item not in linked
                and not _is_level_object(item, True)
                and item.outline.role not in SPAWN_ROLES
            ):
                with blame(item.label):
                    yield from object_shapes(item, layer.properties)


def _check_size(tiled: Map, boxes: list[Box]) -> None:
    filed = sum(
        min(right - left, tiled.width) * min(bottom - top, tiled.height + 4096) / CELL**2
        for left, top, right, bottom in boxes
    )
    if len(boxes) > MAX_SHAPES or filed > _MAX_FILED:
        raise UserError(
            f"too many collision shapes, or too many huge ones. The limit is {MAX_SHAPES:,}."
        )


def _place_spawn(level: Level, spawn: MapObject) -> Point:
    x, y = spawn.box.feet
    if not (0 <= x <= level.width and y - HEIGHT <= level.height):
        raise UserError(f"{spawn.label}: the spawn is outside the map. Move it inside.")
    if place := level.solids.free_place(x, y, _SPAWN_SLACK):
        return place
    raise UserError(
        f"{spawn.label}: the spawn is inside a wall. Move it to where the player, about"
        " two thirds of a tile wide and a tile high, can stand."
    )


def _leftmost_ground(level: Level) -> Point:
    # The top of a room's outer wall is ground too, but only a last resort.
    for highest in (HEIGHT, -TILE):
        for x in range(TILE // 2, int(level.width), TILE // 2):
            column = level.solids.ground.within(Box(x, -TILE, x, level.height))
            for y in sorted(_floors(column, x)):
                if (
                    highest <= y <= level.height
                    and level.solids.is_free(x, y)
                    and level.sensors.is_safe([(x, y)], 0)
                ):
                    return float(x), y
    raise UserError("there is no ground to stand on. Paint some in a layer that collides.")


def _floors(shapes: Iterable[GrownShape], x: float) -> Iterator[float]:
    for shape in shapes:
        if shape.left <= x <= shape.right and abs(shape.slope_at(x)) <= STEEPEST_FLOOR:
            yield shape.surface(x)
