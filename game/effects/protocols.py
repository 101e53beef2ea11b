"""All that the effects read from a game. Any object with these attributes will do.

The rules' own classes have them. Nothing here is ever changed by an effect.
"""

from collections.abc import Sequence
from typing import Protocol

from .units import Point, Sides


class Event(Protocol):
    @property
    def kind(self) -> str: ...  # such as "jump", "land" or "hit"
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


class State(Protocol):
    @property
    def name(self) -> str: ...  # "idle", "run" and "wall_slide" have effects


class Stick(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


class Gravity(Protocol):
    @property
    def rising(self) -> float: ...


class Tuning(Protocol):
    @property
    def max_speed(self) -> float: ...
    @property
    def max_fall_speed(self) -> float: ...
    @property
    def jump_height(self) -> float: ...
    @property
    def gravity(self) -> Gravity: ...


class Player(Protocol):
    tick: int  # goes up by 1 with each step
    x: float  # the middle of its feet
    y: float
    vx: float
    vy: float
    facing: int  # -1 or 1
    wall: int  # the side on which it touches a wall in the air, or 0
    blocked: int  # the side on which a wall stopped it on this tick, or 0

    @property
    def floor(self) -> object: ...  # true on the ground
    @property
    def floor_velocity(self) -> Point: ...  # of a lift that it stands on, or else (0, 0)
    @property
    def starts_dash(self) -> bool: ...  # on the first tick of a dash's motion
    @property
    def is_dead(self) -> bool: ...
    @property
    def state(self) -> State: ...
    @property
    def held(self) -> Stick: ...
    @property
    def tuning(self) -> Tuning: ...
    @property
    def events(self) -> Sequence[Event]: ...  # of this tick


class Level(Protocol):
    width: float
    height: float

    @property
    def player_size(self) -> Point: ...
    def default_preset(self, tile: float) -> "Preset": ...  # only if `Feel` is given a Tuning


class CameraRoom(Protocol):
    """While the player is in its box, the view stays in its box."""

    @property
    def box(self) -> Sides: ...


class CameraHint(Protocol):
    """While the player is in its box, the view moves over."""

    @property
    def box(self) -> Sides: ...
    @property
    def across(self) -> float: ...
    @property
    def down(self) -> float: ...


class CameraTuning(Protocol):
    @property
    def follow_rate(self) -> float: ...
    @property
    def settle_rate(self) -> float: ...
    @property
    def dead_zone(self) -> float: ...
    @property
    def jump_zone(self) -> float: ...
    @property
    def look_ahead(self) -> float: ...
    @property
    def look_down(self) -> float: ...


class Effects(Protocol):
    @property
    def land_shake(self) -> float: ...
    @property
    def hit_shake(self) -> float: ...
    @property
    def dash_shake(self) -> float: ...
    @property
    def shake_time(self) -> float: ...
    @property
    def stretch(self) -> float: ...
    @property
    def squash(self) -> float: ...
    @property
    def dust(self) -> float: ...


class Preset(Protocol):
    @property
    def camera(self) -> CameraTuning: ...
    @property
    def effects(self) -> Effects: ...
