"""A map made playable: the level for the rules, together with what draws it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice, product
from os import PathLike

from game.sim.choice import Choice
from game.sim.errors import UserError, blame
from game.sim.grid import CELL
from game.sim.level import Level
from game.sim.objects import Checkpoint, Gate, LevelObject
from game.sim.player import Player
from game.sim.shapes import Box, Kind, Point, Shape
from game.sim.tuning import Tuning
from game.sim.units import TILE
from game.tiled.guess.ground import with_ground
from game.tiled.guess.releases import RELEASES
from game.tiled.guess.start import (
    free_ground,
    is_clear_choice,
    is_over_pit,
    off_the_roof,
    place_at,
    start_rank,
)
from game.tiled.layers import is_plainly_solid, layer_uses, listed
from game.tiled.model import Layer, Map, MapObject, Use
from game.tiled.notices import MapNotices
from game.tiled.objects import kind_of, links_of, make_object, still_ledge
from game.tiled.parse import collection_paused, load_map
from game.tiled.solids import ROLES, ShapeMaker, as_used
from game.tiled.stand_ins import with_stand_ins
from game.tiled.times import stated_times, time_notices

MAX_SHAPES = 200_000
_MAX_COVERED = 2_000_000  # grid cells that the shapes may cover, overlaps counted
_STATE_THE_START = "To choose it, add one object of class player in Tiled."
_STILL = (
    "a platform with no path is a still ledge. To move it, draw a polyline or polygon,"
    " and choose it in an object property named path."
)
_USE_A_GATE = "it is not used. Give it to an object of class gate that covers the start."
_FLOORED = "no ground: the map's bottom edge is a floor for now. Paint some in a layer named solid."


@dataclass(frozen=True, eq=False)
class Stage:
    map: Map
    level: Level
    solid: tuple[str, ...]  # the layer specs: see layers.py
    uses: dict[Layer, Use]
    passable: list[Layer]  # those that do not collide, but hold something that could collide
    objects: dict[LevelObject, tuple[MapObject, Layer]]  # what each was made from
    spawns: set[MapObject]  # all that could have been the start
    spawn_layer: Layer | None
    why_start: str  # how the start was found
    start_is_guess: bool
    notices: tuple[str, ...]
    no_ground: str  # why there is nothing to stand on, if so
    made_up: str  # why the game had to invent some of the ground, if it did

    @property
    def title(self) -> str:
        return self.map.properties.get("title") or self.map.path.stem

    @property
    def shipped_presets(self) -> bool:
        """Whether the level is a challenge, which plays with the presets as they were shipped."""
        return bool(self.map.properties.flag("shipped_presets"))

    @property
    def is_timed(self) -> bool:
        """Whether the level shows a clock and keeps best times."""
        return not self.map.properties.flag("untimed")

    def times(self, preset_name: str) -> dict[str, float]:
        """The par and medal times that the map states for this preset, in seconds.

        Where the gates decide every preset, the times are those for the first gate's.
        """
        if self.level.first_gate and not self.level.uses_chosen_preset:
            preset_name = self.level.first_gate.setting.preset
        return stated_times(self.map, preset_name)

    @property
    def colliding(self) -> list[Layer]:
        return [layer for layer, use in self.uses.items() if use]

    @property
    def ground_is_guess(self) -> bool:
        """A map with a mood was made for Hangtime, so its ground is never a guess."""
        is_plain = all(is_plainly_solid(each) and not each.guesses for each in self.colliding)
        return "mood" not in self.map.properties and bool(self.passable or not is_plain)

    def require_ground(self) -> None:
        if self.no_ground:
            raise UserError(f"{self.map.path}: {self.no_ground}")


def load_stage(
    path: str | PathLike[str], solid: Sequence[str] = (), choice: Choice | None = None
) -> Stage:
    """Refuses a map whose ground is partly made up, as a command would give a false answer."""
    stage = build_stage(load_map(path), solid, choice)
    if stage.made_up:
        raise UserError(f"{stage.map.path}: {stage.made_up}")
    stage.require_ground()
    return stage


def recorded_stage(
    maps: Sequence[PathLike[str]], solid: Sequence[str], choice: Choice, fingerprint: str
) -> Stage:
    """The level that a replay was made on, if one of the maps gives it. Otherwise the first."""
    for release, path in product(RELEASES, maps):
        stage = build_stage(load_map(path, release=release), solid, choice)
        if stage.level.fingerprint == fingerprint:
            return stage
    return load_stage(maps[0], solid, choice=choice)


def build_stage(tiled: Map, solid: Sequence[str] = (), choice: Choice | None = None) -> Stage:
    """With `choice`, a gate that names an unknown preset is left out, with a notice."""
    with blame(tiled.path), collection_paused():
        tiled = with_ground(tiled)
        wanted = layer_uses(tiled, solid).items()
        uses = {with_stand_ins(each, use, tiled.release): use for each, use in wanted}
        tiled = replace(tiled, layers=list(uses))
        stage = _Builder(tiled, uses, choice, []).build(solid)
        if stage.passable or not stage.no_ground:
            return stage
        floor = Shape.from_box(Box(0, tiled.height, tiled.width, tiled.height + TILE))
        floored = _Builder(tiled, uses, choice, [floor]).build(solid)
        return replace(floored, notices=(_FLOORED, *floored.notices), made_up=stage.no_ground)


class _Builder:
    def __init__(
        self, tiled: Map, uses: dict[Layer, Use], choice: Choice | None, ledges: list[Shape]
    ) -> None:
        self._map = tiled
        self._choice = choice
        self._uses = uses
        self._colliding = [layer for layer, use in uses.items() if use >= Use.ON]
        self._layer_of = {item: layer for layer in tiled.layers for item in layer.objects}
        self._by_id = {item.id: item for item in self._layer_of}
        self._notices = MapNotices()
        self._objects: dict[LevelObject, tuple[MapObject, Layer]] = {}
        self._ledges = ledges  # ground that is in no layer
        self._spawns: dict[MapObject, int] = {}  # with their ranks
        self._not_ground: set[MapObject] = set()

    def build(self, solid: Sequence[str]) -> Stage:
        tiled = self._map
        self._classify_objects()
        shapes = list(islice(self._ground(), MAX_SHAPES + 1))
        _check_size(tiled, [each.box for each in shapes] + [each.range for each in self._objects])
        level = Level(tiled.width, tiled.height, shapes, (0.0, 0.0), self._objects)
        spawn = min(self._spawns, key=lambda each: (self._spawns[each], each.id), default=None)
        start, doubt = self._start(level, spawn)
        level.spawn = start or (tiled.cell_width / 2, tiled.height / 2)
        self._check_checkpoints(level)
        passable = [
            each
            for each in tiled.layers
            if each not in self._colliding and self._has_possible_ground(each)
        ]
        faults = (
            f"{each.fault} {self._how_lost_tiles_show(each)}" for each in tiled.layers if each.fault
        )
        if "preset" in tiled.properties:
            self._notices.add("", "the map's property preset", _USE_A_GATE)
        return Stage(
            tiled,
            level,
            tuple(solid),
            self._uses,
            passable,
            self._objects,
            set(self._spawns),
            self._layer_of[spawn] if spawn else None,
            f"The start is a guess: {doubt}" if doubt else self._stated_start(spawn),
            bool(doubt),
            (*faults, *tiled.notices, *self._notices, *time_notices(tiled, self._choice)),
            self._why_no_ground(level, start, passable),
            next(filter(None, map(_why_made_up, self._colliding)), ""),
        )

    def _check_checkpoints(self, level: Level) -> None:
        player = Player(level.solids, level.sensors, Tuning(), *level.spawn)
        for checkpoint in level.all(Checkpoint):
            if not checkpoint.ground(player):
                self._warn(
                    self._objects[checkpoint][0],
                    "this campfire will not light, as it has no safe ground to respawn on."
                    " Move it over ground that neither moves nor crumbles.",
                )

    def _how_lost_tiles_show(self, layer: Layer) -> str:
        drawn = "plain blocks for now" if _why_made_up(layer) else "drawn as their shapes"
        return f"Such tiles are {drawn if layer in self._colliding else 'left out'}."

    def _warn(self, item: MapObject, problem: str) -> None:
        self._notices.add(self._layer_of[item].label, item.label, problem)

    def _classify_objects(self) -> None:
        # A platform with no path comes last, because it may be the path of another.
        for item in sorted(self._layer_of, key=_is_pathless):
            layer = self._layer_of[item]
            collides = self._uses[layer] >= Use.ON
            kind = kind_of(item, collides)
            if not kind:
                self._note_if_start(item, layer, collides)
            elif not (_is_pathless(item) and item in self._not_ground):
                self._not_ground.add(item)
                with self._notices.leaving_out(layer.label, item.label):
                    self._add_object(item, kind, layer)

    def _note_if_start(self, item: MapObject, layer: Layer, collides: bool) -> None:
        is_classed_as_ground = item.outline.class_name and item.outline.role in ROLES
        rank = start_rank(item, layer, collides)
        # Since release 3, a class such as `solid` beats a name such as "start".
        if rank is not None and not (is_classed_as_ground and self._map.release >= 3):
            self._not_ground.add(item)
            self._spawns[item] = rank

    def _add_object(self, item: MapObject, kind: type[LevelObject], layer: Layer) -> None:
        solids = ShapeMaker(Use.ALL, None, partial(self._notices.add, layer.label))
        if _is_pathless(item):
            self._ledges += still_ledge(item, layer in self._colliding, solids)
            self._warn(item, _STILL)
            return
        links = links_of(item, kind, self._by_id)
        self._not_ground.update(links.values())
        made = make_object(item, kind, links, solids)
        if self._choice and isinstance(made, Gate):
            self._choice.under(made.setting)
        self._objects[made] = item, layer

    def _ground(self) -> Iterator[Shape]:
        for layer, use in self._uses.items():
            if use:
                solids = ShapeMaker(use, layer, partial(self._notices.add, layer.label))
                plain = chain.from_iterable(map(solids.of_object, self._plain_objects(layer)))
                yield from as_used(chain(solids.of_cells(layer, self._map.cell_width), plain), use)
        yield from self._ledges

    def _plain_objects(self, layer: Layer) -> list[MapObject]:
        return [each for each in layer.objects if each not in self._not_ground]

    def _has_possible_ground(self, layer: Layer) -> bool:
        """Whether the layer would add any ground if it collided."""
        plain = self._plain_objects(layer)
        return bool(layer.tiles) or any(len(each.outline.points) > 1 for each in plain)

    def _start(self, level: Level, spawn: MapObject | None) -> tuple[Point | None, str]:
        """Where the player starts, and why that is only a guess, or "" if the map states it."""
        if spawn is None:
            place = free_ground(level)
            if place and self._map.release >= 3:
                place = off_the_roof(level, place)
            return place, f"nothing in the map marks it. {_STATE_THE_START}"
        place = place_at(level, spawn.box.feet)
        if place:
            if level.shapes and is_over_pit(level, place):
                self._warn(
                    spawn,
                    "there is nothing to land on under the spawn. Move it, or switch on the layer"
                    " that it stands on.",
                )
            if is_clear_choice(spawn, self._spawns):
                return place, ""
            return place, f"{spawn.label} is only the likeliest. {_STATE_THE_START}"
        self._warn(
            spawn,
            "the spawn is inside a wall or outside the map, so the start is on free ground nearby."
            " Move it to where the player, two thirds of a tile wide and a tile high, can stand.",
        )
        return free_ground(level, spawn.box.feet), f"there is no room at {spawn.label}."

    def _stated_start(self, spawn: MapObject | None) -> str:
        return f"The start is {spawn.label}, in {self._layer_of[spawn].label}." if spawn else ""

    def _why_no_ground(self, level: Level, start: Point | None, passable: list[Layer]) -> str:
        if not any(self._uses.values()) and (passable or not self._ledges):
            return (
                f"no layer collides. The layers are: {listed(self._map.layers)}.\n"
                "Name one with --solid LAYER, or give it the class solid in Tiled."
            )
        stands = any(each.kind in (Kind.SOLID, Kind.ONE_WAY) for each in level.shapes) or any(
            each.solid_shapes() for each in level.objects
        )
        if start and stands:
            return ""
        return "there is no ground to stand on. Paint some in a solid layer."


def _is_pathless(item: MapObject) -> bool:
    return item.outline.role == "platform" and item.outline.properties.get("path") in ("", "0")


def _why_made_up(layer: Layer) -> str:
    return layer.fault if any(tile.is_unknown for tile in layer.all_tiles) else ""


def _check_size(tiled: Map, boxes: list[Box]) -> None:
    covered = sum(
        min(right - left, tiled.width) * min(bottom - top, tiled.height + 4096) / CELL**2
        for left, top, right, bottom in boxes
    )
    if len(boxes) > MAX_SHAPES or covered > _MAX_COVERED:
        raise UserError(
            f"too many collision shapes, or too many huge ones. The limit is {MAX_SHAPES:,}."
        )
