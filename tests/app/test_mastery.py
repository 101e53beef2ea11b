"""Retries, gates, medals, trials, the tour and the ending, through the real screens."""

import pytest

from game.app import launch
from game.cli import main
from game.storage import places
from game.storage.profile import Profile
from game.storage.records import Finish
from game.view.ui.text import clock
from tests.app.actions import HALF_A_SECOND, edit
from tests.app.small_levels import finish, rows, write_strip


@pytest.fixture
def strip(start, tmp_path):
    return lambda row, **about: start(level=write_strip(tmp_path / "strip.tmx", row, **about))


def world(game):
    return game.play.attempt.world


# The restart button


def test_a_tap_goes_back_to_the_campfire_and_the_run_goes_on(strip):
    game = strip("P.C*........G")
    game.hold("RIGHT", 40, each=5)
    game.hold("R", 5)
    game.wait(30, each=5)
    assert (game.player.x, len(world(game).gems), world(game).clock) == (80, 1, 75)
    results = finish(game)
    assert results["Deaths"] == "1" and "New best!" in results


def test_a_hold_starts_over_once_and_letting_go_does_no_more(strip):
    game = strip("P.C*..................G")
    game.hold("RIGHT", 40, each=5)
    game.down("R")
    game.wait(40, each=5)
    assert (game.player.x, world(game).gems, world(game).clock) == (16, frozenset(), 0)
    game.hold("RIGHT", 50, each=5)
    game.up("R")
    game.wait(5)
    assert (world(game).clock, world(game).deaths) == (55, 0)


def test_a_tap_before_the_first_move_costs_nothing(strip):
    game = strip("P..G")
    game.tap("R")
    game.wait(5)
    assert (world(game).clock, world(game).deaths) == (0, 0)


def test_a_hold_that_a_pause_cuts_short_is_no_tap(strip):
    game = strip("P........G")
    game.hold("RIGHT", 10)
    game.down("R")
    game.wait(5)
    game.tap("ESCAPE")
    game.up("R")
    game.choose("Resume")
    game.wait(5)
    assert world(game).deaths == 0


def test_the_pause_menu_restarts_without_a_hold(strip):
    game = strip("P.C......G")
    game.hold("RIGHT", 30, each=5)
    game.tap("ESCAPE")
    game.choose("Restart")
    assert (game.screen, game.player.x, world(game).clock) == ("Play", 16, 0)


# Trials


def test_a_death_in_a_trial_starts_it_over_within_a_third_of_a_second(strip):
    game = strip("N.^.G", needs="accel=50")
    game.hold("RIGHT", 12)
    assert game.player.is_dead
    game.wait(20)
    assert (game.player.x, world(game).clock, world(game).deaths) == (16, 0, 0)
    assert game.player.tuning.max_speed == 380


def test_a_tap_starts_a_trial_over(strip):
    game = strip("N........G", needs="accel=50")
    game.hold("RIGHT", 12)
    game.tap("R")
    assert (game.player.x, world(game).clock) == (16, 0)


def test_a_fall_after_a_trials_goal_does_not_take_the_results_away(strip):
    game = strip("N..G_", needs="accel=50")
    game.hold("RIGHT", 20)
    game.wait(100, each=10)
    assert game.screen == "Results" and "New best!" in rows(game)


def test_a_trial_has_one_record_whatever_preset_is_chosen(start, tmp_path):
    trial = write_strip(tmp_path / "trial.tmx", "N..G", needs="accel=50")
    first = finish(start(level=trial))
    assert finish(start(level=trial, preset="heavy"))["Best"] == first["Time"]


def test_two_copies_keep_each_others_gems(data_folder):
    one, other = (Profile(data_folder / "profile.toml") for _ in range(2))
    one.add_finish("first", Finish(100, 5))
    other.add_finish("first", Finish(200, 1))
    assert Profile(one.path).finish("first") == Finish(200, 5)


# Gates


