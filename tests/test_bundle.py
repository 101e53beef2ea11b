"""What the single executable needs. tests/check_program.py tries a built one."""

import io
import os
import struct
import sys
import tomllib
from importlib import metadata

import pygame
import pytest

from game import bundle
from game.cli import main
from game.paths import ROOT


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


def test_the_icons_header_leads_to_a_picture_of_its_size():
    icon = bundle.windows_icon()
    *header, length, start = struct.unpack_from("<3H4B2H2I", icon)
    assert header == [0, 1, 1, 0, 0, 0, 0, 1, 32]
    assert pygame.image.load(io.BytesIO(icon[start : start + length])).size == (256, 256)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("game.cli", "The Hangtime developers"),
        ("pygame.sprite", "Version 2.1, February 1999"),
        ("pytmx", "GNU LESSER GENERAL PUBLIC LICENSE Version 3, 29 June 2007"),
        ("pytmx", "GNU GENERAL PUBLIC LICENSE Version 3, 29 June 2007"),
        ("tomli_w", "Taneli Hukkinen"),
        ("python311.dll", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("libffi.so.8", "Red Hat, Inc"),
        ("SDL2.dll", "Sam Lantinga"),
        ("SDL2_ttf.dll", "Behdad Esfahbod"),
        # These three are in the wheel for Windows on Arm.
        ("pygame/libwinpthread-1.dll", "Lockless Inc."),
        ("pygame/libzlib.dll", "Mark Adler"),
        ("pygame/ogg.dll", "Ogg: BSD"),
        ("pygame_ce.libs/libvorbis-3d07e502.so.0.4.9", "Xiph.org Foundation"),
        ("pygame_ce.libs/libmpg123-8b3c3c9e.so.0.49.4", "Version 2.1, February 1999"),
    ],
)
def test_the_notice_holds_the_text_that_a_part_asks_for(name, words):
    assert words in " ".join(bundle.licences([name]).split())


@pytest.mark.parametrize("name", ["pygame/portmidi.dll", "pygame/libportmidi.dll"])
def test_midi_is_not_packed_on_windows(name):
    assert not bundle.is_packed(name)


def test_the_notice_leaves_out_what_is_not_packed():
    assert "FluidSynth" not in bundle.licences(["SDL2.dll", "pygame"])


@pytest.mark.parametrize("name", ["libreadline.so.8", "yaml", "gamepad", "pygame/libgme.dll"])
def test_a_part_with_no_licence_stops_the_build(name):
    with pytest.raises(SystemExit, match=f"No licence is known for .'{name}'.\\."):
        bundle.licences(["json.decoder", "lib-dynload/_json.cpython-311.so", "pygame", name])


def test_every_library_of_this_pygame_has_its_licence():
    files = [file for file in metadata.files("pygame-ce") if {".so", ".dll"} & {*file.suffixes}]
    # Only MIDI uses these two, and nothing imports it.
    used = [file for file in files if not file.name.startswith(("libportmidi", "libasound"))]
    assert "Sam Lantinga" in bundle.licences([*filter(bundle.is_packed, map(str, used))])


def test_the_stored_texts_are_those_that_the_parts_name():
    folder = ROOT / "docs/licences"
    parts = tomllib.loads((folder / "parts.toml").read_text("utf-8"))["parts"]
    named = {text for part in parts for text in part["texts"]}
    assert named == {file.name for file in folder.glob("*.txt")}
