"""A file that is dropped on the window or the executable, and a level that is sent to a friend."""

import re
import shlex
import shutil

import pygame
import pytest

from game import paths
from game.app import launch
from game.app.screens.saving import SavePreset
from game.cli import main
from game.storage import places
from game.storage.medals import Medal
from tests.app.small_levels import write_strip
from tests.maps import layer, objects, properties, write_course, write_map


def drop(game, *files):
    for file in files:
        game.post(pygame.DROPFILE, file=str(file))
    game.wait(1)


@pytest.fixture
def sent(tmp_path):
    return write_course(tmp_path / "от друга").rename(tmp_path / "от друга/내 level.TMX")


@pytest.fixture
def replay(start, data_folder):
    game = start(preset="heavy")
    game.hold("RIGHT", 10, each=10)
    game.tap("F9")
    [path] = (data_folder / "replays").iterdir()
    return path


@pytest.fixture
def opened(monkeypatch, start):
    """The game that a command line opens."""

    def opened(*words):
        games = []
        monkeypatch.setattr(launch, "run", lambda app: games.append(start(app)))
        assert main(list(map(str, words))) == 0
        return games[0]

    return opened


PLACES = {
    "play": lambda game, replay: None,
    "pause": lambda game, replay: game.tap("ESCAPE"),
    "panel": lambda game, replay: game.tap("TAB"),
    "typing": lambda game, replay: game.app.open(SavePreset(game.app, "standard")),
    "quitting": lambda game, replay: game.app.quit(),
    "replay": drop,
}


@pytest.mark.parametrize("place", PLACES)
def test_a_drop_plays_from_any_screen_and_keeps_the_tuning(replay, game, sent, place, monkeypatch):
    typing = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: typing.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", typing.clear)
    game.app.tuner.change(game.tuning.edited("standard", {"max_speed": 123}))
    for file, screen in (replay, "Playback"), (sent, "Play"):
        PLACES[place](game, replay)
        drop(game, file)
        assert [type(each).__name__ for each in game.app.screens] == [screen]
        assert not typing
    assert game.play.session.level.path == sent
    assert game.play.attempt.preset.value("max_speed") == 123
    assert game.unsaved == ["standard"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("my notes.txt", "hello", "my notes.txt is not a Tiled map"),
        ("cut.tmx", "<map", "cut off"),
        ("other.json", "[1]", "other.json"),
        ("cut.toml", "format = 2", "not a whole replay"),
        ("broken.toml", "= =", "broken.toml"),
        ("moon.toml", "[presets.moon]", "end of your own settings file"),
    ],
)
def test_any_other_file_gets_a_message(game, tmp_path, capsys, name, text, message):
    (file := tmp_path / name).write_text(text)
    game.tap("ESCAPE")
    screens = list(game.app.screens)
    drop(game, file)
    assert message in game.notices
    assert game.app.screens == screens
    assert main([str(file)]) == 2
    assert message in capsys.readouterr().err
    assert file.read_text() == text


def test_a_name_that_pygame_cannot_decode_gets_a_message(game, monkeypatch):
    def get(kind=None, **options):
        if kind == pygame.DROPFILE:
            raise SystemError("returned a result with an exception set")
        return []

    monkeypatch.setattr(pygame.event, "get", get)
    game.wait(1)
    assert "Rename it" in game.notices


def test_of_several_files_the_map_plays(replay, game, opened, sent):
    files = sent.with_name("t.png"), replay, sent, sent.with_name("t.png")
    drop(game, files[0])
    drop(game, *files)
    assert game.play.session.level.path == sent
    assert "t.png" not in game.notices
    assert opened(*files).play.session.level.path == sent


def test_a_replay_has_its_own_tuning_and_leads_to_the_players(replay, opened, settings):
    game = opened(replay, "--settings", settings, "--preset=nimble")
    assert game.play.attempt.preset == game.tuning.saved("heavy")
    game.wait(80, each=10)
    game.choose("Title screen", "Play")
    assert game.play.attempt.preset == game.tuning.saved("nimble")
    assert game.tuning.settings.source == str(settings)


def test_a_replay_opens_with_broken_settings_and_tells_of_a_changed_map(
    replay, opened, settings, course, monkeypatch
):
    monkeypatch.setattr(paths, "SHIPPED_SETTINGS", settings)
    settings.write_text("broken")
    write_course(course.parent, goal_at=30)
    game = opened("replay", replay.rename(replay.with_suffix(".txt")))
    assert game.screen == "Playback"
    assert "has changed" in game.notices
    assert "built-in settings" in game.notices
    assert settings.read_text() == "broken"


def write_moon_level(folder, **own):
    gate = '<object id="1" type="gate" x="48" y="0" width="64" height="272">{}</object>'
    things = objects(
        gate.format(properties(preset="moon")),
        '<object id="2" type="spawn" x="80" y="272"><point/></object>',
        '<object id="3" type="goal" x="320" y="0" width="16" height="272"/>',
    )
    rows = [[0] * 40] * 17 + [[1] * 40] * 3
    return write_map(folder, properties(mood="cave", **own), layer(rows), things, size=(40, 20))


def add_to_settings(text):
    with places.make_settings_file().open("a", encoding="utf-8") as file:
        file.write(text)


def test_the_manuals_steps_bring_a_level_to_a_friend(opened, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "INSTALLED", True)  # as in the executable
    add_to_settings('\n[presets.moon]\nextends = "nimble"\nmax_speed = 411\n')
    level = write_moon_level(tmp_path / "mine", gold_moon=5.0)
    manual = (paths.ROOT / "docs/levels.md").read_text("utf-8")
    monkeypatch.chdir(level.parent)
    assert main(shlex.split(re.search("`hangtime (export .*?)`", manual)[1])) == 0
    folder = shutil.copytree(level.parent, tmp_path / "from a friend")

    monkeypatch.setenv("HANGTIME_DATA", str(tmp_path / "the friend's data"))
    game = opened()
    game.choose("Play")
    game.tap("ESCAPE")
    assert not game.tuning.has("moon")
    add_to_settings((folder / "moon.toml").read_text("utf-8"))
    game.wait(60, each=10)
    game.play.session.swap("moon")
    drop(game, folder / level.name)

    assert game.play.view.stage.notices == ()
    game.hold("RIGHT", 30, each=5)
    assert game.play.gate.preset == "moon"
    assert game.player.vx == 411
    game.hold("RIGHT", 90, each=10)
    assert '= "gold' in (places.data_folder() / "profile.toml").read_text("utf-8")


def test_where_a_gate_decides_the_preset_its_times_count(game, tmp_path):
    drop(game, write_strip(tmp_path / "gated.tmx", "H..G", gold=9.0, gold_heavy=5.0))
    assert game.tuning.name == "standard"
    assert game.play.session.records.times.ticks == {Medal.GOLD: 300}


def test_a_map_property_preset_says_what_to_do(game, tmp_path):
    level = write_course(tmp_path / "other")
    level.write_text(level.read_text().replace("<tileset", properties(preset="heavy") + "<tileset"))
    drop(game, level)
    assert "preset: it is not used" in game.notices
    assert "class gate" in game.notices
