"""The end of the game: the three scarves meet at a campfire, and the journey is added up."""

from pygame import Rect, Surface

from game.app.app import App
from game.app.input.buttons import Button
from game.app.input.stray_jumps import StrayJumps
from game.app.play.medals import totals
from game.app.play.records import Result
from game.app.play.session import Session
from game.app.screens.levels import Levels, Trials
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.results import time_rows
from game.app.widgets.menu import Row
from game.paths import ASSETS
from game.sim.built_in import SHIPPED
from game.sim.intent import Intent
from game.sim.objects import Checkpoint
from game.sim.units import TICK_RATE, VIEW_WIDTH
from game.sim.world import World
from game.storage import places
from game.tiled.stage import load_stage
from game.view import art, palette
from game.view.hero import Hero, picture_of
from game.view.interpolation import TickPair
from game.view.scene import Scene, Style
from game.view.ui import text

# Each sets out on its own tick, and sits down this far from the fire.
_CAST = {"standard": (0, -52), "nimble": (70, 60), "heavy": (100, -116)}
_WORDS = ("One coyote.", "Three scarves.", "The same jump was never the same.")
_MENU_TICK = 6 * TICK_RATE


class _Actor:
    def __init__(self, world: World, starts: int, seat: float) -> None:
        self.world = world
        self.hero = Hero()
        self._starts = starts
        self._seat = seat
        self.pair = TickPair(world.player.copy(), world.player.copy())

    def step(self) -> None:
        world = self.world
        player = self.world.player
        braking = player.vx**2 / (2 * player.tuning.decel)
        running = (
            world.tick >= self._starts and player.x + braking < self._seat and not world.finished
        )
        leaping = running and 150 < player.x < 330
        world.step(Intent(float(running), jump=leaping))
        world.finished |= world.tick > self._starts + 30 and not (running or player.vx)
        if world.finished and player.x > world.level.all(Checkpoint)[0].box.right:
            player.facing = -1
        self.pair = TickPair(self.pair.now, player.copy())
        self.hero.tick(self.pair, world.preset.effects, world.finished)


class Ending(MenuScreen):
    animated = True
    footer = ""  # until its menu comes

    def __init__(self, app: App, session: Session, result: Result) -> None:
        super().__init__(app)
        self._finale = time_rows(session, result)
        stage = load_stage(ASSETS / "ending.tmx")
        fire = stage.level.all(Checkpoint)[0]
        self._actors = []
        for name, (starts, seat) in _CAST.items():
            world = World.start(stage.level, SHIPPED[name])
            world.checkpoint = fire
            self._actors.append(_Actor(world, starts, fire.box.centre[0] + seat))
        self._style = Style(SHIPPED["standard"], wipes=not app.profile.options.reduced_flashing)
        self._scene = Scene(stage, self._actors[0].world, self._style.preset)
        self._ticks = 0
        self._stray = StrayJumps(app.devices.bindings)
        app.sound.music("dawn")

    @property
    def speed(self) -> float:
        return 1.0

    def rows(self) -> list[Row]:
        app = self.app
        whole = totals(self.app.profile, places.courses())
        facts = {
            "The whole journey": text.clock(whole.ticks),
            "Deaths": whole.deaths,
            "Gems": whole.gems,
            "Jumps that the game saved": whole.saves,
        }
        sliders = places.shipped_levels()[places.PLAYGROUND]
        return [
            *self._finale,
            *(Row(name, str(value), colour=palette.APRICOT) for name, value in facts.items()),
            Row(""),
            Row("On to the trials", choose=lambda: app.open(Trials(app))),
            Row("Make your own scarf", choose=lambda: app.play(sliders, with_panel=True)),
            Row("Levels", choose=self.back),
        ]

    def back(self) -> None:
        self.app.open(Levels(self.app))

    def press(self, button: Button) -> None:
        if self._ticks < _MENU_TICK:
            self._ticks = _MENU_TICK if self._ticks > 2 * TICK_RATE else self._ticks
        elif not self._stray.catch(button):
            super().press(button)

    def update(self, seconds: float) -> None:
        if self._ticks >= _MENU_TICK:
            self.footer = "{confirm} choose"
            self._stray.update(seconds)

    def repeat(self, button: Button) -> None:
        if self._ticks >= _MENU_TICK:
            super().repeat(button)

    def tick(self) -> None:
        self._ticks += 1
        for actor in self._actors:
            actor.step()
        for name, volume in self._scene.tick(self._actors[0].world, self._style).sounds:
            self.app.sound.play(name, volume)
        if self._ticks > 3 * TICK_RATE and self._ticks % 25 == 0:
            colours = [art.SCARVES[each.effects.scarf].light for each in SHIPPED.values()]
            turn = self._ticks // 25
            self._scene.firework((60 + turn * 173 % 420, 150 + turn * 67 % 130), colours[turn % 3])

    def draw(self, canvas: Surface, alpha: float) -> None:
        def others() -> None:
            for actor in self._actors[1:]:
                look = actor.hero.look(actor.pair.now, actor.world.preset.effects.scarf)
                actor.hero.draw(
                    canvas, picture_of(look), self._scene.feet_on_screen(actor.pair, alpha)
                )

        self._scene.draw(canvas, alpha, self._style, others)
        if self.app.top is not self:
            return
        if self._ticks < _MENU_TICK:
            for row, words in enumerate(_WORDS[: self._ticks // 80]):
                text.write(
                    canvas, words, VIEW_WIDTH // 2, 60 + 44 * row, palette.CREAM, "midtop", 3
                )
            return
        text.write(canvas, "The End", 262, 40, palette.APRICOT, "midtop", 6)
        text.write(canvas, "Thank you for playing.", 262, 112, palette.CREAM, "midtop")
        rows = self.rows()
        keys = self.app.devices.names
        box = Rect(524, 40, 424, sum(row.height for row in rows) + 36)
        self.menu.draw(canvas, text.panel(canvas, box).inflate(-36, -36), rows, keys)
