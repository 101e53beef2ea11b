"""A whole map as one picture, and pictures as files."""

import io
import math
import sys
import zlib
from array import array
from pathlib import Path

import pygame
from pygame import Surface

from game.sim.errors import UserError
from game.storage.files import AnyPath, check_replaceable, write_atomically
from game.tiled.model import Map
from game.view.map.tile_sprites import PREMULTIPLYING, TileSprites

MAX_PICTURE_PIXELS = 256_000_000
_SIGNATURE = b"Software\0Hangtime"
_PNG_HEADER = 33  # bytes, after which a PNG may hold notes


def map_picture(tiled: Map) -> Surface:
    """The map's own art on a clear background, with no parallax shift."""
    width, height = math.floor(tiled.width + 1e-6), round(tiled.height)
    if width * height > MAX_PICTURE_PIXELS:
        raise UserError(
            f"{tiled.path}: its picture would be {width}x{height}."
            f" The limit is {MAX_PICTURE_PIXELS:,} px."
        )
    picture = Surface((width, height), pygame.SRCALPHA)
    hard = True
    for sprite, x, y in TileSprites(tiled).within(tiled.layers, picture.get_rect()):
        picture.blit(sprite.frames[0], (x, y), None, PREMULTIPLYING)
        hard &= sprite.mask is not None
    return picture if hard else _straightened(picture)


def _straightened(picture: Surface) -> Surface:
    """Divide the alpha out of each colour again, as a PNG file wants it."""
    pixels = array("I", pygame.image.tobytes(picture, "RGBA"))
    straight = {}
    for pixel in set(pixels):
        *colour, alpha = pixel.to_bytes(4, sys.byteorder)
        full = [min(255, round(channel * 255 / alpha)) if alpha else 0 for channel in colour]
        straight[pixel] = int.from_bytes([*full, alpha], sys.byteorder)
    data = array("I", map(straight.__getitem__, pixels)).tobytes()
    return pygame.image.frombytes(data, picture.get_size(), "RGBA")


def check_png_path(path: AnyPath) -> None:
    """Refuse a path at which saving would overwrite a map, or a picture that is not ours."""
    if Path(path).suffix.lower() != ".png":
        raise UserError(f"{path}: the picture's name must end in .png.")
    check_replaceable(path, _SIGNATURE)


def save_png(picture: Surface, path: AnyPath) -> None:
    check_png_path(path)
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    png = file.getvalue()
    note = b"tEXt" + _SIGNATURE
    chunk = len(_SIGNATURE).to_bytes(4) + note + zlib.crc32(note).to_bytes(4)
    write_atomically(path, png[:_PNG_HEADER] + chunk + png[_PNG_HEADER:])
