"""What a fast screen shows between two ticks, and what is seen when time stops or goes back."""

import pytest

from tests.app.senses.course import LONG_FALL
from tests.app.senses.viewer import FIELD, FUR, STILL_CAMERA


def quarters(game, look):
    """What `look` finds on the four frames of the next tick, at 240 frames a second."""
    return [game.loop.frame(1 / 240) and look() for _ in range(4)]


def test_dust_moves_on_every_frame(watch):
    game = watch(LONG_FALL, camera=STILL_CAMERA, dust=4)  # Slow dust moves less than a pixel.
    game.until(lambda: game.player.floor)
    game.wait(6)
    beside = game.place_of("landmark").move(32, -32)
    assert game.clutter(beside) and not game.amount(FUR, beside)
    assert len(set(quarters(game, lambda: game.pixels(beside)))) == 4


@pytest.mark.slow
def test_a_respawn_is_never_seen_on_its_way_from_the_place_of_death(watch):
    game = watch("P....^", camera=STILL_CAMERA)
    game.set_option("Reduced flashing", "RETURN")  # No iris hides the cut then.

    def fur():
        return game.find(FUR, FIELD)  # The spikes are as white as a hero with no dash.

    home = fur().centerx
    game.run_until(lambda: game.player.is_dead)
    game.until(lambda: not fur())
    frames = [each for _ in range(25) for each in quarters(game, lambda: (fur(), game.landmark))]
    seen = [(hero.centerx, landmark.x) for hero, landmark in frames if hero]
    assert seen and all(abs(x - home) <= 3 for x, _ in seen)
    assert len({camera for _, camera in seen}) == 1


@pytest.mark.parametrize("keys", [["F6"], ["F6", "F7"], ["ESCAPE", "F6"]], ids="-".join)
def test_a_frozen_game_holds_still(watch, keys):
    game = watch("P", camera=STILL_CAMERA)
    game.down("RIGHT")
    game.wait(20, each=10)
    game.tap(*keys)
    around = game.hero.inflate(80, 40)
    assert len(set(quarters(game, lambda: game.pixels(around)))) == 1


@pytest.mark.slow
@pytest.mark.parametrize("rewinds", [False, True])
def test_a_rewind_ends_the_race_with_the_ghost(watch, rewinds):
    """The ghost cannot go back, so it would be ahead by time that was never run."""
    game = watch("P..........G", camera=STILL_CAMERA)
    game.finish()
    game.choose("Play again")
    game.wait(30, each=10)
    game.hold("LEFT", 20, each=10)
    if rewinds:
        game.hold("BACKSPACE", 3)
        game.tap("F3")  # The overlay came on with it.
    game.wait(3)
    ahead = game.place_of("P").inflate(220, 0).move(110, 0).clip(FIELD)
    assert bool(game.clutter(ahead)) != rewinds
