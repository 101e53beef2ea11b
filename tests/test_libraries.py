"""What a person sees who has the wrong libraries."""

import sys
import tomllib

import pygame
import pytest

from game.cli import main
from game.cli.libraries import OLDEST_PYGAME
from game.paths import ROOT


@pytest.mark.parametrize("command", ["play", "measure"])
def test_the_original_pygame_is_named_with_the_cure(command, monkeypatch, capsys):
    monkeypatch.delattr(pygame, "IS_CE")
    assert main([command]) == 2
    assert "uninstall -y pygame pygame-ce" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["pygame", "pytmx", "tomli_w"])
def test_a_missing_library_is_named(name, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, name, None)
    assert main([]) == 2
    assert f"pip install {name.replace('_', '-')}" in capsys.readouterr().err


def test_a_pygame_that_aborts_on_a_pad_is_refused_by_pip_and_at_the_start(monkeypatch, capsys):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert "pygame-ce>={}.{}.{},<3".format(*OLDEST_PYGAME) in project["dependencies"]
    monkeypatch.setattr(pygame.version, "vernum", (2, 5, 6))
    assert main([]) == 2
    assert "--upgrade pygame-ce" in capsys.readouterr().err
