"""Saving over a preset changes its values and no other byte."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.paths import ROOT
from game.sim.errors import UserError
from game.sim.preset import SETTINGS
from game.storage.settings import load_settings, update_preset

RELEASED = (ROOT / "tests/formats/release-1/settings.toml").read_bytes()


def saved(folder, text, values, name="a"):
    (path := folder / "settings.toml").write_bytes(text.encode())
    update_preset(path, name, values)
    return path.read_bytes().decode()


@pytest.mark.parametrize(
    ("before", "values", "after"),
    [
        (
            "[presets.a]\naccel=1_000 # accel = 5\n",
            {"accel": 900.0},
            "[presets.a]\naccel=900 # accel = 5\n",
        ),
        (
            "\ufeff[presets.a]\r\n\r\n# x\r\n",
            {"weight": 1.5},
            "\ufeff[presets.a]\r\nweight = 1.5\r\n\r\n# x\r\n",
        ),
        (
            "[ presets . 'a' ]\n 'accel' = 99",
            {"accel": 98.0, "keep_rise": False},
            "[ presets . 'a' ]\n 'accel' = 98\nkeep_rise = false",
        ),
        (
            "[presets.a]\n[presets.b]\nweight = 2\n",
            {"weight": 3.0},
            "[presets.a]\nweight = 3\n[presets.b]\nweight = 2\n",
        ),
        ("[presets.a]\n", {"effects.scarf": "red"}, '[presets.a]\neffects.scarf = "red"\n'),
        (
            "[presets]\na.camera.dead_zone = 1\n",
            {"camera.dead_zone": 2.0},
            "[presets]\na.camera.dead_zone = 2\n",
        ),
        (
            "[presets.a.camera]\n[presets.a]\n",
            {"camera.dead_zone": 2.0},
            "[presets.a.camera]\ndead_zone = 2\n[presets.a]\n",
        ),
    ],
)
def test_only_the_value_changes(tmp_path, before, values, after):
    assert saved(tmp_path, before, values) == after


@pytest.mark.parametrize(
    "text", ["[presets]\na = {accel = 99}", "presets = {a = {}}", "[presets.b]"]
)
def test_what_cannot_be_edited_is_refused_with_the_cause(tmp_path, text):
    with pytest.raises(UserError, match=r"cannot edit|no longer there"):
        saved(tmp_path, text, {"accel": 900.0})
    assert (tmp_path / "settings.toml").read_text() == text


@given(
    keys=st.sets(st.sampled_from(list(SETTINGS)), max_size=6),
    name=st.sampled_from(["standard", "heavy"]),
)
def test_any_values_can_be_saved_and_every_comment_stays(tmp_path_factory, keys, name):
    def other(about):
        return (
            not about.default
            if isinstance(about.default, bool)
            else (about.choices or about.limits)[-1]
        )

    folder, values = tmp_path_factory.mktemp("over"), {key: other(SETTINGS[key]) for key in keys}
    before = RELEASED.decode()
    after = saved(folder, before, values, name)
    comments = [
        [line.partition("#")[2] for line in text.split("\n") if "#" in line]
        for text in (before, after)
    ]
    assert comments[0] == comments[1]
    assert load_settings(folder / "settings.toml").presets[name].values.items() >= values.items()
