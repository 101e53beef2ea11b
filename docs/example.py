"""The rules in a pygame loop of one's own. Run it with: python -m docs.example"""

import pygame

from game.sim.intent import Intent
from game.sim.level import Level
from game.sim.shapes import Box, Shape
from game.sim.tuning import Tuning
from game.sim.units import DT
from game.sim.world import World

ground = [Shape.from_box(Box(0, 320, 640, 360)), Shape.from_box(Box(380, 240, 520, 320))]
world = World.start(Level(640, 360, ground, spawn=(80, 320)), Tuning(jump_height=110))

screen, clock, spare = pygame.display.set_mode((640, 360)), pygame.Clock(), 0.0
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    keys = pygame.key.get_pressed()
    intent = Intent(x=keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], jump=keys[pygame.K_SPACE])

    spare += min(clock.tick(120) / 1000, 0.25)
    while spare >= DT:  # The rules always step by 1/60 s, whatever the frame rate.
        spare -= DT
        for event in world.step(intent):
            print(event.kind)

    screen.fill("midnightblue")
    for shape in ground:
        pygame.draw.polygon(screen, "sienna", shape.corners)
    pygame.draw.rect(screen, "gold", (world.player.x - 10, world.player.y - 30, 20, 30))
    pygame.display.flip()
