"""Challenges keep the shipped presets, and no retuning wins a medal or hides one."""

import re
import shutil

import pytest

from assets.studio import summaries
from game import paths
from game.app.play import summary
from game.app.widgets.level_card import medal_icon
from game.cli import main
from game.paths import ROOT
from game.sim import Tuning
from game.storage import places
from game.storage.profile import Profile
from game.view.ui.text import clock
from tests.app.actions import edit, settle, with_ctrl
from tests.app.cards import select_card
from tests.app.panel_rows import go_to_row
from tests.app.small_levels import finish, write_strip
from tests.shipped import stage

GOLD = 3


def retune(settings, lines):
    edit(settings, "[presets.standard]", f"[presets.standard]\n{lines}")


@pytest.fixture
def shipped_game(small_game, tmp_path, monkeypatch):
    """The short maps count as having come with the game."""
    summaries.make(tmp_path)
    monkeypatch.setattr(summary, "STORED", tmp_path / "summaries")
    summary.stored_summary.cache_clear()
    yield
    summary.stored_summary.cache_clear()


@pytest.fixture
def trial(start, tmp_path):
    about = {"shipped_presets": True, "needs": "accel=50", "par": 9.0}
    path = write_strip(tmp_path / "trial.tmx", "S......G", **about)
    return lambda **options: start(level=path, **options)


@pytest.mark.slow
def test_the_tour_the_trials_and_the_finale_are_the_challenges():
    challenges = {name for name in places.shipped_levels() if stage(name).shipped_presets}
    assert challenges == {places.TOUR, places.FINALE, *places.trials()}


def test_a_challenge_leaves_out_the_files_changes_and_says_so(trial, settings):
    assert trial().notices == ""
    retune(settings, "max_speed = 260")
    game = trial()
    assert (game.player.tuning.max_speed, "original moves" in game.notices) == (320, True)
    assert "Gold!" in finish(game)


@pytest.mark.slow
def test_the_commands_play_a_challenge_as_the_game_does(settings, capsys):
    retune(settings, "max_speed = 60")
    check = ["check", "thin-air", "--quick", "--budget=50000", f"--settings={settings}"]
    assert main(check) == 0
    assert "original moves" in capsys.readouterr().err
    assert main([*check, "--set=max_speed=60"]) == 1


def swap(game, settings):
    game.tap("ESCAPE")
    game.choose("nimble", "Resume")
    return 380


def slide(game, settings):
    game.tap("TAB", "RIGHT", "TAB")
    return 330


def save_the_file(game, settings):
    edit(settings, "max_speed = 260", "max_speed = 400")
    settle(game)
    return 400


@pytest.mark.parametrize("act", [swap, slide, save_the_file])
def test_what_is_done_in_a_challenge_applies_lasts_and_wins_nothing(trial, settings, act):
    retune(settings, "max_speed = 260\njump_height = 50")
    game = trial()
    game.hold("RIGHT", 5)
    speed = act(game, settings)
    game.wait(1)
    assert game.player.tuning.max_speed == speed
    game.tap("R")
    assert (game.player.x, game.player.tuning.max_speed) == (16, speed)
    assert game.player.tuning.jump_height > 50
    assert list(finish(game))[:2] == ["Time", "No record"]
    game.app.play(game.play.session.level.path)
    assert game.player.tuning.max_speed == 320


def test_swapping_back_in_a_challenge_can_win_again(trial, settings):
    game = trial()
    swap(game, settings)
    game.tap("ESCAPE")
    game.choose("standard", "Resume")
    assert "Gold!" in finish(game)


@pytest.mark.parametrize("challenge", [False, True])
@pytest.mark.parametrize(
    "row", ["P..G", "P.H.G", "H..G"], ids=["no gate", "a gate on the way", "a gate at the start"]
)
@pytest.mark.parametrize(
    ("overrides", "records"), [({"max_speed": 900}, 0), ({"camera.look_ahead": 0}, 1)]
)
def test_set_bars_the_record_if_it_changes_the_movement(
    start, tmp_path, data_folder, challenge, row, overrides, records
):
    level = write_strip(tmp_path / "strip.tmx", row, shipped_presets=challenge)
    results = finish(start(level=level, overrides=overrides))
    assert ("No record" in results) == (records == 0)
    assert len(Profile(data_folder / "profile.toml").section("records")) == records


