"""Hangtime's running and jumping, in plain pygame. The arrow keys run, and Space jumps."""

import random

import pygame

TILE_SIZE = 32  # The size of your game's tiles, in pixels.
SCALE = TILE_SIZE / 32  # Makes every length grow and shrink with the tiles.
WIDTH = 20 * SCALE  # The player's box.
HEIGHT = 30 * SCALE

MAX_SPEED = 320 * SCALE  # Lengths are in pixels, and times are in seconds.
ACCEL = 2000 * SCALE  # The speed gained in a second.
DECEL = 2600 * SCALE  # The speed lost in a second, after letting go.
TURN_BOOST = 1.5  # Multiplies ACCEL in a turn.
AIR_ACCEL = 0.65  # Multiplies ACCEL in the air.
AIR_DECEL = 0.65  # Multiplies DECEL in the air.

JUMP_HEIGHT = 96 * SCALE
JUMP_TIME_UP = 0.35
JUMP_TIME_DOWN = 0.28  # A fall takes longer than this if it reaches MAX_FALL_SPEED.
MAX_FALL_SPEED = 900 * SCALE
JUMP_CUT = 0.45  # Letting go multiplies the rising speed by this. With 1, there is no cut.
APEX_ZONE = 0.15  # A jump hangs while it is slower than this share of its full speed.
APEX_GRAVITY = 0.5  # Multiplies gravity in the hang.
APEX_ACCEL = 1.1  # Multiplies steering in the hang.
APEX_SPEED = 1.1  # Multiplies MAX_SPEED in the hang.
COYOTE_TIME = 0.1  # A jump still works this long after leaving a ledge.
JUMP_BUFFER = 0.12  # A press this long before landing still jumps.

# The hang would make a jump this many times slower and higher.
HANG_EXTRA = 1 / APEX_GRAVITY - 1
SLOWER = 1 + HANG_EXTRA * APEX_ZONE
HIGHER = 1 + HANG_EXTRA * APEX_ZONE * APEX_ZONE

# These make up for that, so the jump has the height and the times above.
LAUNCH_SPEED = 2 * JUMP_HEIGHT / JUMP_TIME_UP * SLOWER / HIGHER
GRAVITY_UP = LAUNCH_SPEED / JUMP_TIME_UP * SLOWER
LANDING_SPEED = 2 * JUMP_HEIGHT / JUMP_TIME_DOWN * SLOWER / HIGHER
GRAVITY_DOWN = LANDING_SPEED / JUMP_TIME_DOWN * SLOWER

FOLLOW_RATE = 8  # How fast the view catches up sideways.
SETTLE_RATE = 5  # How fast it settles on a new height.
DEAD_ZONE = 24 * SCALE  # The player moves this far each way before the view does.
JUMP_ZONE = 128 * SCALE  # A rise smaller than this does not move the view.
LOOK_AHEAD = 150 * SCALE  # The view aims this far ahead at top speed.

LAND_SHAKE = 8 * SCALE  # For the hardest landing: a fall of JUMP_HEIGHT and six more tiles.
SHAKE_TIME = 0.15
STRETCH = 0.3  # How much taller a jump draws the player.
SQUASH = 0.5  # How much wider the hardest landing draws the player. A full jump gives half.
DUST = 1  # Multiplies the amount of dust.

DT = 1 / 60  # The length of one tick.
SLICES = 100  # Speeds change this many times in a tick, which keeps a jump's height exact.
LONG_AGO = 1_000_000  # In ticks.
VIEW = pygame.Vector2(30, 17) * TILE_SIZE
# Each wall's left, top, width and height, in tiles.
ROOM = [(-20, 12, 90, 20), (-20, -20, 21, 32), (49, -20, 21, 32)]
LEDGES = [(5, 10, 4, 2), (20, 10, 4, 2), (27, 8, 4, 1), (34, 6, 4, 1), (41, 4, 4, 1)]


def stop_at_wall(start: float, end: float, low: float, high: float) -> float:
    """Where a move from start to end stops, if everything from low to high is solid."""
    if start <= low:
        return min(end, low)
    return max(end, high) if start >= high else end


def move_toward(value: float, target: float, change: float) -> float:
    if value < target:
        return min(value + change, target)
    return max(value - change, target)


