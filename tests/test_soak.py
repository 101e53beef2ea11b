import pytest

from tests.soak import soak_app, soak_rules


@pytest.mark.slow
def test_random_play_on_every_level_keeps_the_invariants():
    assert soak_rules(20_000) >= 20_000


@pytest.mark.slow
def test_mashing_the_real_app_raises_nothing(tmp_path):
    assert {"Play", "Pause"} < soak_app(tmp_path, 1200)
