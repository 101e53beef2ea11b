"""The pause menu's way to the settings file."""

import os
import subprocess

import pytest

from game import paths
from game.app import editor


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


def test_with_no_editor_the_notice_says_where_the_file_is(settings, monkeypatch):
    def missing(*_, **__):
        raise FileNotFoundError

    monkeypatch.setattr(os, "startfile", missing, raising=False)
    monkeypatch.setattr(subprocess, "Popen", missing)
    assert editor.edit(str(settings)).endswith(f"yourself:\n{settings.resolve()}")


@pytest.mark.parametrize("installed", [False, True])
def test_only_a_checkout_opens_the_shipped_file(installed, opened, monkeypatch):
    monkeypatch.setattr(paths, "INSTALLED", installed)
    editor.edit(str(paths.SHIPPED_SETTINGS))
    assert opened == ([] if installed else [paths.SHIPPED_SETTINGS])
