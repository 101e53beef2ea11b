"""An edit to a shipped level loses nothing, once `python -m tests.remake` has run."""

import re
import shutil
import subprocess
import sys

import pytest

from game.paths import LEVELS, ROOT
from game.storage.places import retired_maps, shipped_levels
from game.tiled.stage import load_stage

pytestmark = pytest.mark.slow

EDITED = ["canyon", "short-hops", "scarves"]
GEM = '<object id="9999" type="gem" x="96" y="96" width="16" height="16"/></objectgroup>'


def run(project, *command):
    return subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)


def python(project, *arguments):
    return run(project, sys.executable, "-m", *arguments)


def commit(project):
    run(project, "git", "add", "--all")
    who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    assert run(project, "git", *who, "commit", "--no-gpg-sign", "-m", "Edit").returncode == 0


@pytest.fixture
def project(tmp_path):
    if not shutil.which("git"):
        pytest.skip("needs git")
    copy = tmp_path / "a project"
    for folder in ("assets", "game", "levels", "tests"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "settings.toml"):
        shutil.copy(ROOT / file, copy)
    run(copy, "git", "init")
    commit(copy)
    return copy


def move(project, name, kind, pixels):
    """Move the first such object to the right. A trial has no gem, so it gets one first."""
    path = project / shipped_levels()[name].relative_to(ROOT)
    text = path.read_text("utf-8")
    if f'type="{kind}"' not in text:
        text = text.replace("</objectgroup>", GEM, 1)
    x = re.search(f'type="{kind}"[^>]* x="([^"]*)"', text)
    path.write_text(f"{text[: x.start(1)]}{float(x[1]) + pixels}{text[x.end(1) :]}", "utf-8")


def remake(project, *names):
    done = python(project, "tests.remake", *names)
    assert done.returncode == 0, done.stderr


def passes(project, *tests):
    done = python(project, "pytest", "-xq", "-m", "slow or not slow", *tests)
    return done.returncode == 0


def test_gems_move_twice_and_all_that_was_stored_still_plays(project):
    stored = ["tests/test_formats.py", "tests/app/test_level_grid.py", "tests/app/test_play.py"]
    stored += ["tests/app/test_earned.py", "-k"]
    stored += ["canyon or hops or scarves or later_ghost or of_release_3 or from_release_1"]
    for turn in range(2):
        for name in EDITED:
            move(project, name, "gem", 4)
        assert turn or not passes(project, *stored)
        remake(project, *EDITED)
        commit(project)
    assert passes(project, *stored)
    for name in EDITED:
        kept = list(project.glob(f"levels/retired/{name}.*tmx"))
        assert len(kept) == len(retired_maps(name)) + 2


def test_a_moved_goal_gets_new_times(project):
    par = ["tests/test_trials.py", "-k", "par_is and hops"]
    move(project, "short-hops", "goal", 16)
    assert not passes(project, *par)
    remake(project, "short-hops")
    assert passes(project, *par)
    assert passes(project, "tests/test_gold_ghosts.py", "-k", "hops or older_map")


def test_a_way_that_no_longer_finishes_is_named(project):
    (project / "tests/ways/short-hops-bold.txt").write_text("now: left\n", "utf-8")
    done = python(project, "tests.remake", "short-hops")
    assert done.returncode == 1
    assert "tests/ways/short-hops-bold.txt goes wrong" in done.stderr
    assert len(list(project.glob("levels/retired/*"))) == len(list(LEVELS.glob("retired/*")))


def test_each_retired_map_is_whole_and_has_the_fingerprint_in_its_name():
    maps = [path for name in shipped_levels() for path in retired_maps(name)]
    assert sorted(maps) == sorted(LEVELS.glob("retired/*.tmx"))
    for path in maps:
        stage = load_stage(path)
        assert stage.notices == ()
        assert path.suffixes in ([".tmx"], [f".{stage.level.fingerprint}", ".tmx"])
