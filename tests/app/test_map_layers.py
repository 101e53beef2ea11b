"""Choosing in the game which layers of someone else's map collide."""

import json
import os
import shutil
import tomllib
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.paths import LEVELS, ROOT
from game.storage.profile import Profile
from game.view import palette
from tests.maps import ROOM, SPAWN, layer, objects, write_map

CASES = ROOT / "tests" / "cases"
OLDER = ROOT / "tests" / "formats" / "other-game-2"
PILLAR = layer("....1... ....1... ....1... ........", 'name="Pillars"')


def test_the_game_says_what_collides_and_a_replay_keeps_a_switch(start, tmp_path, data_folder):
    lower = layer(ROOM, 'name="Lower" offsety="-1"')
    game = start(level=write_map(tmp_path, layer(ROOM), lower, PILLAR, objects(SPAWN)))
    assert game.notices == "The ground is a guess. See Layers in the pause menu."
    game.tap("ESCAPE")
    game.choose("Layers", "solid", "solid", "Lower", "Pillars", "Play")
    game.hold("RIGHT", 60, each=5)
    assert game.player.x < 128 and game.player.y == 94
    assert game.play.view.stage.solid == ("no:solid", "Lower", "Pillars")
    game.tap("F9")
    [replay] = (data_folder / "replays").iterdir()
    assert main(["replay", str(replay), "--verify"]) == 0


@pytest.mark.parametrize("words", [("Pillars", "Bricks"), ("stone", "lava")])
def test_a_replay_from_before_a_word_counted_plays_the_same(start, tmp_path, data_folder, words):
    tile = '<tile id="0" type="stone"/>'
    path = write_map(tmp_path, layer(ROOM), PILLAR, objects(SPAWN), tiles=tile)
    game = start(level=path)
    game.hold("RIGHT", 60, each=5)
    assert game.player.x > 160
    game.tap("F9")
    path.write_text(path.read_text().replace(*words))
    [replay] = (data_folder / "replays").iterdir()
    assert main(["replay", str(replay), "--verify"]) == 0


def test_a_replay_on_made_up_ground_opens(start, tmp_path, data_folder):
    game = start(level=write_map(tmp_path, layer(" ".join(["." * 8] * 4)), objects(SPAWN)))
    game.hold("RIGHT", 30, each=5)
    game.tap("F9")
    [replay] = (data_folder / "replays").iterdir()
    assert main(["replay", str(replay), "--verify"]) == 0


def test_with_no_layer_recognised_play_asks(start, tmp_path):
    game = start(level=write_map(tmp_path, layer(ROOM, 'name="Tile Layer 1"')))
    assert game.screen == "MapLayersMenu"
    game.choose("Tile Layer 1", "Play")
    game.wait(30, each=5)
    assert (game.screen, game.player.x, game.player.y) == ("Play", 16, 96)


def test_a_saved_map_shows_its_notices_and_may_lose_a_switched_layer(start, tmp_path):
    game = start(level=write_map(tmp_path, layer(ROOM), PILLAR), solid=["Pillars"])
    write_map(tmp_path, layer(ROOM), objects('<object id="7" template="gone.tx"/>'))
    game.wait(60, each=5)
    assert "Reloaded" in game.notices and "object 7 at (0, 0)" in game.notices


def test_a_shipped_level_says_nothing_of_layers(start):
    game = start(level=LEVELS / "1-canyon.tmx")
    game.tap("ESCAPE")
    assert not game.notices and "Layers" not in game.labels


def open_layers(game):
    game.tap("ESCAPE")
    game.choose("Layers")
    return game.app.top


def colliding(game):
    return [each.name for each in game.play.view.stage.colliding]


def pixels_of(game, colour):
    return pygame.mask.from_threshold(game.app.window.canvas, colour, (1, 1, 1)).count()


