"""Hangtime's running and jumping, in plain pygame. The arrow keys run, and Space jumps."""

import random

import pygame

TILE_SIZE = 32  # The size of your game's tiles, in pixels.
SCALE = TILE_SIZE / 32
WIDTH = 20 * SCALE  # The player's box.
HEIGHT = 30 * SCALE

# Running. Lengths are in pixels, and times are in seconds.
MAX_SPEED = 320 * SCALE
ACCEL = 2000 * SCALE
DECEL = 2600 * SCALE
TURN_BOOST = 1.5  # Multiplies ACCEL in a turn.
AIR_ACCEL = 0.65  # Multiplies ACCEL in the air.
AIR_DECEL = 0.65  # Multiplies DECEL in the air.

# Jumping.
JUMP_HEIGHT = 96 * SCALE
JUMP_TIME_UP = 0.35
JUMP_TIME_DOWN = 0.28  # A fall that reaches MAX_FALL_SPEED takes longer than this.
MAX_FALL_SPEED = 900 * SCALE
JUMP_CUT = 0.45  # Letting go multiplies the rising speed by this.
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

# These give the jump the height and the times above.
LAUNCH_SPEED = 2 * JUMP_HEIGHT / JUMP_TIME_UP * SLOWER / HIGHER
GRAVITY_UP = LAUNCH_SPEED / JUMP_TIME_UP * SLOWER
LANDING_SPEED = 2 * JUMP_HEIGHT / JUMP_TIME_DOWN * SLOWER / HIGHER
GRAVITY_DOWN = LANDING_SPEED / JUMP_TIME_DOWN * SLOWER

# The camera.
FOLLOW_RATE = 8  # How fast the view catches up sideways.
SETTLE_RATE = 5  # How fast it settles on a new height.
DEAD_ZONE = 24 * SCALE  # The player moves this far each way before the view does.
JUMP_ZONE = 128 * SCALE  # A rise smaller than this does not move the view.
LOOK_AHEAD = 150 * SCALE  # The view aims this far ahead at top speed.

# Effects.
STRETCH = 0.3  # How much taller a jump draws the player.
SQUASH = 0.5  # How much wider the hardest landing draws the player.
LAND_SHAKE = 8 * SCALE  # The shake of the hardest landing.
SHAKE_TIME = 0.15
DUST = 1  # Multiplies the amount of dust.

DT = 1 / 60  # The length of one tick.
SLICES = 50  # Speeds change this many times in a tick.
LONG_AGO = 1_000_000  # In ticks.
VIEW = pygame.Vector2(30, 17) * TILE_SIZE
# Each wall's left, top, width and height, in tiles.
ROOM = [(-20, 12, 90, 20), (-20, -20, 21, 32), (49, -20, 21, 32)]
LEDGES = [(5, 10, 4, 2), (20, 10, 4, 2), (27, 8, 4, 1), (34, 6, 4, 1), (41, 4, 4, 1)]


def stop_at_wall(start: float, end: float, low: float, high: float) -> float:
    """Where a move from start to end stops, if all from low to high is solid."""
    if start <= low:
        return min(end, low)
    if start >= high:
        return max(end, high)
    return end


def move_toward(value: float, target: float, change: float) -> float:
    if value < target:
        return min(value + change, target)
    return max(value - change, target)


class Player:
    def __init__(self, x: float, y: float) -> None:
        self.x = x  # The middle of the feet.
        self.y = y
        self.vx = 0.0
        self.vy = 0.0  # y grows downward, so a rise is negative.
        self.is_full_jump = False  # In a jump that nothing has cut short.
        self.ticks_since_floor = LONG_AGO
        self.ticks_since_press = LONG_AGO
        self.was_jump_held = False
        self.just_jumped = False
        self.on_floor = False

    def step(self, move: float, jump: bool, walls: list[pygame.Rect]) -> None:
        """One tick. move is from -1 (left) to 1 (right), and jump is true while it is held."""
        self.on_floor = any(self.y == wall.top and self.is_in_line(wall) for wall in walls)
        self.count_ticks(jump)
        self.try_to_jump()
        self.try_to_cut_jump(jump)
        dx = dy = 0.0
        time = DT / SLICES
        for _ in range(SLICES):
            self.run(move, time)
            self.fall(time)
            dx += self.vx * time
            dy += self.vy * time
        self.move_x(dx, walls)
        self.move_y(dy, walls)

    def count_ticks(self, jump: bool) -> None:
        self.ticks_since_floor += 1
        if self.on_floor:
            self.ticks_since_floor = 0
        self.ticks_since_press += 1
        if jump and not self.was_jump_held:
            self.ticks_since_press = 0
        self.was_jump_held = jump

    def try_to_jump(self) -> None:
        can_jump = self.ticks_since_floor <= round(COYOTE_TIME / DT)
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
        elif self.on_floor or move == 0:  # In the air, pushing on keeps any extra speed.
            self.vx = move_toward(self.vx, target, decel * time)

    def fall(self, time: float) -> None:
        gravity = GRAVITY_UP if self.vy < 0 else GRAVITY_DOWN
        if self.is_hanging():
            gravity *= APEX_GRAVITY
        self.vy = min(self.vy + gravity * time, MAX_FALL_SPEED)

    def is_in_line(self, wall: pygame.Rect) -> bool:
        """Whether the wall is straight above or below the player."""
        return wall.left - WIDTH / 2 < self.x < wall.right + WIDTH / 2

    def move_x(self, dx: float, walls: list[pygame.Rect]) -> None:
        x = self.x + dx
        for wall in walls:
            if wall.top < self.y < wall.bottom + HEIGHT:
                x = stop_at_wall(self.x, x, wall.left - WIDTH / 2, wall.right + WIDTH / 2)
        if x != self.x + dx:
            self.vx = 0.0
        self.x = x

    def move_y(self, dy: float, walls: list[pygame.Rect]) -> None:
        y = self.y + dy
        for wall in walls:
            if self.is_in_line(wall):
                y = stop_at_wall(self.y, y, wall.top, wall.bottom + HEIGHT)
        if y != self.y + dy:
            self.vy = 0.0
            self.is_full_jump = False
        self.y = y


