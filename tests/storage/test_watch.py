import os

import pytest

from game.storage.watch import Watch


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "settings.toml").write_text("one")
    return path


def looks(watch):
    return [watch.saved() for _ in range(3)]


def test_a_save_is_reported_once_and_only_when_the_writing_has_stopped(file):
    watch = Watch([file])
    assert looks(watch) == [False, False, False]
    for written in ("", "a", "a longer", "a longer text"):
        file.write_text(written)
        assert not watch.saved()
    assert looks(watch) == [True, False, False]


def test_an_edit_of_the_same_size_is_seen(file):
    watch, before = Watch([file]), file.stat()
    file.write_text("two")
    os.utime(file, (before.st_atime, before.st_mtime + 10))
    assert looks(watch) == [False, True, False]


def test_a_replacement_of_the_same_size_and_time_is_seen(file):
    watch, before, draft = Watch([file]), file.stat(), file.with_suffix(".new")
    draft.write_text("two")
    os.utime(draft, ns=(before.st_atime_ns, before.st_mtime_ns))
    draft.replace(file)
    assert looks(watch) == [False, True, False]


def test_a_file_that_is_gone_for_a_moment_of_a_save_is_reported_when_back(file):
    watch = Watch([file])
    file.unlink()
    assert not watch.saved()
    file.write_text("another")
    assert looks(watch) == [False, True, False]


def test_following_more_files_forgets_no_change(file, tmp_path):
    watch = Watch([file])
    file.write_text("another")
    watch.follow([file, tmp_path / "tiles.png"])
    assert looks(watch) == [False, True, False]
