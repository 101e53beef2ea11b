"""The title screen. Play is selected, so one press starts."""

import math
from functools import partial

from pygame import Rect, Surface

from game.app.app import App
from game.app.input.buttons import START, Action, Button, Device
from game.app.screens.levels import Levels, Trials
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.options import OptionsMenu
from game.app.widgets.menu import Row
from game.paths import ASSETS
from game.sim.preset import Preset
from game.sim.units import VIEW_WIDTH
from game.sim.world import World
from game.storage import places
from game.tiled.stage import load_stage
from game.view import art, palette
from game.view.scene import Scene, Style
from game.view.ui import text


class Title(MenuScreen):
    speed = 1.0
    footer = "{confirm} choose        In play:  {move} run    {jump} jump    {dash} dash"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        stage = load_stage(ASSETS / "title.tmx")
        preset = self._preset
        self._scene = Scene(stage, World.start(stage.level, preset.tuning), preset)
        app.sound.music(self._scene.sky.name)

    @property
    def _preset(self) -> Preset:
        return self.tuning.preset(self.tuning.name)

    def rows(self) -> list[Row]:
        app = self.app
        levels = places.shipped_levels()
        first = places.courses()[0]
        name = next((name for name in places.courses() if not app.profile.finish(name)), first)
        return [
            Row("Play" if name == first else "Continue", choose=partial(app.play, levels[name])),
            Row("Tour: how a jump feels", choose=partial(app.play, levels[places.TOUR])),
            Row("Levels", choose=app.opener(Levels)),
            Row("Trials", choose=app.opener(Trials)),
            Row("Options", choose=app.opener(OptionsMenu)),
            Row("Quit", choose=app.quit),
        ]

    def back(self) -> None:
        """The title has no previous screen. The pad's Start confirms, and Escape selects Quit."""
        if self.app.devices.down[-1:] == [Button(Device.PAD, START)]:
            self.menu.act(Action.CONFIRM)
        else:
            self.menu.index = len(self.rows()) - 1

    def tick(self) -> None:
        self._scene.tick(self._scene.world, Style(self._preset), animate_hero=True)

    def draw(self, canvas: Surface, alpha: float) -> None:
        scene = self._scene
        middle = VIEW_WIDTH // 2
        scene.draw(canvas, alpha, Style(self._preset, wipes=False))
        if self.app.top is not self:
            return
        bob = 2 * round(2 * math.sin(scene.particles.now * 1.6))
        text.put(canvas, art.image("ui/logo"), middle, 30 + bob, "midtop")
        text.write(
            canvas, "a platformer about how a jump feels", middle, 448, palette.CREAM, "midtop"
        )
        self.draw_plain_box(canvas, Rect(middle - 150, 208, 300, 0), margin=32)
