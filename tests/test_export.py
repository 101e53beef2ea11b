"""An exported preset feels the same for a friend, whatever their file says."""

import pytest

from game.cli import main
from game.paths import ROOT
from game.sim.preset_text import read_settings

MINE = """
[presets.standard]
time_to_top_speed = 0.3
camera.look_ahead = 10
[presets."가벼운"]
extends = "standard"
max_speed = 500
"""
FRIENDS = [
    "",
    MINE,
    "presets.standard.max_speed = 320",
    "[presets.standard]\njump_height = 20\nstop_time = 3\n[presets.standard.effects]\ndust = 0",
    (ROOT / "tests/formats/release-1/settings.toml").read_text("utf-8"),
]


@pytest.mark.parametrize("friend", FRIENDS, ids=range(len(FRIENDS)))
@pytest.mark.parametrize("name", ["standard", "가벼운", "mario"])
def test_it_is_the_same_preset_in_any_file(tmp_path, capsysbinary, name, friend):
    (path := tmp_path / "mine.toml").write_text(MINE, "utf-8")
    assert main(["export", f"--settings={path}", f"--preset={name}", "--set=weight=4"]) == 0
    *theirs, added = read_settings(friend + capsysbinary.readouterr().out.decode()).presets.items()
    assert added[0].startswith(name)
    assert added[1] == read_settings(MINE).known[name].changed({"weight": 4})
    assert dict(theirs) == (read_settings(friend).presets if friend else {})


@pytest.mark.parametrize("old_rules", [{}, {"avoid_traps": "false"}, {"bug_fixes": "0"}])
def test_an_old_rule_is_written_only_when_it_is_asked_for(tmp_path, capsysbinary, old_rules):
    (path := tmp_path / "mine.toml").write_text(MINE, "utf-8")
    given = [f"--set={key}={value}" for key, value in old_rules.items()]
    assert main(["export", f"--settings={path}", *given]) == 0
    lines = capsysbinary.readouterr().out.decode().splitlines()
    written = [line for line in lines if line.startswith(("avoid_traps", "bug_fixes"))]
    assert written == [f"{key} = {value}" for key, value in old_rules.items()]
