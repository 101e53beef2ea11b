"""The pause menu's way to the settings file."""

import os
import subprocess
import sys

import pytest

from game import paths


@pytest.fixture
def opened(monkeypatch):
    files = []
    monkeypatch.setattr(os, "startfile", files.append, raising=False)
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: files.append(command[-1]))
    return files


def test_the_pause_menu_opens_the_file_that_is_in_play(game, settings, opened):
    game.tap("ESCAPE")
    game.choose("Feel lab", "Edit the settings file")
    assert opened == [settings.resolve()]
    assert str(settings.resolve()) in game.notices


def test_with_no_editor_the_notice_says_where_the_file_is(game, settings, monkeypatch):
    def missing(*_, **__):
        raise FileNotFoundError

    monkeypatch.setattr(os, "startfile", missing, raising=False)
    monkeypatch.setattr(subprocess, "Popen", missing)
    game.app.editor.edit(str(settings))
    assert game.notices.endswith(f"yourself:\n{settings.resolve()}")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell script in place of xdg-open")
@pytest.mark.parametrize(("code", "words"), [(3, "No editor could"), (0, "Opening your editor")])
def test_the_notice_follows_what_the_opener_says(
    game, settings, tmp_path, monkeypatch, code, words
):
    (tmp_path / "xdg-open").write_text(f"#!/bin/sh\nexit {code}")
    (tmp_path / "xdg-open").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    game.app.editor.edit(str(settings))
    game.app.editor._opener.wait()
    game.wait(10)
    assert game.notices.startswith(words)


@pytest.mark.parametrize("installed", [False, True])
def test_only_a_checkout_opens_the_shipped_file(game, installed, opened, monkeypatch):
    monkeypatch.setattr(paths, "INSTALLED", installed)
    game.app.editor.edit(str(paths.SHIPPED_SETTINGS))
    assert opened == ([] if installed else [paths.SHIPPED_SETTINGS])