def test_set_bars_the_record_even_with_the_saved_preset_held_at_the_goal(trial, data_folder):
    game = trial(overrides={"air_jumps": 1})
    game.tap("TAB")
    game.hold("D", 10)
    game.down("Q")
    game.hold("D", 150, each=10)
    assert game.screen == "Results"
    assert Profile(data_folder / "profile.toml").section("records") == {}


def test_the_panel_tunes_the_gates_preset_without_choosing_it(start, tmp_path):
    level = write_strip(tmp_path / "gate.tmx", "H....G")
    game = start(level=level)
    game.tap("TAB", "TAB", "TAB", "RIGHT")
    assert (game.player.tuning.max_speed, game.unsaved) == (250, ["heavy"])
    assert start(level=level).tuning.name == "standard"


def test_a_slider_says_that_a_gate_sets_its_value(trial):
    game = trial()
    game.tap("TAB")
    assert go_to_row(game, "stop_time").value == "gate: 0.08"
    row = game.select("air_jumps")
    assert (row.value, "gate" in row.help) == ("gate: 0", True)


def test_a_preset_goes_back_to_its_shipped_values_with_undo(start, settings):
    retune(settings, "air_jumps = 0\nstop_time = 0.5")
    game = start()
    game.tap("TAB")
    game.choose("Undo, reset", "Back to the shipped standard")
    assert (game.player.tuning.air_jumps, game.player.tuning.decel) == (1, 2600)
    with_ctrl(game, "Z")
    assert (game.player.tuning.air_jumps, game.player.tuning.decel) == (0, 640)
    with_ctrl(game, "Y")
    game.choose("Save over")
    assert "air_jumps = 1\ndecel = 2600" in settings.read_text()
    assert start().player.tuning == Tuning()


@pytest.mark.parametrize("buttons", [["DELETE"], ["RIGHT", "LEFT"], ["RIGHT", "RIGHT"]])
def test_a_challenge_loses_no_tuning_from_another_level(game, trial, course, tmp_path, buttons):
    game.tap("TAB", "LEFT", "LEFT")
    game.app.play(tmp_path / "trial.tmx", with_panel=True)
    game.tap(*buttons)
    game.app.play(course)
    assert game.player.tuning.max_speed == 300


def test_a_new_preset_from_a_challenge_is_the_one_that_was_played(trial, settings):
    retune(settings, "jump_height = 50")
    game = trial()
    game.tap("TAB", "RIGHT")
    before = game.player.tuning
    game.choose("Save as", "Save")
    game.wait(1)
    assert (game.play.session.preset_in_force, game.player.tuning) == ("standard-2", before)


def test_a_reload_speaks_of_the_gates_preset(trial, settings):
    game = trial(preset="heavy")
    retune(settings, "air_jumps = 2")
    settle(game)
    assert game.notices == "standard: air_jumps 1 → 2\nBut here a gate sets air_jumps."


@pytest.mark.usefixtures("shipped_game")
def test_an_edit_wins_no_medal_and_hides_none(start, settings):
    first = places.find_level("first")
    time = finish(start(level=first))["Time as standard"]
    retune(settings, "max_speed = 900")
    game = start(level=first)
    results = finish(game)
    faster = results["Time as standard"]
    assert (faster[-1], "Gold!" in results, "New best!" in results) == ("*", False, True)
    game.choose("Levels")
    row = select_card(game, "First")
    assert (row.icon, row.time) == (medal_icon(GOLD), time)
    assert row.help.endswith(f"* Other tuning, map or version: {faster[:-1]}")

    edit(settings, "max_speed = 900", "max_speed = 320")
    settle(game)
    assert select_card(game, "First").help == row.help
    settings.write_text("[presets.mine]\naccel = 2001")
    settle(game)
    assert (game.tuning.name, select_card(game, "First").icon) == ("mine", medal_icon(GOLD))