def test_a_guessed_start_is_told_on_the_screen_and_on_stderr(start, capsys):
    room = CASES / "map-start-on-roof.tmx"
    game = start(level=room)
    assert game.notices == "Ground and start are guesses. See Layers in the pause menu."
    assert "The start is a guess" in capsys.readouterr().err
    open_layers(game)
    assert "nothing in the map marks it" in game.select("Start").help
    main(["simulate", str(room), "--inputs", str(room.with_suffix(".txt"))])
    assert "The start is a guess" in capsys.readouterr().err


def test_layers_says_why_a_door_is_solid_and_can_open_it(start):
    game = start(level=CASES / "map-shapeless-door.tmx")
    assert "guess" in game.notices
    open_layers(game)
    assert "no collision shape" in game.select("Terrain").help
    game.choose("Terrain")
    assert game.select("Terrain").value == "✓ marked"
    game.choose("Play")
    game.hold("RIGHT", 60, each=5)
    assert game.player.x > 200 and game.player.y == 192


def test_the_picture_colours_each_kind_and_follows_a_switch(start):
    game = start(level=CASES / "map-flags-in-scenery-layer.tmx")
    open_layers(game)
    for name, colour in ("background", palette.LEAF), ("extras", palette.GOLD):
        game.select(name)
        before = pixels_of(game, colour)
        while game.select(name).value != "no":
            game.choose(name)
        assert before - pixels_of(game, colour) > 400, name


def test_a_layer_can_be_made_one_way_and_a_replay_keeps_that(start, tmp_path, data_folder):
    shelf = layer("........ 1111.... ........ ........", 'name="Platforms"')
    path = write_map(tmp_path, layer(ROOM), shelf, objects(SPAWN))

    def height_after_a_jump(game):
        game.hold("SPACE", 60, each=5)
        return game.player.y

    game = start(level=path)
    assert height_after_a_jump(game) == 96
    open_layers(game)
    assert "switch to 'one-way'" in game.select("Platforms").help
    game.choose("Platforms")
    game = start(level=path)
    assert height_after_a_jump(game) == 32
    assert game.play.view.stage.solid == ("one-way:Platforms",)
    game.tap("F9")
    [replay] = (data_folder / "replays").iterdir()
    assert main(["replay", str(replay), "--verify"]) == 0


@pytest.mark.parametrize("name", ["background", "extras", "ground"])
def test_each_switch_changes_something_and_is_the_one_that_was_promised(start, name):
    game = start(level=CASES / "map-flags-in-scenery-layer.tmx")
    open_layers(game)
    for _ in range(5):
        before = game.select(name)
        game.choose(name)
        word = game.select(name).value.removeprefix("✓ ")
        assert f"switch to '{word}'" in before.help and word not in before.value


def test_play_asks_when_the_guess_leaves_nothing_under_the_start(start, tmp_path):
    lift = layer("........ ........ ......11 ........", 'name="platform"')
    path = write_map(tmp_path, lift, layer(ROOM, 'name="rocks"'), objects(SPAWN))
    game = start(level=path)
    assert game.screen == "MapLayersMenu"
    game.choose("rocks", "Play")
    assert start(level=path).screen == "Play"


def test_the_line_that_leads_to_layers_is_gone_there(start):
    game = start(level=CASES / "map-start-on-roof.tmx")
    assert "See Layers" in game.notices
    open_layers(game)
    assert not game.notices


def test_remembered_switches_are_told_beside_a_guessed_start(start, tmp_path, monkeypatch):
    path = write_map(tmp_path / "maps", layer(ROOM), PILLAR)
    game = start(level=path)
    open_layers(game)
    game.choose("Pillars")
    monkeypatch.chdir(path.parent)
    game = start(level=Path("..", "maps", path.name))
    assert game.notices.startswith("Your switches are in use. The start is a guess.")


def test_art_that_does_not_collide_has_no_colour_in_the_picture(start, tmp_path):
    path = write_map(tmp_path, layer(ROOM), PILLAR, objects(SPAWN))

    def picture(colour):
        sheet = pygame.Surface((32, 32))
        sheet.fill(colour)
        pygame.image.save(sheet, tmp_path / "t.png")
        canvas = pygame.Surface((560, 264))
        open_layers(start(level=path)).overview.draw(canvas, canvas.get_rect(), None)
        return pygame.Color(canvas.get_at((296, 120)))  # on the pillar

    assert picture("green").hsva[1] < 20
    assert picture("green") != picture("black")


