"""python -m docs.capture remakes the README's pictures from the real game. It needs ImageMagick."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.app import launch
from game.app.app import App
from game.app.input.buttons import Action
from game.app.loop import Loop
from game.app.screens.play import Play
from game.sim.intent import Script, each_tick
from game.sim.shapes import Point
from game.sim.units import DT
from game.storage.places import find_level
from game.storage.script import load_script, parse_script

DOCS = Path(__file__).parent
TICKS_A_FRAME = 3
STILL = "30 right dash\n" + "5 right\n".join(f"{n} right jump\n" for n in (20, 35, 55, 30, 14))
START = 23_632.0, 1408.0  # the finale's last campfire


def _begin(level: str, start: Point | None) -> tuple[App, Play]:
    app = launch.build(preset="standard", level=find_level(level))
    play = app.top
    assert isinstance(play, Play)
    play.session.restart(start)
    play.attempt.recording.start = None  # So that the timer is not dim.
    for _ in range(160):  # The level's name comes and goes.
        Loop(app).frame(DT)
    return app, play


def _frames(app: App, script: Script) -> Iterator[pygame.Surface]:
    for intent in each_tick(script):
        app.devices.intent = lambda intent=intent: intent  # type: ignore[method-assign, misc]
        Loop(app).frame(DT)
        if app.worker.job:
            app.worker.job.result()
        yield app.window.canvas


def capture_play(scratch: Path, magick: str) -> None:
    app, _ = _begin("scarves", START)
    for tick, canvas in enumerate(_frames(app, load_script(DOCS / "capture.txt"))):
        if tick % TICKS_A_FRAME == 0:
            pygame.image.save(pygame.transform.scale_by(canvas, 0.5), scratch / f"{tick:04}.png")
    frames = sorted(scratch.glob("*.png"))
    subprocess.run([magick, "-delay", "5", *frames, "-loop", "0", DOCS / "play.gif"], check=True)


def capture_still() -> None:
    app, _ = _begin("canyon", (5060.0, 832.0))
    *_, canvas = _frames(app, parse_script(STILL))
    pygame.image.save(canvas, DOCS / "screenshot.png")


def capture_lab() -> None:
    app, play = _begin("playground", None)
    for action in (Action.COMPARE, Action.OVERLAY, Action.PANEL):
        play.act(action)
    play.panel.menu.index = 10  # jump_height
    *_, canvas = _frames(app, parse_script("8 right\n35 right jump"))
    pygame.image.save(canvas, DOCS / "lab.png")


def main() -> None:
    if not (magick := shutil.which("magick") or shutil.which("convert")):
        sys.exit("ImageMagick is needed to make the GIF.")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(HANGTIME_DATA=scratch, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        capture_play(Path(scratch), magick)
        capture_still()
        capture_lab()


if __name__ == "__main__":
    main()
