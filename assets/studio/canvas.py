"""Turning text and surfaces into the PNG files under assets/."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import pygame

ASSETS = Path(__file__).resolve().parent.parent


def blank(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((width, height), pygame.SRCALPHA)


def from_text(art: str, inks: Mapping[str, str]) -> pygame.Surface:
    """One character a pixel, one word a row; "." is clear."""
    rows = art.split()
    picture = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                picture.set_at((x, y), inks[letter])
    return picture


def strip(frames: Sequence[pygame.Surface]) -> pygame.Surface:
    """Frames of one size, side by side."""
    width, height = frames[0].get_size()
    sheet = blank(width * len(frames), height)
    sheet.blits([(frame, (index * width, 0)) for index, frame in enumerate(frames)])
    return sheet


def save(picture: pygame.Surface, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)
