"""What helps a player on: skipping a part, the lead at each campfire, and the gold ghost."""

import shutil
from pathlib import Path

import pytest
from pygame import Rect

from game.app import launch
from game.app.input.buttons import Action
from game.lab.skip import DEATHS_TO_SKIP
from game.sim.built_in import SHIPPED
from game.sim.intent import REST, Intent, each_tick
from game.sim.objects import Checkpoint
from game.sim.world import World
from game.storage import places
from game.storage.medals import Medal
from game.view import palette
from tests.app.senses.viewer import Viewer
from tests.hands.medals import Course
from tests.hands.player import FLAWLESS

FORMATS = Path(__file__).parents[2] / "formats"
TOP = Rect(0, 0, 960, 44)


def die(game, times):
    for _ in range(times):
        game.hold("LEFT", 4)
        game.tap("R")
        game.wait(60, each=10)


def skip(game):
    die(game, DEATHS_TO_SKIP)
    game.tap("ESCAPE")
    game.choose("Skip this part")
    assert "Stuck?" not in game.notices
    game.wait(60, each=10)


@pytest.mark.slow
def test_after_several_deaths_the_pause_menu_skips_to_the_goal_for_no_record(watch):
    game = watch("P^^^^^^^^C^^^^^^^^G", about={"gold": 999.0})
    die(game, DEATHS_TO_SKIP - 1)
    game.tap("ESCAPE")
    assert "Skip this part" not in game.labels
    game.tap("ESCAPE")
    die(game, 1)
    assert game.read("The pause menu can skip")
    skip(game)
    assert game.place_of("C").colliderect(game.hero)
    game.tap("F9")
    assert "cannot be saved" in game.notices
    skip(game)
    game.until(lambda: game.screen == "Results", each=5)
    assert game.row_says("No record", "a part was skipped")
    assert not game.app.profile.section("records")
    assert not game.app.profile.section("medals")
    game.choose("Play again")
    assert not game.play.attempt.skipped


def says(game, word):
    return bool(game.read(word, TOP, [palette.AQUA, palette.CORAL]))


def run_to_campfire(game, dawdle):
    game.hold("UP", dawdle, each=10)
    game.run_until(lambda: game.play.attempt.world.checkpoint)


@pytest.mark.slow
@pytest.mark.parametrize(("dawdle", "words"), [(30, "0.50 s ahead of"), (120, "1.00 s behind")])
def test_a_campfire_shows_the_lead_over_the_best_time_for_a_moment(watch, dawdle, words):
    game = watch("P...C.......G")
    run_to_campfire(game, 60)
    assert not says(game, "ahead")
    game.finish()
    game.choose("Play again")
    run_to_campfire(game, dawdle)
    assert says(game, f"{words} your best")
    game.wait(180, each=10)
    assert not says(game, "your best")


@pytest.mark.slow
def test_an_option_hides_the_timer_and_the_lead_but_not_the_result(watch):
    game = watch("P*..C.......G")
    game.finish()
    game.choose("Play again")
    game.set_option("Timer", "RETURN")
    game.wait(1)
    assert game.read("0/1", TOP)
    assert not game.read("0.00", TOP)
    run_to_campfire(game, 30)
    assert not says(game, "behind")
    game.finish()
    assert game.read("Time as")


def test_the_pause_menu_names_the_level_and_its_medal_times(watch):
    game = watch("P...G", about={"title": "My Hill", "gold": 12.5, "bronze": 61.0})
    game.tap("ESCAPE")
    assert game.read("My Hill")
    gold, bronze = (game.read(time).place for time in ("0:12.50", "1:01.00"))
    assert game.amount(palette.GOLD, gold.move(-gold.width, 0))
    assert 0 < bronze.left - gold.right < 70  # no room for a silver


def shipped_game(watch, settings, name, preset=None):
    speakers = watch()._speakers
    return Viewer(launch.build(settings, preset, level=places.find_level(name)), {}, speakers)


def level_picture(game):
    game.play.draw(game.app.window.canvas, 1.0)
    return game.pixels()


def lights_last_campfire(level, script):
    """The clock at that moment."""
    world = World.start(level, SHIPPED["standard"])
    times = {}
    for intent in each_tick(script):
        world.step(intent)
        times.setdefault(world.checkpoint, world.clock)
    return max(times.values())


