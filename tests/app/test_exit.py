"""However `hangtime play` ends, what the player changed last is on the disk."""

import errno
import os

import pytest

from game.app.loop import Loop
from game.cli import main
from game.storage.profile import Profile
from tests.app.actions import offered
from tests.app.driver import Driver


@pytest.fixture(params=["stop", "Ctrl+C", "crash"])
def play_and_exit(request, monkeypatch, settings, course):
    """Runs the real command, with `act` in place of the loop."""
    monkeypatch.setattr("pygame.quit", lambda: None)  # Later tests share its fonts and pictures.
    line = ["play", str(course), "--settings", str(settings)]

    def play(act):
        def run(loop):
            act(Driver(loop.app))
            if request.param == "Ctrl+C":
                raise KeyboardInterrupt
            if request.param == "crash":
                raise ZeroDivisionError

        monkeypatch.setattr(Loop, "run", run)
        if request.param == "crash":
            with pytest.raises(ZeroDivisionError):
                main(line)
        else:
            assert main(line) == (130 if request.param == "Ctrl+C" else 0)

    return play


def test_a_slider_moved_on_the_last_frame_is_offered_at_the_next_start(play_and_exit, start):
    play_and_exit(lambda game: game.tap("TAB", "RIGHT"))
    assert len(offered(start())) == 1


def test_what_a_full_disk_refused_is_saved_if_there_is_room_by_the_end(
    play_and_exit, monkeypatch, data_folder
):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def change_an_option(game):
        with monkeypatch.context() as full_disk:
            full_disk.setattr(os, "fsync", refuse)
            game.tap("F11")
        assert "hold until you quit" in game.notices

    play_and_exit(change_an_option)
    assert Profile(data_folder / "profile.toml").options.fullscreen
