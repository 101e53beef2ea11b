"""A card with a level's picture, and how the player has done on it."""

from dataclasses import dataclass
from functools import cache

import pygame
from pygame import Rect, Surface

from game.app.widgets.menu import Row
from game.storage.medals import Medal
from game.view import art, palette
from game.view.ui import text

EDGE = 2
CAPTION = 48  # two lines under a picture


@dataclass(frozen=True)
class LevelCard(Row):
    """Its icon is that of its medal."""

    verb: str = "play"
    picture: Surface | None = None
    number: str = ""
    medal: Medal | None = None
    time: str = ""
    gems_found: int = 0
    gems: int = 0
    follows_preset: bool = False
    hero: Surface | None = None
    technique: str = ""  # It takes the place of the gems.


@cache
def medal_icon(medal: Medal | None, as_shipped: bool = True) -> Surface:
    icon = art.frames("icon_medal")[medal or 0]
    if as_shipped:
        return icon
    starred = Surface((icon.width + 6, icon.height), pygame.SRCALPHA)
    starred.blit(icon)
    text.write(starred, "*", starred.width + 3, -3, anchor="topright")
    return starred


def draw_frame(canvas: Surface, place: Rect, selected: bool) -> Rect:
    """Returns the room inside it."""
    if selected:
        pygame.draw.rect(canvas, palette.GOLD, place.inflate(8, 8), border_radius=6)
    canvas.fill(palette.INK, place)
    colour = palette.GRAPE if selected else palette.NIGHT
    return canvas.fill(colour, place.inflate(-2 * EDGE, -2 * EDGE))


def draw_card(canvas: Surface, card: LevelCard, place: Rect) -> None:
    top = place.bottom - CAPTION
    if card.picture:
        canvas.blit(card.picture, place)
    label = card.label
    left = place.left + 4
    right = place.right - 4
    if card.hero:  # A trial's course fills its picture, so its number is in the caption.
        label = f"{card.number}. {label}"
        right = text.put(canvas, card.hero, right, top + 24, "bottomright").left
    elif card.number:
        badge = Rect(place.topleft, (text.width_of(card.number) + 12, 22))
        pygame.draw.rect(canvas, palette.INK, badge, border_bottom_right_radius=6)
        text.write(canvas, card.number, *badge.center, anchor="center")
    text.write(canvas, text.fit(label, right - left), left, top - 2, card.colour)
    line = top + 34
    if card.icon:
        left = text.put(canvas, card.icon, left, line, "midleft").right + 2
    left = text.write(canvas, card.time, left, line, palette.APRICOT, "midleft").right
    if card.technique:
        words = text.fit(card.technique, place.right - left - 6)
        text.write(canvas, words, place.right - 2, line, palette.SKY, "midright")
    elif card.gems:
        words = f"{card.gems_found}/{card.gems}"
        colour = palette.GOLD if card.gems_found == card.gems else palette.CREAM
        count = text.write(canvas, words, place.right - 2, line, colour, "midright")
        text.put(canvas, art.frames("icon_gem")[0], count.left, line, "midright")