class Player:
    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y  # The middle of the feet.
        self.vx = 0.0  # The speed to the right.
        self.vy = 0.0  # The speed downward, so a rise is negative.
        self.on_floor = False
        self.is_full_jump = False  # In a jump that nothing has cut short.
        self.ticks_since_floor = LONG_AGO
        self.ticks_since_press = LONG_AGO
        self.just_jumped = False
        self.was_jump_held = False

    def step(self, move: float, jump: bool, walls: list[pygame.Rect]) -> None:
        """One tick. move is from -1 (left) to 1 (right), and jump is true while it is held."""
        self.on_floor = any(self.y == wall.top and self.is_in_line(wall) for wall in walls)
        self.try_to_jump(jump)
        self.try_to_cut_jump(jump)
        dx = dy = 0.0  # How far this tick moves the player.
        time = DT / SLICES
        # Two loops, so that steering sees the same vy for the whole tick, as it does in Hangtime.
        for _ in range(SLICES):
            self.run(move, time)
            dx += self.vx * time
        for _ in range(SLICES):
            self.fall(time)
            dy += self.vy * time
        self.move_x(dx, walls)
        self.move_y(dy, walls)

    def try_to_jump(self, jump: bool) -> None:
        is_new_press = jump and not self.was_jump_held
        self.was_jump_held = jump
        self.ticks_since_floor = 0 if self.on_floor else self.ticks_since_floor + 1
        can_jump = self.ticks_since_floor <= round(COYOTE_TIME / DT)
        self.ticks_since_press = 0 if is_new_press else self.ticks_since_press + 1
        wants_jump = self.ticks_since_press <= round(JUMP_BUFFER / DT)
        self.just_jumped = can_jump and wants_jump
        if can_jump and wants_jump:
            self.vy = -LAUNCH_SPEED
            self.is_full_jump = True
            self.ticks_since_floor = LONG_AGO  # One ledge never gives two jumps.
            self.ticks_since_press = LONG_AGO  # Nor does one press.
            self.on_floor = False

    def try_to_cut_jump(self, jump: bool) -> None:
        is_let_go = self.is_full_jump and self.vy < 0 and not jump
        if is_let_go and JUMP_CUT < 1:
            self.vy *= JUMP_CUT
            self.is_full_jump = False

    def is_hanging(self) -> bool:
        full_speed = LAUNCH_SPEED if self.vy < 0 else LANDING_SPEED
        return self.is_full_jump and abs(self.vy) < full_speed * APEX_ZONE

    def fall(self, time: float) -> None:
        gravity = GRAVITY_UP if self.vy < 0 else GRAVITY_DOWN
        if self.is_hanging():
            gravity *= APEX_GRAVITY
        limit = 0 if self.vy < 0 else MAX_FALL_SPEED  # A rise stops at 0. Then it is a fall.
        self.vy = min(self.vy + gravity * time, limit)

    def run(self, move: float, time: float) -> None:
        target = move * MAX_SPEED
        accel = ACCEL if self.on_floor else ACCEL * AIR_ACCEL
        decel = DECEL if self.on_floor else DECEL * AIR_DECEL
        if self.is_hanging():
            target *= APEX_SPEED
            accel *= APEX_ACCEL
            decel *= APEX_ACCEL
        if self.vx * target < 0:  # The signs differ, so this is a turn.
            self.vx = move_toward(self.vx, target, accel * TURN_BOOST * time)
        elif abs(self.vx) < abs(target):
            self.vx = move_toward(self.vx, target, accel * time)
        elif self.on_floor or move == 0:  # In the air, you keep extra speed while you push.
            self.vx = move_toward(self.vx, target, decel * time)

    def move_x(self, dx: float, walls: list[pygame.Rect]) -> None:
        x = self.x + dx
        for wall in walls:
            if wall.top < self.y < wall.bottom + HEIGHT:  # The wall is level with the box.
                # x is the box's middle, so it stops half a width from the wall.
                x = stop_at_wall(self.x, x, wall.left - WIDTH / 2, wall.right + WIDTH / 2)
        if x != self.x + dx:  # A wall was in the way.
            self.vx = 0.0
        self.x = x

    def move_y(self, dy: float, walls: list[pygame.Rect]) -> None:
        y = self.y + dy
        for wall in walls:
            if self.is_in_line(wall):
                y = stop_at_wall(self.y, y, wall.top, wall.bottom + HEIGHT)
        if y != self.y + dy:  # A floor or a ceiling was in the way.
            self.is_full_jump = False
            self.vy = 0.0
        self.y = y

    def is_in_line(self, wall: pygame.Rect) -> bool:
        """Whether the wall is straight above or below the player."""
        return wall.left - WIDTH / 2 < self.x < wall.right + WIDTH / 2


def ease(value: float, target: float, rate: float) -> float:
    """Close a share of the gap in each tick. A rate of 0 closes all of it at once."""
    return target if rate == 0 else value + (target - value) * rate * DT


class Camera:
    def __init__(self, player: Player) -> None:
        self.x = self.focus_x = player.x
        self.y = self.focus_y = player.y
        self.lead = 0.0  # How far the view looks ahead now.

    def follow(self, player: Player) -> None:
        # The focus stays where it was, but never more than a zone away from the player.
        self.focus_x = move_toward(player.x, self.focus_x, DEAD_ZONE)
        self.focus_y = move_toward(player.y, self.focus_y, JUMP_ZONE)
        if player.on_floor or player.y > self.focus_y:
            self.focus_y = player.y
        if player.vx != 0:
            self.lead = ease(self.lead, LOOK_AHEAD * player.vx / MAX_SPEED, rate=2)
        self.x = ease(self.x, self.focus_x + self.lead, FOLLOW_RATE)
        self.y = ease(self.y, self.focus_y, SETTLE_RATE)

    def offset(self) -> pygame.Vector2:
        """Add this to a place in the world, to get its place on the screen."""
        # The camera's place is drawn halfway across the screen, and 0.7 of the way down.
        return pygame.Vector2(round(VIEW.x / 2 - self.x), round(VIEW.y * 0.7 - self.y))