def test_switches_are_remembered_until_they_are_undone(start, tmp_path):
    path = write_map(tmp_path, layer(ROOM), PILLAR, objects(SPAWN))
    saved = path.read_bytes()
    game = start(level=path)
    open_layers(game)
    game.choose("Pillars")
    game = start(level=path)
    assert colliding(game) == ["solid", "Pillars"] and "Your switches" in game.notices
    assert colliding(start(level=write_map(tmp_path / "b", layer(ROOM), PILLAR))) == ["solid"]
    game = start(level=path)
    open_layers(game)
    game.choose("Undo")
    assert colliding(start(level=path)) == ["solid"]
    assert path.read_bytes() == saved


def test_the_command_line_wins_and_is_not_remembered(start, tmp_path):
    more = layer(ROOM, 'name="More"')
    path = write_map(tmp_path, layer(ROOM), PILLAR, more, objects(SPAWN))
    game = start(level=path, solid=["More"])
    open_layers(game)
    game.choose("Pillars")
    assert colliding(game) == ["solid", "Pillars", "More"]
    assert colliding(start(level=path, solid=["no:Pillars"])) == ["solid"]
    assert colliding(start(level=path)) == ["solid", "Pillars"]


def test_a_remembered_layer_may_be_gone(start, tmp_path, data_folder):
    path = write_map(tmp_path, layer(ROOM), PILLAR, objects(SPAWN))
    Profile(data_folder / "profile.toml").remember_layer_specs(
        str(path), ["Old", "no:#9", "Pillars"]
    )
    assert colliding(start(level=path)) == ["solid", "Pillars"]


def test_commands_do_not_follow_the_switches_and_say_so(tmp_path, data_folder, capsys):
    path = write_map(tmp_path, layer(ROOM), PILLAR, objects(SPAWN))
    command = ["simulate", str(path), "--inputs", str(CASES / "map-shapeless-door.txt")]
    main(command)
    before = capsys.readouterr()
    Profile(data_folder / "profile.toml").remember_layer_specs(str(path), ["Pillars"])
    main(command)
    after = capsys.readouterr()
    assert after.out == before.out and "add --solid Pillars" in after.err
    main([*command, "--solid", "Pillars"])
    switched = capsys.readouterr()
    assert switched.out != before.out and "Only play" not in switched.err


