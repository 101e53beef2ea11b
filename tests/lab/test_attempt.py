import random
from dataclasses import replace

import pytest
from hypothesis import given

from game.app.play.records import why_no_record
from game.lab.attempt import Attempt
from game.lab.explain import explain
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.errors import UserError
from game.sim.intent import Intent, each_tick
from game.sim.objects import Cracked, Sign, Spring
from game.sim.player.forgiveness import Rescue
from game.sim.preset import Preset
from game.sim.shapes import Kind
from game.storage.replay import Replay, differences, load_replay, outcome_of, save_replay
from game.storage.script import parse_script
from tests.plays import FIELD, HEAVY, NIMBLE, block, box, field, level, platform, play
from tests.sim.random_rooms import SEEDS, random_intents, random_room


def replay_of(attempt, level_name="level"):
    return Replay(level_name, "f", (), "standard", attempt.recording, outcome_of(attempt.world))


@given(seed=SEEDS)
@pytest.mark.slow
def test_a_saved_attempt_plays_back_alike_through_swaps_and_rewinds(tmp_path_factory, seed):
    dice = random.Random(seed)
    room = level("\n".join(random_room(dice)))
    attempt = Attempt(room, Preset())
    for intent in random_intents(dice, 120):
        if dice.random() < 0.05:
            attempt.choice = Choice(Preset().changed(dice.choice([NIMBLE, HEAVY, {}])))
        if dice.random() < 0.04:
            for _ in range(dice.randrange(20)):
                attempt.rewind()
        attempt.step(intent)
    loaded = load_replay(save_replay(replay_of(attempt), tmp_path_factory.mktemp("replays")))
    world = loaded.recording.play(room)
    assert world == attempt.world
    assert differences(loaded.outcome, world) == []


def test_rewind_goes_back_ten_seconds_and_rules_out_a_record():
    attempt = Attempt(field(), Preset())
    for intent in each_tick(parse_script("700 right")):
        attempt.step(intent)
    assert not attempt.rewound
    while attempt.rewind():
        pass
    assert attempt.world.tick == 100
    assert "rewind" in why_no_record(attempt, Choice(Preset()), challenge=False)


def test_any_name_stays_text_and_no_replay_overwrites_another(tmp_path):
    name = '../a "b"\n\\c'
    replay = replace(replay_of(Attempt(field(), Preset()), name), preset_name=name)
    paths = {save_replay(replay, tmp_path) for _ in range(3)}
    assert set(tmp_path.iterdir()) == paths
    assert [load_replay(path) for path in paths] == [replay] * 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 2", "format = 9", "newer"),
        ("accel = 2000", "accel = 1", "from 50"),
        ("inputs", "in", "inputs is missing"),
    ],
)
def test_a_damaged_replay_is_named(tmp_path, old, new, message):
    path = save_replay(replay_of(Attempt(field(), Preset())), tmp_path)
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(UserError, match=message):
        load_replay(path)


LEDGE = level("P\n##" + " " * 12 + "\n" * 9 + "#" * 14)
OFF = play(LEDGE, "60 right").first(lambda row: not row.on_ground).tick
[LANDS] = play(LEDGE, "60 right").ticks("land")


@pytest.mark.parametrize(
    ("press", "note"),
    [
        (OFF + 4, "coyote saved this jump, tick 4 of 6"),
        (OFF + 8, "missed: 2 ticks late"),
        (LANDS + 1 - 3, "buffered 3 ticks"),
        (LANDS + 1 - 8, "missed: 1 tick early"),
        (2, None),
    ],
)
def test_jumps_are_explained(press, note):
    attempt, notes = Attempt(LEDGE, Preset().changed({"air_jumps": 0})), []
    for intent in each_tick(parse_script(f"{press - 1} right\n10 right jump")):
        attempt.step(intent)
        notes.append(explain(attempt.history[-1].player, attempt.world.player))
    assert [each.words for each in notes if each] == ([note] if note else [])


SPRING = field(Spring(box(484, -32, 32, 32), throw=200), spawn=(500.0, 0.0))
THORN = field(block(400, -20, 200, 20, Kind.HAZARD), spawn=(500.0, 0.0))
SAVES = {
    Rescue.LATE_AIM: (FIELD, "1 dash, 9 up"),
    Rescue.JUMP_KEPT: (field(spawn=(500.0, -900.0)), "20 jump dash"),
    Rescue.EARLY_DASH_JUMP: (FIELD, "2 jump, 9 jump dash"),
    Rescue.LATE_DASH_JUMP: (FIELD, "13 dash, 9 jump"),
    Rescue.LANDING_WAIT: (field(spawn=(500.0, -20.0)), "2, 4 jump"),
    Rescue.RISE_KEPT: (SPRING, "2, 9 jump"),
    Rescue.PEAK_KEPT: (SPRING, "12, 1 jump, 5"),
    Rescue.LEDGE_FIRST: (field(block(510, -520, 99, 99), spawn=(500.0, -500.0)), "9 right jump"),
    Rescue.CRUSH_SLIP: (field(platform(508, -60, 64, (0, 44), 60), spawn=(500.0, 0.0)), "30"),
    Rescue.HIT_GRACE: (THORN, "35"),
}


@pytest.mark.parametrize("save", [*Rescue, "dash buffered 2 ticks"])
def test_each_kind_of_save_is_explained_once(save):
    where, script = SAVES.get(save, (FIELD, "1 dash, 24, 9 dash"))
    attempt, notes = Attempt(where, Preset()), []
    for intent in each_tick(parse_script(script.replace(",", "\n"))):
        attempt.step(intent)
        notes.append(explain(attempt.history[-1].player, attempt.world.player))
    assert [each.words for each in notes if each] == [save]


def test_an_attempt_moves_to_a_copy_of_its_level_with_all_that_happened():
    def copy(*extras):
        wall = Cracked(box(192, 0, 32, 32), strength=0.5)
        return level("P*C       ^ *\n#############", *extras, wall)

    moved, stayed = Attempt(copy(), SHIPPED["heavy"]), Attempt(copy(), SHIPPED["heavy"])
    intents = [Intent(1, dash=tick == 30) for tick in range(200)]
    for tick, intent in enumerate(intents):
        if tick == 50:
            assert moved.world.gems
            assert moved.world.states
            moved = moved.replayed_on(copy(Sign(box(0, 0, 32, 32), text="new")))
            assert {*moved.world.gems, *moved.world.states} < set(moved.world.level.objects)
            assert {each.level for each in moved.history} == {moved.world.level}
        kinds = [[event.kind for event in each.step(intent)] for each in (moved, stayed)]
        assert kinds[0] == kinds[1]
        assert moved.world.player.x == stayed.world.player.x
    assert moved.world.deaths
