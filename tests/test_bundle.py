"""What the single executable needs. tests/check_program.py tries a built one."""

import io
import os
import struct
import sys

import pygame
import pytest

from game import bundle
from game.cli import main


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, words, *__: shown.append(words))
    return shown


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("play canyn", 2, "Did you mean 'canyon'"),
        ("fly", 2, "invalid choice"),
        ("new a.tmx", 0, ""),
    ],
)
def test_with_no_console_an_error_is_shown_in_a_box(
    line, code, words, boxes, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        assert main(line.split()) == code
    assert [words in box for box in boxes] == ([True] if code else [])


@pytest.mark.parametrize(
    ("arguments", "terminal", "count"), [([], False, 1), ([], True, 0), (["play"], False, 0)]
)
def test_a_box_never_holds_up_a_terminal_or_a_script(
    arguments, terminal, count, boxes, monkeypatch, tmp_path, capsys
):
    monkeypatch.setattr("game.paths.SHIPPED_SETTINGS", tmp_path / "gone.toml")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(os, "isatty", lambda _: terminal)
    assert (main(arguments), len(boxes)) == (2, count)
    assert "gone.toml: cannot be read" in capsys.readouterr().err


def test_without_pyinstaller_the_build_names_the_extra(monkeypatch, capsys):
    monkeypatch.setattr(bundle, "find_spec", lambda _: None)
    assert bundle.main() == 2
    assert ".[bundle]" in capsys.readouterr().err


def test_the_icons_table_leads_to_pictures_of_its_sizes():
    icon = bundle.windows_icon()
    assert struct.unpack_from("<3H", icon) == (0, 1, 4)
    for side, *_, length, start in struct.iter_unpack("<4B2H2I", icon[6:70]):
        assert pygame.image.load(io.BytesIO(icon[start : start + length])).width == (side or 256)


def test_the_licences_hold_the_text_of_each():
    _, ours, pygame_ce, pytmx, tomli_w, python = bundle.licences().split("=" * 79 + "\n")
    assert "Version 2.1, February 1999" in pygame_ce
    assert "Version 3, 29 June 2007" in pytmx
    assert "Permission is hereby granted" in ours
    assert "Permission is hereby granted" in tomli_w
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in python
