"""No failure while saving loses anything."""

import errno
import os
import subprocess
import sys
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.paths import ROOT
from game.sim.preset import Preset
from game.storage.profile import Profile
from game.storage.records import Record, RecordKey
from game.storage.settings import append_preset, load_settings
from game.storage.toml_dump import dump_toml
from tests.maps import write_settings

KEY = RecordKey("level", "mine", "layout", "tuning")
RUN = "5 right\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "profile.toml"


def python(code, *arguments):
    prelude = "import os, sys; from pathlib import Path; from game.storage.profile import *\n"
    return subprocess.Popen([sys.executable, "-c", prelude + code, *arguments], cwd=ROOT)


def test_the_menus_preset_holds_until_the_file_names_another(path, tmp_path):
    settings = write_settings(tmp_path)
    Profile(path).remember_preset("heavy", load_settings(settings))
    assert Profile(path).preset_for(load_settings(settings)) == "heavy"
    settings.write_text(settings.read_text().replace('= "standard"', '= "nimble"'))
    assert Profile(path).preset_for(load_settings(settings)) == "nimble"


def test_only_a_faster_run_with_the_same_tuning_replaces_a_record(path):
    name = 'a "b"\n/c'
    plain, tuned = (
        RecordKey.of(name, name, "f", [Preset().changed(v)]) for v in ({}, {"accel": 99})
    )
    for key, ticks in [(plain, 50), (plain, 60), (tuned, 10), (plain, 40)]:
        Profile(path).add_record(key, Record(ticks, 1, RUN))
    assert Profile(path).records(name)[plain] == Record(40, 1, RUN)
    assert plain == RecordKey.of(name, name, "f", [Preset().changed({"effects.dust": 0})])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 5", "newer"),
        ("format = 3\n[medals]\n'canyon heavy' = 'tin'", "damaged"),
        ("format = 1\n[options", "line 2"),
        ("format = 1\n[options]\nrumble = 7", "from 0 to 1"),
        ("format = 1\n[keys]\njump = 'x'", "damaged"),
        ("format = 1\nrecords = 3", "must be a table"),
        ("\0\0\0", "line 1"),
    ],
)
def test_a_damaged_or_newer_profile_is_left_alone_and_play_goes_on(path, text, cause):
    path.write_text(text)
    profile = Profile(path)
    assert cause in profile.problem
    profile.change("options", {"rumble": 0.5})
    assert profile.options.rumble == 0.5
    assert path.read_text() == text


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("open", errno.EROFS)])
def test_what_could_not_be_saved_goes_in_with_the_next_save(path, monkeypatch, call, code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    profile = Profile(path)
    profile.change("options", {"rumble": 0.5})
    before = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, call, fail)
        profile.add_record(KEY, Record(9, 0, RUN))
    assert os.strerror(code).lower() in profile.problem
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])
    profile.save()
    assert Profile(path).records("level")[KEY].ticks == 9


def test_a_kill_in_the_middle_of_a_save_loses_nothing_and_blocks_nothing(path):
    Profile(path).add_record(KEY, Record(9, 0, RUN))
    killed = "os.fsync = lambda _: os._exit(9)\n"
    killed += "Profile(Path(sys.argv[1])).change('options', {'ghost': False})"
    assert python(killed, path).wait() == 9
    os.utime(path.with_name(".profile.toml.lock"), (0, 0))  # Time passes.
    Profile(path).change("options", {"rumble": 0.5})
    assert (Profile(path).records("level")[KEY].ticks, Profile(path).options.rumble) == (9, 0.5)


def test_two_copies_at_once_lose_no_record(path):
    code = "p = Profile(Path(sys.argv[1]))\n"
    code += "for n in range(25): p.add_record(f'{sys.argv[2]}{n}', Record(n, 0, ''))"
    assert [copy.wait() for copy in [python(code, path, name) for name in "ab"]] == [0, 0]
    assert len(Profile(path).section("records")) == 50


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges on Windows")
def test_a_linked_settings_file_stays_a_link_with_its_permissions(tmp_path):
    real, link = write_settings(tmp_path), tmp_path / "link.toml"
    real.chmod(0o640)
    link.symlink_to(real)
    append_preset(link, "mine", "heavy", {})
    assert link.is_symlink()
    assert "mine" in load_settings(real).presets
    assert real.stat().st_mode & 0o777 == 0o640


def test_a_save_waits_for_a_scanner_to_let_go(path, monkeypatch):
    def held(*_):
        monkeypatch.undo()
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(os, "replace", held)
    Profile(path).change("options", {"rumble": 0.5})
    assert Profile(path).options.rumble == 0.5


def test_a_save_neither_parses_the_records_again_nor_escapes_their_ghosts(path, monkeypatch):
    Profile(path).add_record(KEY, Record(9, 0, RUN * 99))
    profile = Profile(path)
    monkeypatch.delattr(tomllib, "loads")
    for rumble in (0.5, 0.25):
        profile.change("options", {"rumble": rumble})
    assert f"'''\n{RUN * 99}'''" in path.read_text()


@given(st.text("a '\"\\\n\t\x7fé", max_size=4))
def test_any_long_text_survives_being_written(end):
    document = {"top": end + RUN * 20 + end, "table": {"long": RUN * 20, "short": end}}
    assert tomllib.loads(dump_toml(document)) == document