def first_card(start, **options):
    game = start(level=None, **options)
    game.choose("Levels")
    return select_card(game, "First")


@pytest.mark.usefixtures("shipped_game")
@pytest.mark.parametrize(("then", "now", "medal"), [(1.0, 0.01, GOLD), (0.01, 9.0, 1)])
@pytest.mark.parametrize("row", ["P......G", "P.......G"], ids=["same map", "remade"])
@pytest.mark.slow
def test_new_times_neither_take_a_medal_nor_give_one(start, then, now, medal, row):
    first = write_strip(places.find_level("first"), "P......G", par=then, bronze=5.0)
    summaries.make(summary.STORED.parent)
    finish(start(level=first))
    write_strip(first, row, par=now)
    assert first_card(start).icon is medal_icon(medal)


@pytest.mark.usefixtures("shipped_game")
def test_a_preset_named_gates_wins_nothing_for_the_shipped_ones(start, settings):
    settings.write_text(settings.read_text() + "[presets.gates]\nmax_speed = 900\n")
    time = finish(start(level=places.find_level("first"), preset="gates"))["Time as gates"]
    card = first_card(start, preset="standard")
    assert (card.icon, card.time) == (medal_icon(None), "")
    card = first_card(start, preset="gates")
    assert (card.icon, card.time) == (None, time)


@pytest.mark.usefixtures("shipped_game")
def test_a_medal_and_its_time_go_to_the_preset_whose_values_won_it(start, settings):
    settings.write_text(settings.read_text() + '[presets.copy]\nextends = "heavy"\n')
    time = finish(start(level=places.find_level("first"), preset="copy"))["Time as copy"]
    card = first_card(start, preset="heavy")
    assert (card.icon, card.time) == (medal_icon(GOLD), time)


def test_a_medal_on_ones_own_map_is_stored_with_any_saved_tuning(start, settings, tmp_path):
    retune(settings, "max_speed = 400")
    level = write_strip(tmp_path / "my map.tmx", "P..G", par=2.0)
    game = start(level=level)
    finish(game)
    medals = Profile(game.app.profile.path).section("medals")
    assert medals == {f"{level.resolve()} standard": "gold"}


@pytest.mark.usefixtures("shipped_game")
@pytest.mark.parametrize(
    ("row", "about", "wins"),
    [
        ("PG", {"par": 1.0}, False),
        ("P**.G", {"par": 1.0, "gold": 1.05}, False),
        ("P**.G", {"par": 1.0, "title": "First, renamed"}, True),
    ],
    ids=["moved goal", "other times", "only looks"],
)
def test_only_the_shipped_map_with_its_times_wins_its_medal(start, row, about, wins):
    first = write_strip(places.find_level("first"), row, **about)
    results = finish(start(level=first))
    assert ("Gold!" in results) == wins
    assert ("* An edited level wins no medal" in results) != wins
    assert ("An edited level wins no medal" in first_card(start).help) != wins
    write_strip(first, "P**.G", par=1.0)
    assert first_card(start).icon is medal_icon(GOLD if wins else None)


@pytest.mark.usefixtures("shipped_game")
def test_new_looks_are_no_edit_for_a_preset_of_ones_own(start, settings):
    settings.write_text(settings.read_text() + "[presets.mine]\n")
    write_strip(places.find_level("first"), "P**.G", par=1.0, title="First, renamed")
    assert "edited" not in first_card(start, preset="mine").help


@pytest.mark.usefixtures("shipped_game")
def test_a_copy_of_a_level_keeps_its_time_and_medal_to_itself(start):
    first = places.find_level("first")
    copy = write_strip(first.with_name("1-first copy.tmx"), "P**.G", par=1.0, title="Copy")
    places.shipped_levels.cache_clear()
    game = start(level=copy)
    time = finish(game)["Time as standard"]
    game.choose("Levels")
    cards = [select_card(game, title) for title in ("Copy", "First")]
    assert [(card.medal, card.time) for card in cards] == [(GOLD, time), (None, "")]