def test_a_long_map_has_pages_for_keys_pad_and_mouse(start, tmp_path):
    spawn = objects('<object type="spawn" x="1500" y="48"/>')
    game = start(
        level=write_map(tmp_path, layer([[0] * 200] * 3 + [[1] * 200]), spawn, size=(200, 4))
    )
    screen = open_layers(game)
    assert (screen.overview.page, screen.overview.pages) == (1, 3)
    game.tap("RIGHT")
    assert screen.overview.page == 2 and not pixels_of(game, palette.AQUA)
    game.post(pygame.MOUSEBUTTONDOWN, pos=(900, 200), button=pygame.BUTTON_LEFT)
    game.wait(1)
    assert screen.overview.page == 0
    game.plug()
    game.push(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    assert screen.overview.page == 2
    game.choose("Start")
    assert screen.overview.page == 1 and pixels_of(game, palette.AQUA)


def test_the_last_of_forty_layers_can_be_reached_with_the_mouse(start, tmp_path):
    art = (layer(ROOM, f'name="art {number}"') for number in range(39))
    game = start(level=write_map(tmp_path, layer(ROOM), *art, objects(SPAWN)))
    open_layers(game)
    for _ in range(39):
        game.post(pygame.MOUSEWHEEL, y=-1)
    game.wait(1)
    game.post(pygame.MOUSEBUTTONDOWN, pos=(100, 322), button=pygame.BUTTON_LEFT)
    game.wait(1)
    assert colliding(game) == ["solid", "art 38"]


def test_a_replay_and_a_ghost_of_release_2_keep_its_reading(start, tmp_path, data_folder, capsys):
    """Its player ran through lava in a scenery layer, which now kills. MAP stands for its path."""
    folder = shutil.copytree(OLDER, tmp_path / "older")
    path = folder / "other-game.tmx"
    assert main(["replay", str(folder / "replay.toml"), "--verify"]) == 0
    assert capsys.readouterr().out == "The outcome is the same.\n"

    profile = (folder / "profile.toml").read_text()
    data_folder.mkdir(exist_ok=True)
    (data_folder / "profile.toml").write_text(
        profile.replace("MAP", json.dumps(str(path.resolve()))[1:-1])
    )
    game = start(level=path)
    ghost = game.play.view.ghost
    game.hold("RIGHT", 80)
    assert not game.play.attempt.final
    assert ghost.world.finished and ghost.pair.before.x > 300


@pytest.mark.parametrize(
    ("release", "name"),
    [(3, "class-collision"), (3, "clear-tiles"), (3, "flat-rectangle"), (4, "deadly-name")],
)
def test_a_replay_and_a_ghost_keep_their_releases_reading(
    start, data_folder, capsys, release, name
):
    """Each map has other ground now. In the profile, FOLDER stands for the maps' folder."""
    folder = ROOT / "tests" / "formats" / f"other-game-{release}"
    replay = folder / f"{name}.toml"
    assert main(["replay", str(replay), "--verify"]) == 0
    assert capsys.readouterr().out == "The outcome is the same.\n"

    profile = (folder / "profile.toml").read_text()
    data_folder.mkdir(exist_ok=True)
    (data_folder / "profile.toml").write_text(
        profile.replace("FOLDER/", json.dumps(f"{folder.resolve()}{os.sep}")[1:-1])
    )
    game = start(level=folder / f"{name}.tmx")
    recorded = tomllib.loads(replay.read_text())
    assert game.level.fingerprint != recorded["fingerprint"]
    ghost = game.play.view.ghost
    game.hold("LEFT", recorded["outcome"]["ticks"] + 5)
    assert ghost.world.finished
    assert ghost.pair.before.y == pytest.approx(recorded["outcome"]["y"], abs=15)


def floors(*layers):
    """Each is higher than the one before, so where the player stands tells which one collides."""
    return [layer(ROOM, f'{each} offsety="{-n}"') for n, each in enumerate(layers, 1)]


@pytest.mark.parametrize("has_ids", [True, False], ids=["ids", "no ids"])
@pytest.mark.parametrize("name", ["Rocks", ""])
@pytest.mark.parametrize("added", ["Sky", "Rocks", ""])
def test_a_switch_stays_with_its_layer_when_one_is_added_below(
    start, tmp_path, data_folder, has_ids, name, added
):
    def named(name, number):
        return f'name="{name}"' + f' id="{number}"' * has_ids

    parts = layer(ROOM), *floors(*(named(name, number) for number in (1, 2, 3)))
    path = write_map(tmp_path, *parts)
    # Release 3 stored it so. Opening the map stores it as the Layers screen now does.
    Profile(data_folder / "profile.toml").remember_layer_specs(str(path), ["#3"])
    assert start(level=path).player.y == 92
    write_map(tmp_path, layer(ROOM, named(added, 4) + ' offsety="-9"'), *parts)
    assert start(level=path).player.y == 92


def test_a_switch_does_not_spread_to_a_new_layer_of_the_same_name(start, tmp_path):
    old, new = floors('name="{jump} $x" id="1"', 'name="{jump} $x" id="2"')
    game = start(level=write_map(tmp_path, layer(ROOM), old))
    open_layers(game)
    game.choose("{jump} $x")
    assert start(level=write_map(tmp_path, new, layer(ROOM), old)).player.y == 94
