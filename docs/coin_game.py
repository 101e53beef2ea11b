"""A platformer as most tutorials build it. own-game.md shows how to give it Hangtime's feel.

The arrow keys run, and Space jumps. Collect the coins, and keep away from the enemies.
"""

import pygame

WIDTH, HEIGHT = 800, 480
TILE = 32
# P is the player, o a coin and E an enemy. A platform moves sideways from -, and upward from |.
LEVEL = [
    "############################################",
    "#..........................................#",
    "#..........................................#",
    "#..........................................#",
    "#..........................................#",
    "#..........................................#",
    "#..........................................#",
    "#................................o.o.o.....#",
    "#...............................#######....#",
    "#.........oo...............................#",
    "#........####..............................#",
    "#..o..P.........o..................E....o..#",
    "##############-.......#######|..############",
    "##############........#######...############",
    "##############........#######...############",
]


class Player(pygame.sprite.Sprite):
    image: pygame.Surface
    rect: pygame.Rect

    def __init__(self, x: int, y: int) -> None:
        super().__init__()
        self.image = pygame.Surface((24, 32), pygame.SRCALPHA)
        pygame.draw.rect(self.image, "orange", (0, 0, 24, 32), border_radius=6)
        pygame.draw.circle(self.image, "black", (17, 10), 3)
        self.start = (x + TILE // 2, y + TILE)
        self.respawn()

    def respawn(self) -> None:
        self.rect = self.image.get_rect(midbottom=self.start)
        self.speed_y = 0
        self.on_ground = False

    def update(self, walls: list[pygame.Rect]) -> None:
        keys = pygame.key.get_pressed()
        move = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
        if keys[pygame.K_SPACE] and self.on_ground:
            self.speed_y = -15
        self.speed_y = min(self.speed_y + 1, 12)
        if self.rect.move(5 * move, 0).collidelist(walls) == -1:
            self.rect.x += 5 * move
        self.rect.y += self.speed_y
        self.on_ground = False
        for wall in self.rect.collideobjectsall(walls):
            self.on_ground = self.rect.centery < wall.centery
            self.rect.y = wall.top - self.rect.height if self.on_ground else wall.bottom
            self.speed_y = 0


class Coin(pygame.sprite.Sprite):
    def __init__(self, x: int, y: int) -> None:
        super().__init__()
        self.image = pygame.Surface((16, 16), pygame.SRCALPHA)
        pygame.draw.circle(self.image, "gold", (8, 8), 8)
        self.rect = self.image.get_rect(topleft=(x + 8, y + 8))


class Mover(pygame.sprite.Sprite):
    """An enemy or a platform. It goes there and back."""

    rect: pygame.Rect

    def __init__(self, rect: pygame.Rect, colour: str, step: tuple[int, int]) -> None:
        super().__init__()
        self.image = pygame.Surface(rect.size)
        self.image.fill(colour)
        self.rect = rect
        self.step = pygame.Vector2(step)
        self.frames = 0

    def update(self) -> None:
        self.rect.move_ip(self.step)
        self.frames += 1
        if self.frames % 128 == 0:
            self.step = -self.step


def cells(letter: str) -> list[tuple[int, int]]:
    """The top left corner of each cell of the level that has this letter."""
    return [
        (column * TILE, row * TILE)
        for row, line in enumerate(LEVEL)
        for column, each in enumerate(line)
        if each == letter
    ]


pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 32)

tile_list = [pygame.Rect(x, y, TILE, TILE) for x, y in cells("#")]
coins = pygame.sprite.Group([Coin(x, y) for x, y in cells("o")])
enemies = pygame.sprite.Group(
    [Mover(pygame.Rect(x, y + 12, 28, 20), "crimson", (1, 0)) for x, y in cells("E")]
)
platforms = pygame.sprite.Group(
    [Mover(pygame.Rect(x, y, 128, 16), "seagreen", (1, 0)) for x, y in cells("-")]
    + [Mover(pygame.Rect(x, y, 96, 16), "seagreen", (0, -1)) for x, y in cells("|")]
)
player = Player(*cells("P")[0])
score = 0

while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    clock.tick(60)
    enemies.update()
    platforms.update()
    player.update(tile_list + [platform.rect for platform in platforms])
    score += len(pygame.sprite.spritecollide(player, coins, dokill=True))
    if pygame.sprite.spritecollideany(player, enemies) or player.rect.top > HEIGHT:
        player.respawn()

    offset = pygame.Vector2(WIDTH // 2 - player.rect.centerx, 0)
    offset.x = pygame.math.clamp(offset.x, WIDTH - len(LEVEL[0]) * TILE, 0)
    screen.fill("midnightblue")
    for tile in tile_list:
        pygame.draw.rect(screen, "sienna", tile.move(offset))
    for sprite in [*platforms, *coins, *enemies]:
        screen.blit(sprite.image, sprite.rect.move(offset))
    screen.blit(player.image, player.rect.move(offset))
    screen.blit(font.render(f"Coins: {score}", True, "white"), (44, 44))
    pygame.display.flip()
