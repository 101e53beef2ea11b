from pathlib import Path

import pytest
from pygame import mixer

from game.app import launch
from game.sim.preset import EFFECTS_OFF
from tests.app.senses.course import write_level
from tests.app.senses.viewer import Speakers, Viewer


@pytest.fixture
def watch(settings, tmp_path, monkeypatch):
    """Open a level with every effect off but those named, and let `opening` ticks pass.

    With no art, open the title screen.
    """
    speakers, games = Speakers(), []
    monkeypatch.setattr(mixer, "find_channel", speakers.find_channel)
    monkeypatch.setattr(mixer, "Sound", lambda path: Path(path).stem.rpartition("-")[0])
    monkeypatch.setattr(mixer, "music", speakers.music)
    monkeypatch.setattr("game.view.sound.time", speakers)

    def watch(art=None, signs=(), about=None, camera=None, opening=30, **effects):
        level, boxes = (
            write_level(tmp_path / "level", art, signs, **about or {}) if art else (None, {})
        )
        overrides = EFFECTS_OFF | {f"effects.{name}": value for name, value in effects.items()}
        overrides |= {f"camera.{name}": value for name, value in (camera or {}).items()}
        speakers.channels.clear()
        games.append(Viewer(launch.build(settings, None, overrides, level), boxes, speakers))
        games[-1].wait(opening, each=10)
        return games[-1]

    yield watch
    for game in games:
        game.close()
