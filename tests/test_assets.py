import pygame
import pytest

from assets.studio import land, sprites
from game.paths import ASSETS


def content(path):
    if path.suffix != ".png":
        return path.read_text("utf-8")
    return pygame.image.tobytes(pygame.image.load(path), "RGBA")


@pytest.mark.slow
@pytest.mark.parametrize("workshop", [land, sprites])
def test_the_studio_reproduces_the_art(workshop, tmp_path):
    workshop.make(tmp_path)
    made = [path.relative_to(tmp_path) for path in tmp_path.rglob("*.*")]
    assert len(made) > 10
    assert [name for name in made if content(tmp_path / name) != content(ASSETS / name)] == []
