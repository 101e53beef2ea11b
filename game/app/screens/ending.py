"""The end of the game: the three coyotes meet at a campfire, and the player's totals are shown."""

from pygame import MOUSEBUTTONDOWN, Event, Rect, Surface

from game.app.app import App
from game.app.input.buttons import Button
from game.app.play.runners import Runner
from game.app.screens.levels import Levels, Trials
from game.app.screens.results import GoalMenu
from game.app.widgets.menu import Row
from game.paths import ASSETS
from game.sim.built_in import SHIPPED
from game.sim.intent import Intent
from game.sim.objects import Checkpoint
from game.sim.units import TICK_RATE, VIEW_WIDTH
from game.sim.world import World
from game.storage import places
from game.storage.records import Finish
from game.tiled.stage import load_stage
from game.view import art, fireworks, palette
from game.view.scene import Scene, Style
from game.view.sound import CLOSE
from game.view.ui import text

# For each coyote: the tick on which it starts walking, and its seat's x offset from the fire.
_CAST = {"standard": (0, -52), "nimble": (70, 60), "heavy": (100, -116)}
_WORDS = ("Three coyotes.", "Three ways to jump.", "One summit.")
_WORD_TICKS = 60
_MENU_TICK = 7 * TICK_RATE
_GROUND = 448
# By its tick, each rocket's burst: x, y, radius, and whose colours it has.
_SHOW = {
    30: [(170, 170, 120, "standard")],
    85: [(790, 150, 120, "nimble")],
    140: [(200, 130, 130, "heavy")],
    185: [(760, 200, 140, "standard")],
    215: [(130, 220, 110, "nimble")],
    245: [(840, 110, 110, "heavy")],
    290: [(190, 170, 170, "heavy"), (480, 150, 210, "nimble"), (770, 170, 170, "standard")],
}
_WORDS_END = 325  # the tick on which the words end, to make room for the last three rockets


class _Actor(Runner):
    def __init__(self, world: World, starts: int, seat: float) -> None:
        super().__init__(world)
        self._starts = starts
        self._seat = seat

    def go_to_seat(self) -> None:
        """One tick of running, leaping and sitting down to face the fire."""
        world = self.world
        player = world.player
        braking = player.vx**2 / (2 * player.tuning.decel)
        running = (
            world.tick >= self._starts and player.x + braking < self._seat and not world.finished
        )
        self.step(Intent(float(running), jump=running and 150 < player.x < 330))
        world.finished |= world.tick > self._starts + 30 and not (running or player.vx)
        if world.finished and player.x > world.level.all(Checkpoint)[0].box.right:
            player.facing = -1


class Ending(GoalMenu):
    speed = 1.0
    footer = ""  # until its menu comes

    def __init__(self, app: App) -> None:
        super().__init__(app)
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
        app.sound.music(CLOSE)

    def rows(self) -> list[Row]:
        app = self.app
        levels = places.courses()
        finishes = [*filter(None, map(app.profile.finish, levels))]
        whole = Finish(*map(sum, zip(Finish(0, 0), *finishes, strict=True)))
        facts = {
            f"{len(finishes)} of {len(levels)} levels": text.clock(whole.ticks),
            "Deaths": whole.deaths,
            "Gems": whole.gems,
            "Jumps forgiven": whole.saves,
        }
        sliders = places.shipped_levels()[places.PLAYGROUND]
        return [
            *self.figures(facts),
            Row("On to the trials", choose=app.opener(Trials)),
            Row("Make your own scarf", choose=lambda: app.play(sliders, with_panel=True)),
            *self.races,
            Row("Levels", choose=self.back),
        ]

    def back(self) -> None:
        self.app.open(Levels(self.app))

    def press(self, button: Button) -> None:
        if self._ticks < _MENU_TICK:
            self.app.devices.ignore_held()
            self._skip()
        else:
            super().press(button)

    def mouse(self, event: Event) -> None:
        if self._ticks >= _MENU_TICK:
            super().mouse(event)
        elif event.type == MOUSEBUTTONDOWN:
            self._skip()

    def wheel(self, step: int) -> None:
        if self._ticks >= _MENU_TICK:
            super().wheel(step)

    def _skip(self) -> None:
        """Skip to the menu. Ignored for 2 s, as the player may still be pressing buttons."""
        if self._ticks > 2 * TICK_RATE:
            self._ticks = _MENU_TICK

    def update(self, seconds: float) -> None:
        if self._ticks >= _MENU_TICK:
            self.footer = "{confirm} choose"
            super().update(seconds)

    def tick(self) -> None:
        self._ticks += 1
        for actor in self._actors:
            actor.go_to_seat()
        for name, volume in self._scene.tick(self._actors[0].world, self._style).sounds:
            self.app.sound.play(name, volume)
        particles = self._scene.particles
        tick = self._ticks % _MENU_TICK  # The show repeats behind the menu.
        for x, y, _, _ in _SHOW.get(tick, []):
            fireworks.launch(particles, ((x + VIEW_WIDTH / 2) / 2, _GROUND), (x, y))
        for x, y, radius, name in _SHOW.get(tick - fireworks.RISE_TICKS, []):
            fireworks.burst(particles, (x, y), radius, art.SCARVES[SHIPPED[name].effects.scarf])
            self.app.sound.play("firework")

    def draw(self, canvas: Surface, alpha: float) -> None:
        def others() -> None:
            for actor in self._actors[1:]:
                actor.draw(canvas, self._scene, alpha)

        self._scene.draw(canvas, alpha, self._style, others)
        if self.app.top is not self:
            return
        if self._ticks < _WORDS_END:
            for row, words in enumerate(_WORDS[: self._ticks // _WORD_TICKS]):
                y = 32 + 52 * row
                text.write(canvas, words, VIEW_WIDTH // 2, y, palette.CREAM, "midtop", 4)
        elif self._ticks >= _MENU_TICK:
            self._draw_menu(canvas)

    def _draw_menu(self, canvas: Surface) -> None:
        text.write(canvas, "The End", 262, 40, palette.APRICOT, "midtop", 6)
        text.write(canvas, "Thank you for playing.", 262, 112, palette.CREAM, "midtop")
        self.draw_plain_box(canvas, Rect(518, 12, 430, 0), margin=36)