def test_a_swap_in_a_gates_stretch_works_at_once_and_bars_the_record_until_a_restart(strip):
    game = strip("H............G")
    game.hold("RIGHT", 10)
    game.tap("ESCAPE")
    assert game.playing_card == "heavy"
    game.choose("nimble")
    assert game.playing_card == "nimble"
    restart = game.select("Restart")
    assert (restart.label, "cannot set a record" in restart.help) == ("Restart as heavy", True)
    game.choose("Resume")
    assert game.player.tuning.max_speed == 380
    assert finish(game)["No record"] == "you swapped the gate's hero"
    game.choose("Play again")
    assert game.player.tuning.max_speed == 240
    assert "New best!" in finish(game)


def test_picking_the_preset_that_is_already_in_force_costs_no_record(strip):
    game = strip("P.....H...G")
    game.hold("RIGHT", 10)
    game.tap("ESCAPE")
    game.choose("standard", "Resume")
    assert "New best!" in finish(game)


def test_retuning_heavy_retunes_its_rooms_at_once(strip, settings):
    game = strip("PH........G")
    game.hold("RIGHT", 20)
    edit(settings, "max_speed = 240", "max_speed = 200")
    game.wait(HALF_A_SECOND, each=5)
    assert game.player.tuning.max_speed == 200
    assert finish(game)["No record"] == "the tuning changed on the way"


def test_a_gate_whose_preset_is_deleted_gives_the_chosen_one(strip, settings):
    plain = settings.read_text()
    settings.write_text(plain + "[presets.mine]\nmax_speed = 200\n")
    game = strip("P..M...G")
    settings.write_text(plain)
    game.wait(HALF_A_SECOND, each=5)
    assert "Deleted: mine" in game.notices
    game.hold("R", 40, each=5)
    game.hold("RIGHT", 30, each=5)
    game.tap("ESCAPE", "ESCAPE", "TAB", "TAB")
    assert (game.play.gate.preset, game.player.tuning.max_speed) == ("mine", 320)


def test_a_map_saved_with_a_bad_gate_is_a_notice(strip, tmp_path):
    game = strip("PH..G")
    edit(tmp_path / "strip.tmx", "heavy", "hevy")
    game.wait(HALF_A_SECOND, each=5)
    assert "object 2" in game.notices and "'hevy'" in game.notices
    assert "New best!" in finish(game)


def test_a_map_saved_in_a_gates_stretch_keeps_that_gate_in_force(strip, tmp_path, data_folder):
    game = strip("PH..........G")
    game.hold("RIGHT", 40, each=5)
    write_strip(tmp_path / "strip.tmx", "PH............G")
    game.wait(HALF_A_SECOND, each=5)
    assert "Reloaded" in game.notices and game.player.x > 100
    assert game.player.tuning.max_speed == 240
    finish(game)
    game.tap("F9")
    assert main(["replay", str(*data_folder.glob("replays/*.toml")), "--verify"]) == 0


@pytest.mark.parametrize("overrides", [{}, {"accel": 300}], ids=["as saved", "with --set"])
def test_a_replay_through_gates_plays_the_same_after_the_settings_change(
    start, settings, tmp_path, data_folder, overrides
):
    edit(settings, "max_speed = 240", "max_speed = 200")
    level = write_strip(tmp_path / "strip.tmx", "P.H...C....N...O..H..G")
    game = start(level=level, overrides=overrides)
    game.hold("RIGHT", 80, each=5)
    game.tap("ESCAPE")
    game.choose("nimble", "Resume")
    game.hold("RIGHT", 10)
    game.tap("R")
    edit(settings, "max_speed = 200", "max_speed = 280")
    finish(game)
    game.tap("F9")
    [path] = (data_folder / "replays").iterdir()
    edit(settings, "max_speed = 280", "max_speed = 100")
    assert main(["replay", str(path), "--verify"]) == 0

    viewer = start(launch.build(settings, level=path))
    viewer.wait(400, each=10)
    shown, played = viewer.play.attempt.final, game.play.attempt.final
    assert (shown.tick, shown.player.x, shown.deaths) == (played.tick, played.player.x, 1)


