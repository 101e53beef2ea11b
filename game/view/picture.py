"""A whole map as one picture, and pictures as files."""

import io
import math
from pathlib import Path

import pygame
from pygame import Surface

from game.errors import UserError
from game.storage.files import write_atomically
from game.tiled.model import Map
from game.view.stamps import Stamper

MAX_PICTURE_PIXELS = 256_000_000


def map_picture(tiled: Map) -> Surface:
    """The map's own art on a clear background, with no parallax shift."""
    width, height = math.floor(tiled.width + 1e-6), round(tiled.height)
    if width * height > MAX_PICTURE_PIXELS:
        raise UserError(
            f"{tiled.path}: its picture would be {width}x{height}."
            f" The limit is {MAX_PICTURE_PIXELS:,} px."
        )
    picture = Surface((width, height), pygame.SRCALPHA)
    stamper = Stamper(tiled)
    for layer in tiled.layers:
        if layer.opacity:
            for sprite, x, y in stamper.within(layer, picture.get_rect()):
                picture.blit(sprite.at(0), (x, y))
    return picture


def save_png(picture: Surface, path: Path) -> None:
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    write_atomically(path, file.getvalue())
