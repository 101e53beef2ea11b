"""Choosing in the game which layers of someone else's map collide."""

import pytest

from game.cli import main
from game.paths import LEVELS
from tests.maps import ROOM, SPAWN, layer, objects, write_map

PILLAR = layer("....1... ....1... ....1... ........", 'name="Pillars"')


def test_the_game_says_what_collides_and_a_replay_keeps_a_switch(start, tmp_path, data_folder):
    lower = layer(ROOM, 'name="Lower" offsety="-1"')
    game = start(level=write_map(tmp_path, layer(ROOM), lower, PILLAR, objects(SPAWN)))
    assert "collide: 'solid'. Not: 'Lower', 'Pillars'" in game.notices
    game.tap("ESCAPE")
    game.choose("Layers", "solid", "Lower", "Pillars", "Play")
    game.hold("RIGHT", 60)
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
    game.hold("RIGHT", 60)
    assert game.player.x > 160
    game.tap("F9")
    path.write_text(path.read_text().replace(*words))
    [replay] = (data_folder / "replays").iterdir()
    assert main(["replay", str(replay), "--verify"]) == 0


def test_a_replay_on_made_up_ground_opens(start, tmp_path, data_folder):
    game = start(level=write_map(tmp_path, layer(" ".join(["." * 8] * 4)), objects(SPAWN)))
    game.hold("RIGHT", 30)
    game.tap("F9")
    [replay] = (data_folder / "replays").iterdir()
    assert main(["replay", str(replay), "--verify"]) == 0


def test_with_no_layer_recognised_play_asks(start, tmp_path):
    game = start(level=write_map(tmp_path, layer(ROOM, 'name="Tile Layer 1"')))
    assert game.screen == "MapLayersMenu"
    game.choose("Tile Layer 1", "Play")
    game.wait(30)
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
