"""Someone in front of the game, who knows it by its pixels and its sounds."""

from functools import cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect

from game.paths import ASSETS
from game.view import art, palette
from game.view.ui import font
from tests.app.driver import Driver
from tests.app.senses.course import BACKDROP, GROUND, LANDMARK

FUR = palette.TAN
SPENT_FUR = palette.FROST  # with no dash left
SCREEN = Rect(0, 0, 960, 540)
FIELD = Rect(0, 36, 960, 444)  # between the prompts, whose keys have the fur's colour
TINT = 12  # The font is not quite white, so letters are a little darker than their colour.
INKS = dict.fromkeys(
    [palette.CREAM, palette.APRICOT, palette.SKY, palette.STEEL, palette.CORAL, palette.INK]
    + [scarf.light for scarf in art.SCARVES.values()]
)


class Words(NamedTuple):
    place: Rect
    colour: str


class Pose(NamedTuple):
    name: str
    facing: int
    frame: int


class Channel:
    """One of the mixer's. What it plays is a sound's name, and never ends by itself."""

    name, volume, looping = "", 1.0, False

    def play(self, name, repeats=0):
        self.name, self.looping = name, repeats < 0

    def set_volume(self, volume):
        self.volume = volume

    def stop(self):
        self.looping = False


class Music(Channel):
    """The mixer's one stream."""

    is_on = False

    def load(self, path):
        self.name = path.stem

    def play(self, loops):
        super().play(self.name, loops)
        self.is_on = True

    def stop(self):
        super().stop()
        self.is_on = False


class Speakers:
    def __init__(self):
        self.channels, self.seconds = [], 0.0
        self.music = Music()

    def find_channel(self):
        self.channels.append(Channel())
        return self.channels[-1]

    def perf_counter(self):
        return self.seconds


class Viewer(Driver):
    def __init__(self, app, boxes, speakers):
        self._boxes, self._speakers = boxes, speakers
        super().__init__(app)

    # Acting

    def wait(self, ticks, each=1):
        for _ in range(ticks // each):
            self._speakers.seconds += each / 60
            super().wait(each, each)

    def film(self, ticks, look):
        """What `look` finds on each of the next frames."""
        return [self.wait(1) or look() for _ in range(ticks)]

    def until(self, claim, each=1):
        for _ in range(600 // each):
            if found := claim():
                return found
            self.wait(each, each)
        raise AssertionError("it did not happen in ten seconds")

    def run_until(self, claim, each=1):
        self.down("RIGHT")
        self.until(claim, each)
        self.up("RIGHT")

    def finish(self):
        self.run_until(lambda: self.screen == "Results", each=5)

    def set_option(self, label, *keys):
        self.tap("ESCAPE")
        self.choose("Options")
        self.select(label)
        self.tap(*keys, "ESCAPE", "ESCAPE")

    def turn_down(self, label):
        self.set_option(label, *["LEFT"] * 25)

    # Hearing

    def heard(self):
        """The volume of each effect that has started since the last call."""
        started = [each for each in self._speakers.channels if not each.looping]
        self._speakers.channels[:] = [each for each in self._speakers.channels if each.looping]
        return {each.name: each.volume for each in started if each.name and each.volume}

    @property
    def loops(self):
        playing = [*self._speakers.channels, self._speakers.music]
        return {each.name: each.volume for each in playing if each.looping}

    @property
    def tune(self):
        """The one that can be heard, whether it loops or not."""
        music = self._speakers.music
        return music.name if music.is_on and music.volume else None

    # Seeing

    def picture(self, within=SCREEN):
        return self.app.window.canvas.subsurface(within.clip(SCREEN))

    def pixels(self, within=SCREEN):
        return pygame.image.tobytes(self.picture(within), "RGB")

    def amount(self, colour, within=SCREEN):
        return _mask(self.picture(within), colour).count()

    def clutter(self, within):
        """How many pixels are neither backdrop nor ground."""
        bare = sum(self.amount(colour, within) for colour in (BACKDROP, GROUND, LANDMARK))
        return within.width * within.height - bare

    def find(self, colour, within=SCREEN):
        """The box around all that has this colour, or None."""
        box = _bounds(_mask(self.picture(within), colour))
        return box and box.move(within.clip(SCREEN).topleft)

    @property
    def hero(self):
        return self.find(FUR, FIELD) or self.find(SPENT_FUR, FIELD)

    @property
    def landmark(self):
        return self.find(LANDMARK)

    def place_of(self, letter):
        """Where a letter of the level's art is on the screen."""
        seen, known = self.landmark, self._boxes["landmark"]
        return self._boxes[letter].move(seen.right - known.right, seen.bottom - known.bottom)

    def pose(self):
        """The frame of the hero's art whose fur is most like the fur on the screen."""
        fur = FUR if self.amount(FUR, FIELD) else SPENT_FUR
        seen = _cropped(_mask(self.picture(FIELD), fur))

        def unlikeness(pose):
            drawn = _poses()[pose]
            return seen.count() + drawn.count() - 2 * seen.overlap_area(drawn, (0, 0))

        return min(_poses(), key=unlikeness)

    def read(self, words, within=SCREEN, inks=INKS):
        """Where these words are written in the game's font, or None."""
        for colour in inks:
            ink = _mask(self.picture(within), colour, TINT)
            for scale in (2, 3, 4, 1):
                if place := _find_letters(ink, words, scale):
                    return Words(place.move(within.clip(SCREEN).topleft), colour)
        return None

    def row_says(self, label, value):
        """Whether `value` is written to the right of `label`."""
        words = self.read(label)
        assert words, f"{label!r} is not on the screen"
        place = words.place
        return bool(self.read(value, Rect(place.right, place.top - 8, 600, place.height + 16)))


def _mask(picture, colour, off=1):
    return pygame.mask.from_threshold(picture, pygame.Color(colour), (off, off, off, 255))


def _bounds(mask):
    parts = mask.get_bounding_rects()
    return parts[0].unionall(parts) if parts else None


def _cropped(mask):
    box = _bounds(mask)
    assert box, "there is nothing to see"
    part = pygame.Mask(box.size)
    part.draw(mask, (-box.x, -box.y))
    return part


@cache
def _poses():
    poses = {}
    for path, facing in product(sorted(ASSETS.glob("sprites/hero_*.png")), (1, -1)):
        for index, frame in enumerate(art.frames(path.stem)):
            fur = _mask(pygame.transform.flip(frame, facing < 0, False), FUR)
            if fur.count():
                poses[Pose(path.stem.removeprefix("hero_"), facing, index)] = _cropped(fur)
    return poses


def _find_letters(ink, words, scale):
    """Rule out every corner from which a dot of the letters has no ink, or a gap has some."""
    letters = _cropped(pygame.mask.from_surface(font.lettering(words, 1)))
    width, height = letters.get_size()
    corners = pygame.Mask(ink.get_size(), fill=True)
    for x, y in product(range(width), range(height)):
        offset = -x * scale, -y * scale
        if letters.get_at((x, y)):
            corners = corners.overlap_mask(ink, offset)
        else:
            corners.erase(ink, offset)
        if y == height - 1 and not corners.overlap(corners, (0, 0)):
            return None
    return Rect(corners.get_bounding_rects()[0].topleft, (width * scale, height * scale))


STILL_CAMERA = {"dead_zone": 200, "look_ahead": 0, "jump_zone": 240, "look_down": 0}