class Puff:
    def __init__(self, player: Player) -> None:
        side = random.choice([-1, 1])
        self.place = pygame.Vector2(player.x + side * WIDTH / 2, player.y)
        self.velocity = pygame.Vector2(side * 130, -50) * random.uniform(0.2, 1) * SCALE
        self.velocity.rotate_ip(random.uniform(-20, 20))
        self.radius = random.uniform(3, 6) * SCALE


class Effects:
    def __init__(self, player: Player) -> None:
        self.fall_start = player.y
        self.shake_size = 0.0
        self.shake_left = 0.0  # In seconds.
        self.wide = 1.0  # Over 1 is squashed, and under 1 is stretched.
        self.puffs: list[Puff] = []

    def update(self, player: Player) -> None:
        self.shake_left -= DT
        for puff in self.puffs:
            puff.place += puff.velocity * DT
            puff.radius -= 15 * SCALE * DT
        self.puffs = [puff for puff in self.puffs if puff.radius > 0]
        self.wide = ease(self.wide, 1, rate=12)
        if player.just_jumped:
            self.wide = 1 / (1 + STRETCH)
            self.puffs += [Puff(player) for _ in range(round(4 * DUST))]
        if player.vy == 0 and player.y > self.fall_start:  # A fall has just ended.
            self.land(player)
        if player.vy <= 0:  # Not falling, so a fall could start here.
            self.fall_start = player.y

    def land(self, player: Player) -> None:
        fallen = player.y - self.fall_start
        extra = min(max(fallen - JUMP_HEIGHT, 0) / (6 * TILE_SIZE), 1)  # From 0 to 1.
        self.shake_size = LAND_SHAKE * extra * extra  # Squared, so small drops stay gentle.
        self.shake_left = SHAKE_TIME
        hardness = (min(fallen / JUMP_HEIGHT, 1) + extra) / 2  # A full jump has 0.5.
        self.wide = 1 + SQUASH * hardness
        self.puffs += [Puff(player) for _ in range(round(14 * hardness * DUST))]

    def shake(self) -> pygame.Vector2:
        if self.shake_left <= 0:
            return pygame.Vector2(0, 0)
        size = round(self.shake_size * self.shake_left / SHAKE_TIME)
        return pygame.Vector2(0, random.choice([-size, size]))


def make_sprite() -> pygame.Surface:
    sprite = pygame.Surface((20, 30), pygame.SRCALPHA)
    pygame.draw.rect(sprite, "#ffb97d", (0, 0, 20, 30), border_radius=4)
    pygame.draw.rect(sprite, "#1b1226", (5, 7, 3, 6))
    pygame.draw.rect(sprite, "#1b1226", (12, 7, 3, 6))
    return pygame.transform.scale(sprite, (round(WIDTH), round(HEIGHT)))


def squashed(sprite: pygame.Surface, wide: float) -> pygame.Surface:
    """Twice as wide is half as high, so that the sprite keeps its area."""
    width, height = sprite.get_size()
    return pygame.transform.scale(sprite, (round(width * wide), round(height / wide)))


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode(VIEW)
    clock = pygame.time.Clock()
    walls = [pygame.Rect([n * TILE_SIZE for n in tiles]) for tiles in ROOM + LEDGES]
    player = Player(15 * TILE_SIZE, 12 * TILE_SIZE)
    camera = Camera(player)
    effects = Effects(player)
    sprite = make_sprite()
    unspent = 0.0  # Time that has passed, and that no tick has used yet.
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        unspent += min(clock.tick(120) / 1000, 0.1)  # A long pause counts as 0.1 s.
        while unspent >= DT:
            unspent -= DT
            move = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]  # 1, 0 or -1, because True is 1.
            player.step(move, keys[pygame.K_SPACE], walls)
            camera.follow(player)
            effects.update(player)
        offset = camera.offset() + effects.shake()
        screen.fill("#2a1f3d")
        for wall in walls:
            pygame.draw.rect(screen, "#94466a", wall.move(offset))
        for puff in effects.puffs:
            pygame.draw.circle(screen, "#fff0c9", puff.place + offset, puff.radius)
        picture = squashed(sprite, effects.wide)
        feet = pygame.Vector2(player.x, player.y) + offset
        screen.blit(picture, picture.get_rect(midbottom=feet))
        pygame.display.flip()


if __name__ == "__main__":
    main()
