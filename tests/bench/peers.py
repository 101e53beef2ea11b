"""Against arcade's platformer physics and pyscroll's renderer."""

import pygame
import pytmx

from game.sim.intent import Intent
from game.sim.tuning import Tuning
from game.sim.world import World
from game.view.map.layers import MapLayers
from tests.bench.timing import race

TICKS = 1100  # nearly the length of the course
ONE_WAY = [Intent(1.0, jump=tick % 50 < 25) for tick in range(TICKS)]
# Of eleven rhythms from 20 to 100 ticks a jump, these are the worst for us.
BOTH_WAYS = {
    rhythm: [
        Intent(1.0 if tick < TICKS else -1.0, jump=tick % rhythm < rhythm / 2)
        for tick in range(2 * TICKS)
    ]
    for rhythm in (30, 36, 40)
}
SCROLL = [(5 * frame, 400 + abs(frame % 300 - 150) * 2) for frame in range(1000)]


def our_run(level, intents=ONE_WAY):
    world = World.start(level, Tuning())
    for intent in intents:
        world.step(intent)
    return world.player.x


def against_arcade(level, rows, intents):
    import arcade

    walls = arcade.SpriteList(use_spatial_hash=True, lazy=True)
    for y, row in enumerate(rows):
        for x in (x for x, cell in enumerate(row) if cell):
            walls.append(arcade.SpriteSolidColor(32, 32, x * 32 + 16, (39 - y) * 32 + 16))
    player = arcade.SpriteSolidColor(20, 30)
    engine = arcade.PhysicsEnginePlatformer(player, walls=walls, gravity_constant=0.6)

    def their_run(intents=intents):
        player.position, player.change_y = (80, 111), 0
        held = False
        for intent in intents:
            player.change_x = intent.x * 320 / 60
            pressed, held = intent.jump and not held, intent.jump
            if pressed and player.change_y == 0:  # can_jump() would add to their cost.
                player.change_y = 10.7
            engine.update()
        return player.center_x

    assert min(their_run(ONE_WAY), our_run(level)) > 3000, "both must really cover the course"
    ours, theirs = race(lambda: our_run(level, intents), their_run, rounds=25)
    return len(intents) / ours, len(intents) / theirs, len(walls)


def our_scroll(stage):
    screen, layers = pygame.display.get_surface(), MapLayers(stage)
    for corner in SCROLL:
        layers.draw_behind(screen, corner, 0)
        layers.draw_in_front(screen, corner, 0)


def against_pyscroll(stage):
    """Both start cold in each round, so both pay for all the new ground."""
    import pyscroll

    screen = pygame.display.get_surface()
    data = pyscroll.TiledMapData(pytmx.load_pygame(str(stage.map.path)))

    def their_scroll():
        renderer = pyscroll.BufferedRenderer(data, screen.get_size())
        for left, top in SCROLL:
            renderer.center((left + 480, top + 270))
            renderer.draw(screen, screen.get_rect())

    return [each / len(SCROLL) for each in race(lambda: our_scroll(stage), their_scroll, rounds=15)]
