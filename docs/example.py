"""A whole platformer in one file. Run it with: python -m docs.example

For your own game, copy this file, game/sim and game/effects, and change the names in the imports.
"""

from itertools import cycle

import pygame

from game.effects import Feel
from game.sim import DT, Choice, Intent, Level, World, read_preset
from game.sim.shapes import Kind

VIEW = (640, 360)
TILE = 16
PLAYER_SIZE = (12, 16)
SKY = "#2a1f3d"
HERO = "#2fb8ac"
COLOURS = {Kind.SOLID: "#a85440", Kind.ONE_WAY: "#d17f4c"}

# 1. Presets. This text could be a file. docs/settings.md lists every key.
SETTINGS = """
[presets.standard]
max_speed = 320      # px/s, for tiles of 32 px
jump_height = 112    # px
jump_time_up = 0.35  # s
coyote_time = 0.1
jump_buffer = 0.12

[presets.floaty]
extends = "standard"
jump_height = 160
jump_time_up = 0.6
jump_time_down = 0.6

[presets.stone]
extends = "heavy"    # one that comes with the rules
effects.land_shake = 20
"""
names = cycle(["standard", "floaty", "stone"])
name = next(names)
preset = read_preset(SETTINGS, name).scaled(TILE)

# 2. A level. P is the player, # is solid, / and \ are slopes, and - can be jumped through.
ROWS = r"""
#                                                                      #
#                                                                      #
#                                                                      #
#                                                                      #
#                                                                      #
#                                                                      #
#                                                                      #
#                                                     ######           #
#                                            -----    ######           #
#                                                     ##               #
#                                    -----            ##      -----    #
#                                                     ##               #
#  P                        ######                    ##   ##          #
#######                     ######                    ##   ##          #
#######                                               ##   ##    ----- #
####               -----                              ##   ##          #
###                                                   ##   ##          #
##                                                         ##          #
##                       -----        /####\               ## -----    #
##                                   /######\              ##          #
##                                  /########\             ##          #
###############################################    #####################
###############################################    #####################
###############################################    #####################
###############################################    #####################
###############################################    #####################
"""
level = Level.from_rows(ROWS.strip(), TILE, PLAYER_SIZE)

# 3. The world holds the rules. The feel holds the camera, shake, squash and dust.
world = World.start(level, preset)
feel = Feel(level, world.player, preset, VIEW, TILE)

pygame.font.init()
font = pygame.Font(size=20)
screen = pygame.display.set_mode(VIEW, pygame.SCALED | pygame.RESIZABLE)


def read_keys() -> Intent:
    keys = pygame.key.get_pressed()
    return Intent(
        x=keys[pygame.K_RIGHT] - keys[pygame.K_LEFT],
        y=keys[pygame.K_DOWN] - keys[pygame.K_UP],
        jump=keys[pygame.K_SPACE],
        dash=keys[pygame.K_x],
    )


def draw(alpha: float) -> None:
    """Draw the moment that is `alpha` of the way through the last tick, so motion is smooth."""
    player = world.player
    now = (player.x, player.y)
    before = player.path[0] if player.path else now
    corner = feel.camera.corner(alpha, (before, now))  # The shake is part of it.

    screen.fill(SKY)
    for shape in level.shapes:
        points = [pygame.Vector2(point) - corner for point in shape.corners]
        pygame.draw.polygon(screen, COLOURS[shape.kind], points)
    feel.particles.draw(screen, corner, alpha)

    # Squash changes only the picture. The box that collides keeps its size.
    wide, high = feel.squash.scale
    body = pygame.Rect(0, 0, round(PLAYER_SIZE[0] * wide), round(PLAYER_SIZE[1] * high))
    feet = pygame.Vector2(before).lerp(now, alpha)
    body.midbottom = round(feet) - corner
    pygame.draw.rect(screen, HERO, body, border_radius=3)
    for eye in (-3, 1):
        screen.fill("white", (body.centerx + eye + player.facing, body.top + 3, 2, 4))

    words = f"Arrows run, Space jumps, X dashes. Tab swaps the preset: {name}"
    screen.blit(font.render(words, True, "white"), (26, 10))
    pygame.display.flip()


# 4. The loop. The rules always step by DT, 1/60 s, so a jump is the same at any frame rate.
# The accumulator collects the time that frames take, and pays it out in whole ticks.
clock = pygame.Clock()
accumulator = 0.0
running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            name = next(names)
            preset = read_preset(SETTINGS, name).scaled(TILE)
            world.choose(Choice(preset))

    seconds = clock.tick(120) / 1000
    accumulator += min(seconds, 0.25)  # After a long stall, do not try to catch up.
    while accumulator >= DT:
        accumulator -= DT
        world.step(read_keys())
        feel.tick(world.player, preset)

    draw(alpha=accumulator / DT)
