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
from game.sim.built_in import SHIPPED
from game.sim.intent import Script, each_tick
from game.sim.shapes import Point
from game.sim.units import DT, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.storage.places import find_level
from game.storage.script import parse_script
from game.tiled.stage import load_stage
from game.view import art
from game.view.scene import Scene, Style
from game.view.ui import text

DOCS = Path(__file__).parent
TICKS_A_FRAME = 2
STILL = "30 right dash\n" + "5 right\n".join(f"{n} right jump\n" for n in (20, 35, 55, 30, 14))
PANEL = pygame.Rect(9236, 526, 292, 260)  # a floor and a wall, in the playground
DROP = 9344.0, 406.0
MOVES = {
    "a long fall": "80",
    "a hop": "5 jump\n55",
    "a full jump": "60 jump\n25",
    "a wall": "60 right\n20",
}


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
        yield app.window.canvas


def _film(name: str) -> Iterator[pygame.Surface]:
    """One preset's moves, seen by a camera that only shakes."""
    stage = load_stage(find_level("playground"))
    preset = SHIPPED[name]
    style = Style(preset, wipes=False)
    world = World.start(stage.level, preset)
    world.place(DROP)
    scene = Scene(stage, world, preset)
    canvas = pygame.Surface((VIEW_WIDTH, VIEW_HEIGHT))
    scene.camera.limits = canvas.get_rect(center=PANEL.center)
    scene.camera.cut_to(world.player, preset.camera)
    for words, script in MOVES.items():
        for intent in each_tick(parse_script(script)):
            world.step(intent)
            scene.tick(world, style)
            scene.draw(canvas, 1.0, style)
            panel = canvas.subsurface(PANEL.move_to(center=canvas.get_rect().center))
            colour = art.SCARVES[preset.effects.scarf].light
            text.write(panel, f"{name}: {words}", PANEL.width // 2, 6, colour, "midtop")
            yield panel


def capture_play(scratch: Path, magick: str) -> None:
    pygame.display.set_mode((1, 1))
    films = [_film(name) for name in ("nimble", "standard", "heavy")]
    for tick, panels in enumerate(zip(*films, strict=True)):
        if tick % TICKS_A_FRAME == 0:
            pygame.image.save(art.in_a_row(panels, PANEL.height, gap=4), scratch / f"{tick:04}.png")
    frames = sorted(scratch.glob("*.png"))
    options = "-layers", "optimize", "-loop", "0"
    subprocess.run([magick, "-delay", "1x30", *frames, *options, DOCS / "play.gif"], check=True)


def capture_still() -> None:
    app, _ = _begin("canyon", (5060.0, 832.0))
    *_, canvas = _frames(app, parse_script(STILL))
    pygame.image.save(canvas, DOCS / "screenshot.png")


def capture_lab() -> None:
    app, play = _begin("playground", None)
    for action in (Action.COMPARE, Action.OVERLAY, Action.PANEL):
        play.act(action)
    play.panel.menu.index = 7  # jump_height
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