def as_from_release_3(path, saved_by_4):
    """Release 4 gave these records no medal when it first saved the profile."""
    text = path.read_text("utf-8").replace("format = 4", "format = 3")
    text = re.sub(r"bug_fixes=\d+", "bug_fixes=1", text)
    text = re.sub(r'.* = "gold"\n', "", text)
    if not saved_by_4:
        text = text.replace("format = 3", "format = 2").replace("[medals]", "")
    path.write_text(text, "utf-8")


@pytest.mark.usefixtures("shipped_game")
@pytest.mark.parametrize("saved_by_4", [False, True])
@pytest.mark.parametrize("row", ["P..G", "M..G"], ids=["no gate", "own preset's gate"])
def test_a_map_that_was_added_to_the_levels_has_its_older_medal(start, settings, row, saved_by_4):
    settings.write_text(settings.read_text() + "[presets.mine]\nmax_speed = 400\n")
    own = write_strip(paths.LEVELS / "9-own.tmx", row, par=1.0)
    places.shipped_levels.cache_clear()
    game = start(level=own)
    finish(game)
    as_from_release_3(game.app.profile.path, saved_by_4)
    for now, medal in [(row.replace(".", ".."), None), (row, GOLD)]:
        write_strip(own, now, par=1.0)
        game = start(level=None)
        game.choose("Levels")
        assert select_card(game, "Own").medal == medal


@pytest.mark.parametrize("saved_by_4", [False, True])
def test_a_map_outside_the_levels_has_its_older_medal(trial, saved_by_4):
    game = trial()
    assert game.play.session.next_medal[0] == 1
    finish(game)
    as_from_release_3(game.app.profile.path, saved_by_4)
    assert trial().play.session.next_medal[0] == GOLD


@pytest.mark.slow
def test_a_medal_that_was_won_with_other_tuning_has_a_star(start, data_folder):
    data_folder.mkdir()
    shutil.copy(ROOT / "tests/formats/medals/retuned.toml", data_folder / "profile.toml")
    game = start(level=None)
    game.choose("Levels")
    card = select_card(game, stage("canyon").title)
    assert card.icon is medal_icon(GOLD, False)
    assert card.icon.width > medal_icon(GOLD).width
    assert card.help.count("*") == 1 and "* Other tuning" in card.help


@pytest.mark.parametrize("edited", [False, True])
@pytest.mark.parametrize("release", [1, 2])
@pytest.mark.slow
def test_every_released_time_stays_in_sight(start, settings, data_folder, release, edited):
    samples = ROOT / f"tests/formats/release-{release}"
    data_folder.mkdir()
    shutil.copy(samples / "profile.toml", data_folder)
    shutil.copy(samples / "settings.toml", settings)
    if edited:
        edit(settings, "coyote_time = 0.10", "coyote_time = 0.2")
    game = start(level=None)
    seen = 0
    for name in places.shipped_levels():
        game.choose("Trials" if name in places.trials() else "Levels")
        for key, record in game.app.profile.records(name).items():
            game.app.tuner.swap(key.preset.replace("gates", "standard"))
            card = select_card(game, stage(name).title)
            seen += 1
            assert card.time == clock(record.ticks) + "*"
            assert card.icon is medal_icon(GOLD if release == 2 else None)
        game.tap("ESCAPE")
    assert seen == len(game.app.profile.section("records"))


@pytest.mark.slow
@pytest.mark.parametrize("release", [3, 4])
def test_a_later_time_has_a_star_only_if_its_map_is_retired(start, data_folder, release):
    data_folder.mkdir()
    shutil.copy(ROOT / f"tests/formats/release-{release}/profile.toml", data_folder)
    game = start(level=None)
    for name in places.shipped_levels():
        game.choose("Trials" if name in places.trials() else "Levels")
        for key, record in game.app.profile.records(name).items():
            game.app.tuner.swap(key.preset.replace("gates", "standard"))
            card = select_card(game, stage(name).title)
            star = "" if key.layout == stage(name).level.fingerprint else "*"
            assert (card.time, card.icon) == (clock(record.ticks) + star, medal_icon(GOLD))
        game.tap("ESCAPE")