def ease(value: float, target: float, rate: float) -> float:
    """Close a share of the gap in each tick. A rate of 0 closes all of it."""
    if rate == 0:
        return target
    return value + (target - value) * rate * DT


class Camera:
    def __init__(self, player: Player) -> None:
        self.x = self.focus_x = player.x
        self.y = self.focus_y = player.y
        self.lead = 0.0

    def follow(self, player: Player) -> None:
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
        return pygame.Vector2(round(VIEW.x / 2 - self.x), round(VIEW.y * 0.6 - self.y))


class Puff:
    def __init__(self, x: float, y: float) -> None:
        self.place = pygame.Vector2(x, y)
        self.velocity = pygame.Vector2(random.uniform(-150, 150), random.uniform(-50, 0)) * SCALE
        self.radius = random.uniform(3, 6) * SCALE


class Effects:
    def __init__(self, player: Player) -> None:
        self.wide = 1.0  # Over 1 is squashed, and under 1 is stretched.
        self.fall_start = player.y
        self.shake_size = 0.0
        self.shake_left = 0.0  # In seconds.
        self.puffs: list[Puff] = []

    def update(self, player: Player) -> None:
        self.wide = ease(self.wide, 1, rate=12)
        self.shake_left -= DT
        for puff in self.puffs:
            puff.place += puff.velocity * DT
            puff.radius -= 18 * SCALE * DT
        self.puffs = [puff for puff in self.puffs if puff.radius > 0]

        if player.just_jumped:
            self.wide = 1 / (1 + STRETCH)
            self.add_dust(player, 4)
        if player.vy == 0 and player.y > self.fall_start:
            self.land(player, player.y - self.fall_start)
        if player.vy <= 0:
            self.fall_start = player.y

    def land(self, player: Player, fallen: float) -> None:
        """A full jump has a hardness of 0.5. A fall of six tiles more has 1."""
        usual = min(fallen / JUMP_HEIGHT, 1)
        extra = min(max(fallen - JUMP_HEIGHT, 0) / (6 * TILE_SIZE), 1)
        hardness = (usual + extra) / 2
        self.wide = 1 + SQUASH * hardness
        self.add_dust(player, 12 * hardness)
        self.shake_size = LAND_SHAKE * extra * extra
        self.shake_left = SHAKE_TIME

    def add_dust(self, player: Player, count: float) -> None:
        for _ in range(round(count * DUST)):
            self.puffs.append(Puff(player.x, player.y))

    def shake(self) -> pygame.Vector2:
        if self.shake_left <= 0:
            return pygame.Vector2()
        size = self.shake_size * self.shake_left / SHAKE_TIME
        jolt = pygame.Vector2(0, size).rotate(self.shake_left * 9000)
        return pygame.Vector2(round(jolt.x), round(jolt.y))

    def draw(self, screen: pygame.Surface, sprite: pygame.Surface, offset: pygame.Vector2) -> None:
        pass


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode(VIEW)
    clock = pygame.time.Clock()
    walls = [pygame.Rect([side * TILE_SIZE for side in tiles]) for tiles in ROOM + LEDGES]
    player = Player(15 * TILE_SIZE, 12 * TILE_SIZE)
    camera = Camera(player)
    effects = Effects(player)
    unspent = 0.0  # Time that has passed, and that no tick has used yet.
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        move = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
        unspent += min(clock.tick(120) / 1000, 0.1)
        while unspent >= DT:
            unspent -= DT
            player.step(move, keys[pygame.K_SPACE], walls)
            camera.follow(player)
            effects.update(player)
        offset = camera.offset() + effects.shake()
        screen.fill("#2a1f3d")
        for wall in walls:
            pygame.draw.rect(screen, "#94466a", wall.move(offset))
        box = pygame.Rect(player.x - WIDTH / 2, player.y - HEIGHT, WIDTH, HEIGHT)
        pygame.draw.rect(screen, "#ffb97d", box.move(offset))
        pygame.display.flip()


if __name__ == "__main__":
    main()
