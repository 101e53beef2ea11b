"""What must be told apart without colour. Contrast is the WCAG ratio of two luminances."""

from itertools import combinations, product
from statistics import mean

import pygame
import pytest

from game.view import art, palette
from game.view.hero import Look, picture_of

SHAPES = ("standard", "nimble", "heavy")


def luminance(colour):
    linear = [((each / 255 + 0.055) / 1.055) ** 2.4 for each in pygame.Color(colour)[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)


def lights(picture):
    """Of each pixel of its art, but for the outline."""
    places = product(*(range(0, side, art.PIXEL) for side in picture.size))
    colours = {place: picture.get_at(place) for place in places}
    outline = pygame.Color(palette.INK)
    return {at: luminance(each) for at, each in colours.items() if each.a and each != outline}


def hero(shape, scarf, tired):
    return lights(picture_of(Look(shape, "fall", 0, scarf, 1, 64, 64, 0, tired, None)))


def share_unlike(one, other, ratio):
    return mean(contrast(one[place], other[place]) >= ratio for place in one.keys() & other.keys())


@pytest.mark.parametrize(("shape", "scarf"), list(product(SHAPES, art.SCARVES)))
def test_a_spent_dash_shows_in_grey_and_leaves_the_hero_bright(shape, scarf):
    fresh, spent = hero(shape, scarf, False), hero(shape, scarf, True)
    assert mean(spent.values()) >= mean(fresh.values())
    assert contrast(mean(spent.values()), luminance(palette.DENIM)) > 4.5  # the night mountains
    assert share_unlike(fresh, spent, 2.5) > 0.08


def test_the_medals_differ_in_grey():
    for one, other in combinations(map(lights, art.frames("icon_medal")), 2):
        assert share_unlike(one, other, 3) > 0.05
