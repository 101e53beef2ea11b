"""The manual's two games as a learner has them: beside two copied folders, judged by pixels."""

import re
import runpy
import shutil
import sys
from collections import defaultdict
from types import SimpleNamespace

import pygame
import pytest
from pytest import approx

from game.paths import ROOT

HERO = "#2fb8ac"
LEDGE = "#d17f4c"
DUST = "wheat"
RIGHT, SPACE, TAB = pygame.K_RIGHT, pygame.K_SPACE, pygame.K_TAB


def patches(screen, colour):
    mask = pygame.mask.from_threshold(screen, pygame.Color(colour), (1, 1, 1, 255))
    return sorted(mask.get_bounding_rects(), key=lambda rect: rect.topleft)


@pytest.fixture
def film(monkeypatch):
    """Runs a module with stretches of (frames, *keys held), and gives what each frame showed."""

    def film(module, *stretches, rate=60, colours=(HERO, LEDGE)):
        held = [keys for count, *keys in stretches for _ in range(count)]
        frames = []
        screen = pygame.Surface((640, 360))

        def events():
            if len(frames) == len(held) - 1:
                return [pygame.Event(pygame.QUIT)]
            return [pygame.Event(pygame.KEYDOWN, key=TAB)] if TAB in held[len(frames)] else []

        def keys():
            return defaultdict(bool, dict.fromkeys(held[len(frames)], True))

        def look():
            (hero,) = patches(screen, colours[0])
            ledge = patches(screen, colours[1])[0]  # the one furthest left, as a landmark
            frames.append(SimpleNamespace(hero=hero, ledge=ledge, dust=patches(screen, DUST)))

        def set_mode(size, flags):
            assert size == screen.size
            return screen

        monkeypatch.setattr(pygame.display, "set_mode", set_mode)
        monkeypatch.setattr(pygame.display, "flip", look)
        monkeypatch.setattr(pygame.event, "get", events)
        monkeypatch.setattr(pygame.key, "get_pressed", keys)
        monkeypatch.setattr(pygame, "Clock", lambda: SimpleNamespace(tick=lambda _: 1000 / rate))
        runpy.run_module(module)
        return frames

    return film


@pytest.fixture
def copied(request, tmp_path, monkeypatch, film):
    """The same, for a copy of the example in a project that cannot import `game`."""
    source = (ROOT / "docs/example.py").read_text("utf-8")
    copies = {"sim": "movement", "effects": "juice"}
    if page := getattr(request, "param", None):
        [source] = re.findall(r"(?s)```python\n(.*?)```", (ROOT / page).read_text("utf-8"))
        copies = {"sim": "sim", "effects": "effects"}
    for folder, name in copies.items():
        shutil.copytree(ROOT / "game" / folder, tmp_path / name)
        source = source.replace(f"game.{folder}", name)
    (tmp_path / "my_game.py").write_text(source, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)

    def copied(*stretches, **options):
        with monkeypatch.context() as patch:
            for name in [each for each in sys.modules if each.split(".")[0] == "game"]:
                patch.setitem(sys.modules, name, None)
            return film("my_game", *stretches, **options)

    yield copied
    for name in [each for each in sys.modules if each.split(".")[0] in copies.values()]:
        del sys.modules[name]


def rise(frames):
    heights = [each.ledge.top - each.hero.bottom for each in frames]
    return max(heights) - heights[0]


def test_it_runs_in_a_clone(film):
    assert rise(film("docs.example", (3,), (30, SPACE))) == approx(56, abs=1)


@pytest.mark.parametrize("rate", [30, 144])
def test_a_jump_is_half_the_presets_height_at_any_frame_rate(copied, rate):
    assert rise(copied((3,), (rate // 2, SPACE), rate=rate)) == approx(112 / 2, abs=1)


def test_tab_swaps_the_preset(copied):
    assert rise(copied((1, TAB), (45, SPACE))) == approx(160 / 2, abs=1)


def test_a_jump_stretches_and_a_landing_squashes(copied):
    sizes = [each.hero.size for each in copied((3,), (80, SPACE))]
    assert sizes[0] == sizes[-1] == (12, 16)
    assert min(sizes) == (8, 21)
    width, height = max(sizes)
    assert width >= 14 and height <= 14


def test_dust_rises_at_the_feet_and_fades(copied):
    frames = copied((3,), (80, SPACE))
    assert not frames[1].dust and not frames[-1].dust
    for frame in (frames[10], frames[48]):  # after the take-off, and after the landing
        assert frame.dust
        for puff in frame.dust:
            assert pygame.Vector2(puff.center).distance_to(frames[0].hero.midbottom) < 32


@pytest.mark.parametrize(("swaps", "size"), [(0, 4), (2, 10)])
@pytest.mark.slow
def test_a_long_fall_shakes_the_picture_and_it_comes_to_rest(copied, swaps, size):
    frames = copied((swaps, TAB), (15, RIGHT), (30, RIGHT, SPACE), (90,))
    landing = max(range(len(frames)), key=lambda index: frames[index].hero.width)
    tops = [each.ledge.top for each in frames[landing - 2 :]]
    # Following is smooth, so only a shake changes the speed of the picture at once.
    jolts = [abs(a - 2 * b + c) for a, b, c in zip(tops, tops[1:], tops[2:], strict=False)]
    assert size <= max(jolts) <= 4 * size
    assert max(jolts[14:]) <= 2


@pytest.mark.slow
def test_the_camera_follows_and_looks_ahead(copied):
    frames = copied((200, RIGHT))
    assert frames[0].ledge.left - frames[160].ledge.left > 100
    assert 240 < frames[-1].hero.centerx < 320


@pytest.mark.parametrize("copied", ["docs/own-game.md"], indirect=True)
def test_the_pages_game_squashes_its_sprite_on_its_own_rects(copied):
    frames = copied((3,), (60, SPACE), colours=("orange", "sienna"))
    sizes = [each.hero.size for each in frames]
    assert sizes[0] == (24, 32)
    assert min(sizes)[0] <= 18 and min(sizes)[1] >= 40
    assert max(sizes)[0] >= 28 and max(sizes)[1] <= 28
    assert {each.hero.bottom for each in frames[52:]} == {320}  # Its feet stay on the ground.
    assert min(each.hero.bottom for each in frames) == approx(320 - 100, abs=1)
    assert any(each.dust for each in frames)
