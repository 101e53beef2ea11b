"""The pictures that a map uses, loaded once each and only when needed."""

import base64
import io
import struct
from functools import cache
from pathlib import Path

import pygame

from game.sim.errors import UserError
from game.tiled.normalize.reading import Sources, colour

MAX_SIDE = 16_384
MAX_PIXELS = 64_000_000  # for all of a map's pictures together

# Where each format states its size: a small file can unpack to a huge picture.
_SIZE_FIELDS = {b"\x89PNG": (">II", 16), b"GIF8": ("<HH", 6), b"BM": ("<ii", 18)}


class Images:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self.get = cache(self._load)
        self._pixels = 0

    def _load(self, source: str, clear_colour: str | None) -> pygame.Surface:
        """The picture with an alpha channel. `source` is a path, or "data:" and base64."""
        embedded = source.startswith("data:")
        name = "an embedded image" if embedded else f"the image {source}"
        try:
            data = base64.b64decode(source[5:]) if embedded else self._sources.read(Path(source))
            for magic, (layout, offset) in _SIZE_FIELDS.items():
                if data.startswith(magic):
                    self._check_size(name, *map(abs, struct.unpack_from(layout, data, offset)))
            loaded = pygame.image.load(io.BytesIO(data), "" if embedded else source)
        except UserError:
            raise
        except (pygame.error, ValueError, struct.error, MemoryError) as error:
            raise UserError(f"{name} cannot be read ({error}). Save it again as a PNG.") from None
        self._check_size(name, *loaded.size)
        self._pixels += loaded.width * loaded.height

        image = pygame.Surface(loaded.size, pygame.SRCALPHA)
        image.blit(loaded, (0, 0))
        if clear_colour:
            key = [round(channel * 255) for channel in colour(clear_colour)]
            clear = pygame.mask.from_threshold(image, key, (1, 1, 1, 255))
            clear.to_surface(image, setcolor=(0, 0, 0, 0), unsetcolor=None)
        return image

    def _check_size(self, name: str, width: int, height: int) -> None:
        if max(width, height) > MAX_SIDE or self._pixels + width * height > MAX_PIXELS:
            raise UserError(
                f"{name} is too large at {width}x{height}. The limit is {MAX_SIDE:,} px a side"
                f" and {MAX_PIXELS:,} px for all of a map's images."
            )
