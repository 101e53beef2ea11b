"""The two corners of the screen: the counters, and the preset with the moves that it lacks."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.sim.choice import GateSetting
from game.sim.objects import Gem, Goal
from game.sim.preset import Preset
from game.sim.units import TICK_RATE
from game.sim.world import World
from game.view import art, palette
from game.view.ui import text

_HEIGHT = 28
_GAP = 14
# The settings that take a whole move away at 0. Each has an icon named after it.
_MOVES = ("air_jumps", "dash_distance", "air_dashes", "dash_jump_speed", "wall_moves")


class Counter(NamedTuple):
    icon: Surface | None
    words: str
    colour: str = palette.CREAM


def clock_counter(world: World, counts: bool = True) -> Counter:
    """The clock is dim unless the run `counts` for a record."""
    colour = palette.CREAM if counts else palette.STEEL
    return Counter(art.frames("icon_clock")[0], text.clock(world.clock), colour)


def usual_counters(world: World, is_timed: bool, counts: bool = True) -> list[Counter]:
    counters = [clock_counter(world, counts)] if is_timed and world.level.all(Goal) else []
    gems = len(world.level.all(Gem))
    if gems:
        counters.append(Counter(art.frames("icon_gem")[0], f"{len(world.gems)}/{gems}"))
    if world.deaths:
        counters.append(Counter(art.frames("icon_skull")[0], str(world.deaths)))
    return counters


def lead_counter(ticks: int, ghost: str) -> Counter:
    word, colour = ("behind", palette.CORAL) if ticks < 0 else ("ahead of", palette.AQUA)
    return Counter(None, f"{abs(ticks) / TICK_RATE:.2f} s {word} {ghost}", colour)


def counters_picture(counters: Sequence[Counter]) -> Surface:
    batch = []
    x = 0
    for icon, words, colour in counters:
        if icon:
            batch.append((icon, (x, (_HEIGHT - icon.height) // 2 - 1)))
            x += icon.width + 4
        # The width of zeros, so that nothing shifts as the digits change.
        end = x + text.width_of(words.translate(_AS_ZEROS))
        # Letter by letter, since the time is a new text on every tick but its digits are not.
        for letter in words:
            batch.append((text.label(letter, colour), (x, 0)))
            x += text.width_of(letter)
        x = end + _GAP
    picture = Surface((x, _HEIGHT), pygame.SRCALPHA)
    picture.fblits(batch)
    return picture


_AS_ZEROS = str.maketrans("123456789", "0" * 9)


def preset_picture(caption: str, preset: Preset, gate: GateSetting) -> Surface:
    lost = [key for key in _MOVES if key in dict(gate.changes) and not preset.values[key]]
    icons = [art.frames(f"icon_no_{key}")[0] for key in lost]
    name = text.label(text.fit(caption, 200), art.SCARVES[preset.effects.scarf].light)
    return text.in_a_row((*icons, name), _HEIGHT, 4)