def play_through(game, script):
    intents = each_tick(script)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(game.app.devices, "intent", lambda: next(intents, REST))
        for _ in range(1500):
            if game.screen != "Play":
                return
            game.wait(10, each=10)


@pytest.mark.slow
@pytest.mark.parametrize(
    "course",
    [Course("short-hops"), Course("canyon", "nimble"), Course(places.FINALE)],
    ids=lambda course: course.name,
)
def test_after_a_silver_the_gold_ghost_can_be_raced_and_it_wins_gold(watch, settings, course):
    game = shipped_game(watch, settings, course.level, course.preset or None)
    game.app.profile.change("options", {"ghost": False})
    play_through(game, course.tries("safe", FLAWLESS)[0].script)
    game.wait(480, each=10)
    game.choose("Race the gold ghost")
    game.play.act(Action.START_OVER)  # It keeps the race.
    game.hold("UP", 30)
    recording = game.play.session.records.gold_ghost()
    with_ghost = level_picture(game)
    game.play.view.ghost = None
    assert level_picture(game) != with_ghost
    run = recording.play(game.level)
    assert run.finished
    assert game.play.session.records.times.won(run.clock) is Medal.GOLD


@pytest.mark.slow
@pytest.mark.parametrize("is_behind", [False, True])
def test_in_a_gold_race_a_campfire_shows_the_gap_to_the_gold_ghost(watch, settings, is_behind):
    """The player's best run is slower than either, so a gap to it would be a lead both times."""
    course = Course("canyon", "standard")
    game = shipped_game(watch, settings, course.level)
    play_through(game, [(120, Intent(y=-1)), *course.tries("bold", FLAWLESS)[0].script])
    game.wait(480, each=10)
    game.choose("Race the gold ghost")
    recording = game.play.session.records.gold_ghost()
    par = course.tries("bold", FLAWLESS)[0].script
    script = [(50, Intent(y=-1)), *recording.script] if is_behind else par
    lit = lights_last_campfire(game.level, script)
    lead = lights_last_campfire(game.level, recording.script) - lit
    intents = each_tick(script)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(game.app.devices, "intent", lambda: next(intents, REST))
        while game.play.attempt.world.clock < lit + 10:
            game.wait(10, each=10)
    word, colour = ("behind", palette.CORAL) if is_behind else ("ahead of", palette.AQUA)
    assert (lead < 0) == is_behind
    assert game.read(f"{abs(lead) / 60:.2f} s {word} the gold ghost", TOP, [colour])


@pytest.mark.slow
def test_a_bronze_brings_no_gold_ghost(watch, settings):
    game = shipped_game(watch, settings, "short-hops")
    [safe] = Course("short-hops").tries("safe", FLAWLESS)
    play_through(game, [(180, Intent(y=-1)), *safe.script])
    assert game.read("Bronze")
    assert not game.read("Race the")


@pytest.mark.slow
def test_skipping_every_part_of_the_finale_reaches_the_ending(watch, settings):
    game = shipped_game(watch, settings, places.FINALE)
    for _ in range(len(game.level.all(Checkpoint)) + 1):
        skip(game)
    game.wait(600, each=10)
    assert game.read("Thank you")
    assert game.row_says("No record", "a part was skipped")


@pytest.mark.slow
@pytest.mark.parametrize("release", [1, 2, 3])
def test_a_record_of_an_earlier_release_gives_a_lead_too(watch, settings, data_folder, release):
    data_folder.mkdir()
    shutil.copy(FORMATS / f"release-{release}/profile.toml", data_folder)
    game = shipped_game(watch, settings, "canyon")
    [safe] = Course("canyon", "standard").tries("safe", FLAWLESS)
    intents = each_tick([(120, Intent(y=-1)), *safe.script])
    game.app.devices.intent = lambda: next(intents)
    game.wait(300, each=10)
    game.until(lambda: game.play.attempt.world.checkpoint, each=10)
    assert says(game, "behind")


@pytest.mark.slow
def test_the_basic_keys_make_way_for_a_lead(watch):
    game = watch("P*..C.......G")
    game.finish()
    game.choose("Play again")
    die(game, 1)
    assert game.read("menu", TOP)
    run_to_campfire(game, 600)
    assert says(game, "behind")
    assert not game.read("menu", TOP)
