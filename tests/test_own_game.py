"""docs/own-game.md as a reader follows it: the coin game before and after, and the page's lift."""

import re
import sys
from collections import defaultdict
from types import SimpleNamespace

import pygame
import pytest
from pytest import approx

from game.cli import main
from game.paths import ROOT
from tests.maps import write_settings

PAGE = (ROOT / "docs/own-game.md").read_text("utf-8")
LEFT, RIGHT, SPACE, DASH = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_SPACE, pygame.K_x


def programs():
    """The coin game as it is, and after each part of the page."""
    program = (ROOT / "docs/coin_game.py").read_text("utf-8")
    yield program
    for part in PAGE.split("\n### "):
        changes = re.findall(r"(?s)```diff\n(.*?)```", part)
        for change in changes:
            old = re.sub(r"(?m)^\+.*\n|^[ -]", "", change)
            new = re.sub(r"(?m)^-.*\n|^[ +]", "", change)
            assert program.count(old) == 1, change
            program = program.replace(old, new)
        if changes:
            yield program


BEFORE, *_, AFTER = PROGRAMS = list(programs())


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Runs a program beside an exported jump.py. `reader` yields the keys for each frame."""
    settings = write_settings(tmp_path)
    assert (
        main(["export", "--as=pygame", f"--settings={settings}", f"--out={tmp_path}/jump.py"]) == 0
    )
    monkeypatch.syspath_prepend(tmp_path)

    def play(program, reader, rate=60):
        game = SimpleNamespace(beeps=0)
        frames = reader(game)
        held = defaultdict(bool)

        def flip():
            keys = next(frames, None)
            held.clear()
            held.update(dict.fromkeys([pygame.QUIT] if keys is None else keys, True))

        def events():
            return [pygame.Event(pygame.QUIT)] if held[pygame.QUIT] else []

        class Sound(pygame.mixer.Sound):
            def play(self):
                game.beeps += 1

        clock = SimpleNamespace(tick=lambda _: 1000 / rate)
        monkeypatch.setattr(pygame.display, "set_mode", lambda size, *_: pygame.Surface(size))
        monkeypatch.setattr(pygame.display, "flip", flip)
        monkeypatch.setattr(pygame.event, "get", events)
        monkeypatch.setattr(pygame.key, "get_pressed", lambda: held)
        monkeypatch.setattr(pygame.time, "Clock", lambda: clock)
        monkeypatch.setattr(pygame.mixer, "Sound", Sound)
        exec(program, vars(game))

    yield play
    sys.modules.pop("jump", None)


def hold(frames, *keys):
    return [keys] * frames


def drawn(game, colour):
    mask = pygame.mask.from_threshold(game.screen, pygame.Color(colour), (1, 1, 1, 255))
    return sorted(mask.get_bounding_rects(), key=lambda rect: rect.left)


def start_at(game, feet):
    game.player.start = feet
    game.player.respawn()


@pytest.mark.parametrize("program", PROGRAMS, ids=range(len(PROGRAMS)))
def test_coins_walls_enemies_and_the_pit_work_after_each_part(play, program):
    def reader(game):
        player = game.player
        yield from hold(60, LEFT)
        assert game.score == 1
        assert (player.rect.left, player.rect.bottom) == (approx(32, abs=4), 384)
        [enemy] = game.enemies
        for danger in (enemy.rect.centerx, 384), (20 * 32, 440):
            start = player.start
            start_at(game, danger)
            player.start = start
            yield from hold(30)
            assert player.rect.midbottom == start

    play(program, reader)


@pytest.mark.parametrize("which", [0, 1], ids=["sideways", "upward"])
def test_a_platform_carries_the_player_there_and_back(play, which):
    def reader(game):
        platform = game.platforms.sprites()[which].rect
        start_at(game, (platform.centerx, platform.top - 20))
        yield from hold(20)
        across = game.player.rect.centerx - platform.centerx
        for _ in range(260):
            yield ()
            assert game.player.rect.midbottom == (platform.centerx + across, platform.top)
            assert game.player.effects.wide == approx(1, abs=0.1)  # A ride is not a landing.

    play(AFTER, reader)


def test_a_jump_beeps_once_and_has_squash_and_dust(play):
    def reader(game):
        heroes, dust = [], []
        for keys in hold(3) + hold(70, SPACE):
            yield keys
            heroes += [hero.move(-game.offset) for hero in drawn(game, "orange")]
            dust.append(drawn(game, "wheat"))
            assert game.player.rect.size == (24, 32)
        assert game.beeps == 1
        assert heroes[0].size == heroes[-1].size == (24, 32)
        assert min(hero.width for hero in heroes) <= 20
        assert max(hero.width for hero in heroes) >= 28
        assert min(hero.bottom for hero in heroes) == approx(384 - 96, abs=2)
        assert dust[8] and dust[45] and not dust[0] and not dust[-1]

    play(AFTER, reader)


def test_the_camera_looks_ahead_and_stays_in_the_level(play):
    def reader(game):
        assert game.offset == (0, 0)
        start_at(game, (23 * 32, 384))
        yield from hold(30, RIGHT)
        [hero] = drawn(game, "orange")
        assert 300 < hero.centerx < 400

    play(AFTER, reader)


def test_x_dashes_and_the_sprite_faces_that_way(play):
    def reader(game):
        start = game.player.rect.x
        yield from hold(1, LEFT) + hold(14, DASH)
        assert game.player.rect.x < start - 100
        [hero], [eye] = drawn(game, "orange"), drawn(game, "black")
        assert eye.centerx < hero.centerx

    play(AFTER, reader)


@pytest.mark.slow
@pytest.mark.parametrize("rate", [60, 144])
def test_the_two_folders_game_beeps_and_draws_the_lift_under_its_rider(play, rate):
    def reader(game):
        game.world.place((508, 200))
        yield from hold(rate)
        start = game.world.player.x
        for _ in range(20):
            yield ()
            [hero], lift = drawn(game, "orange"), drawn(game, "seagreen")[0]
            assert hero.bottom == approx(lift.top, abs=1)
            assert lift.size == (96, 16)
        assert game.world.player.x > start
        assert game.beeps == 0
        yield from hold(10, SPACE)
        assert game.beeps == 1
        game.world.place((796, 290))
        yield from hold(rate // 2)
        assert game.beeps == 2  # the spring

    [program] = re.findall(r"(?s)```python\n(.*?)```", PAGE)
    play(re.sub(r"from (sim|effects)", r"from game.\1", program), reader, rate)


def test_the_pages_options_turn_the_extra_moves_off(tmp_path, capsys):
    def export(*options):
        assert (
            main(["export", "--as=pygame", f"--settings={write_settings(tmp_path)}", *options]) == 0
        )
        out, err = capsys.readouterr()
        exec(out, names := {})
        return [names[name] for name in ("AIR_JUMPS", "WALL_MOVES", "DASH_DISTANCE")], err

    moves, message = export()
    assert moves == [1, True, 128]
    assert message.endswith(" leaves out dash jumps, the fast fall.\n")
    moves, message = export(*re.search(r"`(--set air_jumps.*?)`", PAGE)[1].split())
    assert moves == [0, False, 0]
    assert message.endswith(" leaves out the fast fall.\n")