def test_a_ghost_runs_through_gates_with_its_own_presets(strip, settings, data_folder):
    edit(settings, "max_speed = 240", "max_speed = 150")
    game = strip("H....N....G")
    finish(game)
    ticks = game.play.attempt.final.clock

    edit(settings, "[presets.standard]", "[presets.standard]\naccel = 900")
    game = strip("H....N....G")
    ghost = game.play.view.ghost
    game.hold("LEFT", ticks - 1)
    assert not ghost.world.finished
    game.wait(1)
    assert ghost.world.finished

    edit(settings, "max_speed = 150", "max_speed = 240")
    assert finish(strip("H....N....G"))["New best!"] == "first finish"
    assert len(Profile(data_folder / "profile.toml").section("records")) == 2


# Medals


@pytest.mark.parametrize(
    ("ticks", "medal", "next_one"),
    [
        (180, "Gold!", " "),
        (181, "Silver!", "gold at 0:03.00"),
        (223, "Bronze!", "silver at 0:03.70"),
        (295, "No medal yet", "bronze at 0:04.90"),
    ],
)
@pytest.mark.slow
def test_a_medal_is_won_up_to_its_very_tick(strip, ticks, medal, next_one):
    game = strip("P..G", par=2.0)
    finish(game)
    running = game.play.attempt.final.clock
    game.choose("Play again")
    game.hold("DOWN", ticks - running)
    results = finish(game)
    assert (results["Time as standard"], results[medal]) == (clock(ticks), next_one)


@pytest.mark.parametrize("about", [{}, {"par": "fast"}, {"par": -1.0}, {"par_heavy": 2.0}])
def test_without_a_par_there_is_no_word_of_medals(strip, about):
    assert list(finish(strip("P..G", **about)))[:2] == ["Time as standard", "New best!"]


# The tour and the ending


def test_the_tour_is_on_the_title_screen_and_ends_at_the_sliders(start, small_game):
    game = start(level=None)
    game.choose("Tour")
    assert game.play.session.level.name == "tour"
    finish(game)
    game.tap("RETURN")
    assert (game.screen, game.play.session.level.name) == ("Play", "playground")
    game.tap("RIGHT")
    assert game.changes == {"max_speed": 330}


@pytest.mark.slow
def test_the_ending_adds_up_the_levels_and_neither_the_tour_nor_the_trials(start, small_game):
    for name in ("tour", "a"):
        finish(start(level=places.find_level(name)))
    game, ticks = start(level=None), 0
    game.choose("Play")
    for _ in range(2):
        game.hold("SPACE", 20)
        game.wait(1)
        game.hold("SPACE", 20)
        while game.player.y < 270:
            game.wait(1)
        game.hold("SPACE", 6)  # A little early, for the buffer to save.
        game.tap("R")
        finish(game)
        ticks += game.play.attempt.final.clock
        game.choose("Next level")
    finale = game.play
    totals = finish(game)
    assert totals["3 of 3 levels"] == clock(ticks + finale.attempt.final.clock)
    assert [totals[name] for name in ("Deaths", "Gems", "Jumps forgiven")] == list("242")


def test_the_ending_says_how_many_levels_it_adds_up(start, small_game):
    game = start(level=places.find_level("scarves"))
    finale = game.play
    assert finish(game)["1 of 3 levels"] == clock(finale.attempt.final.clock)


@pytest.mark.parametrize(("level", "screen"), [("a", "Results"), ("scarves", "Ending")])
def test_a_player_who_is_still_jumping_sees_how_it_went(start, small_game, level, screen):
    game = start(level=places.find_level(level))
    finish(game)
    for _ in range(12 if screen == "Results" else 20):
        game.tap("SPACE")
        game.wait(10, each=10)
    assert game.screen == screen
    game.wait(30, each=10)
    game.tap("SPACE")
    assert game.screen == ("Play" if screen == "Results" else "Trials")


def test_the_ending_plays_its_scene_before_it_offers_a_way_on(start, small_game):
    game = start(level=places.find_level("scarves"))
    finish(game)
    game.tap("RETURN", "ESCAPE")
    game.hold("DOWN", 40, each=5)
    assert game.screen == "Ending"
    game.wait(400, each=10)
    game.tap("RETURN")
    assert game.screen == "Trials"
    game.tap("ESCAPE")
    game.choose("Make your own")
    assert (game.play.session.level.name, game.play.instruments.panel) == ("playground", True)
