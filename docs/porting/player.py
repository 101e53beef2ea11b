"""Hangtime's moves, in plain pygame. The arrow keys run, Space jumps, and X dashes."""

import math
import random
from enum import Enum, auto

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
COYOTE_TIME = 0.1  # A jump still works this long after leaving a ledge.
JUMP_BUFFER = 0.12  # A press this long before landing still jumps.
APEX_ZONE = 0.15  # A jump hangs while it is slower than this share of its full speed.
APEX_GRAVITY = 0.5  # Multiplies gravity in the hang.
APEX_ACCEL = 1.1  # Multiplies steering in the hang.
APEX_SPEED = 1.1  # Multiplies MAX_SPEED in the hang.

# The hang would make a jump this many times slower and higher.
SLOWER = (1 - APEX_ZONE) + APEX_ZONE / APEX_GRAVITY
HIGHER = (1 - APEX_ZONE**2) + APEX_ZONE**2 / APEX_GRAVITY

# These make up for that, so the jump has the height and the times above.
LAUNCH_SPEED = 2 * JUMP_HEIGHT / JUMP_TIME_UP * SLOWER / HIGHER
GRAVITY_UP = LAUNCH_SPEED / JUMP_TIME_UP * SLOWER
LANDING_SPEED = 2 * JUMP_HEIGHT / JUMP_TIME_DOWN * SLOWER / HIGHER
GRAVITY_DOWN = LANDING_SPEED / JUMP_TIME_DOWN * SLOWER

AIR_JUMPS = 1  # With 0, there is no air jump.
AIR_JUMP_SCALE = 1  # Multiplies JUMP_HEIGHT in an air jump.
WALL_MOVES = True  # With False, there is no wall slide and no wall jump.
WALL_SLIDE_SPEED = 140 * SCALE
WALL_REACH = 6 * SCALE  # A wall jump works this far from the wall.
WALL_JUMP_SPEED = 420 * SCALE  # Away from the wall.
WALL_JUMP_SCALE = 0.875  # Multiplies JUMP_HEIGHT in a wall jump.
WALL_JUMP_LOCK = 0.12  # Steering is locked this long after a wall jump.
WALL_JUMP_CONTROL = 0  # Multiplies steering while it is locked.
DASH_DISTANCE = 128 * SCALE  # With 0, there is no dash.
DASH_WINDUP = 0.05  # The pause before a dash, in which you can still turn.
DASH_TIME = 0.15
DASH_COOLDOWN = 0.25  # The wait from the end of one dash to the next.
AIR_DASHES = 1

FOLLOW_RATE = 8  # How fast the view catches up sideways.
SETTLE_RATE = 5  # How fast it settles on a new height.
DEAD_ZONE = 24 * SCALE  # The player moves this far each way before the view does.
JUMP_ZONE = 128 * SCALE  # A rise smaller than this does not move the view.
LOOK_AHEAD = 150 * SCALE  # The view aims this far ahead at top speed.
LOOK_DOWN = 220 * SCALE  # It aims this far down at top falling speed.

LAND_SHAKE = 8 * SCALE  # For the hardest landing: a fall of JUMP_HEIGHT and six more tiles.
SHAKE_TIME = 0.15
STRETCH = 0.3  # How much taller a jump draws the player.
SQUASH = 0.5  # How much wider the hardest landing draws the player. A full jump gives half.
DUST = 1  # Multiplies the amount of dust.

DT = 1 / 60  # The length of one tick.
LONG_AGO = 1_000_000  # In ticks.
WINDUP_TICKS = round(DASH_WINDUP / DT)
DASH_TICKS = max(round(DASH_TIME / DT), 1)
VIEW = pygame.Vector2(30, 17) * TILE_SIZE
START = (7 * TILE_SIZE, 10 * TILE_SIZE)
# Each wall's left, top, width and height, in tiles.
ROOM = [(-20, 12, 46, 30), (-20, -20, 21, 32), (60, 4, 30, 38), (68, -20, 22, 24)]
LEDGES = [(5, 10, 4, 2), (20, 10, 4, 2), (27, 8, 4, 1), (34, 6, 4, 1), (41, 4, 4, 1)]
TOWER = [(5, 0, 2, 6)]


def stop_at_wall(start: float, end: float, low: float, high: float) -> float:
    """Where a move from start to end stops, if everything from low to high is solid."""
    if start <= low:
        return min(end, low)
    return max(end, high) if start >= high else end


def move_toward(value: float, target: float, change: float) -> float:
    if value < target:
        return min(value + change, target)
    return max(value - change, target)


def is_inside(x: float, y: float, wall: pygame.Rect) -> bool:
    """Whether a player with its feet at x, y would overlap the wall."""
    is_level = wall.top < y < wall.bottom + HEIGHT
    return is_level and wall.left - WIDTH / 2 < x < wall.right + WIDTH / 2


def is_blocked(x: float, y: float, walls: list[pygame.Rect]) -> bool:
    return any(is_inside(x, y, wall) for wall in walls)


def speed_to_rise(height: float) -> float:
    from_hang = JUMP_HEIGHT - JUMP_HEIGHT / HIGHER  # The hang adds this much by itself.
    all_in_hang = height * APEX_GRAVITY  # A tiny jump hangs from its start.
    return math.sqrt(2 * GRAVITY_UP * max(height - from_hang, all_in_hang))


class State(Enum):
    NORMAL = auto()  # Running, jumping and falling.
    WALL_SLIDE = auto()
    WALL_JUMP = auto()  # For as long as steering is locked.
    DASH = auto()


class Player:
    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y  # The middle of the feet.
        self.last_x, self.last_y = x, y  # The same, one tick ago.
        self.vx = 0.0  # The speed to the right.
        self.vy = 0.0  # The speed downward, so a rise is negative.
        self.facing = 1  # 1 is right, and -1 is left.
        self.state = State.NORMAL
        self.on_floor = False
        self.floor: pygame.Rect | None = None
        self.floor_was_at = (0, 0)
        self.is_full_jump = False  # In a jump that nothing has cut short.
        self.ticks_since_floor = LONG_AGO
        self.ticks_since_press = LONG_AGO
        self.just_jumped = False
        self.air_jumps_used = 0
        self.near_wall = 0  # The side that has a wall within reach, or 0.
        self.ticks_since_wall_jump = LONG_AGO
        self.ticks_since_dash = LONG_AGO
        self.air_dashes_used = 0
        self.wants_dash = False
        self.was_dash_held = False
        self.was_jump_held = False

    def step(self, move: float, jump: bool, walls: list[pygame.Rect], dash: bool = False) -> None:
        """One tick. move is from -1 (left) to 1 (right). A button is true while it is held."""
        self.last_x, self.last_y = self.x, self.y
        self.ride(walls)
        self.push_out(walls)
        self.find_floor(walls)
        self.find_wall(walls)
        self.read_jump(jump)
        self.read_dash(dash)
        self.state = self.next_state(move, walls)
        for try_to_start in MOVES[self.state]:
            try_to_start(self)
        self.try_to_cut_jump(jump)
        if self.state is State.DASH:
            self.dash(move, walls)
        else:
            self.travel(move, walls)
        self.find_floor(walls)  # Again, because the player has moved.

    def next_state(self, move: float, walls: list[pygame.Rect]) -> State:
        if self.state is State.DASH and self.ticks_since_dash < WINDUP_TICKS + DASH_TICKS:
            return State.DASH
        if self.state is State.WALL_JUMP and self.is_lock_running():
            return State.WALL_JUMP
        return State.WALL_SLIDE if self.is_falling_along_wall(move, walls) else State.NORMAL

    def is_falling_along_wall(self, move: float, walls: list[pygame.Rect]) -> bool:
        is_falling = self.vy >= 0 and not self.on_floor
        return WALL_MOVES and is_falling and is_blocked(self.x + move / 10, self.y, walls)

    def find_wall(self, walls: list[pygame.Rect]) -> None:
        self.near_wall = 0
        for side in (-self.facing, self.facing):  # With two walls, the one in front wins.
            if WALL_MOVES and is_blocked(self.x + side * (WALL_REACH + 0.1), self.y, walls):
                self.near_wall = side

    def try_to_wall_jump(self) -> None:
        if self.wants_jump() and self.near_wall != 0:
            self.take_off(JUMP_HEIGHT * WALL_JUMP_SCALE)
            self.facing = -self.near_wall
            self.vx = self.facing * WALL_JUMP_SPEED
            self.ticks_since_wall_jump = 0
            self.state = State.WALL_JUMP
            self.air_jumps_used = 0

    def is_lock_running(self) -> bool:
        return self.ticks_since_wall_jump < round(WALL_JUMP_LOCK / DT) and not self.on_floor

    def read_dash(self, dash: bool) -> None:
        self.wants_dash = dash and not self.was_dash_held
        self.was_dash_held = dash
        self.ticks_since_dash += 1
        if self.on_floor:
            self.air_dashes_used = 0

    def try_to_dash(self) -> None:
        is_rested = self.ticks_since_dash >= WINDUP_TICKS + DASH_TICKS + round(DASH_COOLDOWN / DT)
        has_dash = self.on_floor or self.air_dashes_used < AIR_DASHES
        if self.wants_dash and is_rested and has_dash and DASH_DISTANCE > 0:
            self.air_dashes_used += 0 if self.on_floor else 1
            self.ticks_since_dash = 0
            self.vy = 0.0
            self.is_full_jump = False
            self.state = State.DASH

    def dash(self, move: float, walls: list[pygame.Rect]) -> None:
        if self.ticks_since_dash <= WINDUP_TICKS:
            self.face(move)
        distance = 0 if self.ticks_since_dash < WINDUP_TICKS else DASH_DISTANCE / DASH_TICKS
        self.vx = self.facing * min(distance / DT, MAX_SPEED)  # What is left after the dash.
        self.move_x(self.facing * distance, walls)
        self.move_y(self.vy * DT, walls)

    def travel(self, move: float, walls: list[pygame.Rect]) -> None:
        old_vx, old_vy = self.vx, self.vy
        self.run(move)
        self.fall()
        # A speed changes all through the tick, so move by its average.
        self.move_x((old_vx + self.vx) / 2 * DT, walls)
        self.move_y((old_vy + self.vy) / 2 * DT, walls)

    def find_floor(self, walls: list[pygame.Rect]) -> None:
        floors = [wall for wall in walls if self.y == wall.top and self.is_in_line(wall)]
        self.on_floor = len(floors) > 0
        self.floor = floors[0] if floors else None
        self.floor_was_at = floors[0].topleft if floors else (0, 0)

    def read_jump(self, jump: bool) -> None:
        is_new_press = jump and not self.was_jump_held
        self.was_jump_held = jump
        self.ticks_since_floor = 0 if self.on_floor else self.ticks_since_floor + 1
        self.ticks_since_press = 0 if is_new_press else self.ticks_since_press + 1
        self.ticks_since_wall_jump += 1
        self.just_jumped = False
        if self.on_floor:
            self.air_jumps_used = 0

    def wants_jump(self) -> bool:
        return self.ticks_since_press <= round(JUMP_BUFFER / DT)

    def take_off(self, height: float) -> None:
        self.vy = -speed_to_rise(height)
        self.is_full_jump = True
        self.just_jumped = True
        self.ticks_since_floor = LONG_AGO  # One ledge never gives two jumps.
        self.ticks_since_press = LONG_AGO  # Nor does one press.
        self.on_floor = False

    def try_to_jump(self) -> None:
        if self.wants_jump() and self.ticks_since_floor <= round(COYOTE_TIME / DT):
            self.take_off(JUMP_HEIGHT)

    def try_to_air_jump(self) -> None:
        if self.wants_jump() and self.air_jumps_used < AIR_JUMPS:
            self.take_off(JUMP_HEIGHT * AIR_JUMP_SCALE)
            self.air_jumps_used += 1

    def try_to_cut_jump(self, jump: bool) -> None:
        is_let_go = self.is_full_jump and self.vy < 0 and not jump
        if is_let_go and JUMP_CUT < 1:
            self.vy *= JUMP_CUT
            self.is_full_jump = False

    def is_hanging(self) -> bool:
        full_speed = LAUNCH_SPEED if self.vy < 0 else LANDING_SPEED
        return self.is_full_jump and abs(self.vy) < full_speed * APEX_ZONE

    def fall(self) -> None:
        gravity = GRAVITY_UP if self.vy < 0 else GRAVITY_DOWN
        if self.is_hanging():
            gravity *= APEX_GRAVITY
        elif self.is_full_jump and self.vy < 0:  # The hang may begin during this tick.
            ticks_to_hang = (-self.vy - LAUNCH_SPEED * APEX_ZONE) / (gravity * DT)
            gravity *= between(APEX_GRAVITY, 1, min(ticks_to_hang, 1))
        limit = 0 if self.vy < 0 else MAX_FALL_SPEED  # A rise stops at 0. Then it is a fall.
        if self.state is State.WALL_SLIDE:
            limit = min(limit, WALL_SLIDE_SPEED)
        self.vy = min(self.vy + gravity * DT, limit)

    def run(self, move: float) -> None:
        target = move * MAX_SPEED
        accel = ACCEL if self.on_floor else ACCEL * AIR_ACCEL
        decel = DECEL if self.on_floor else DECEL * AIR_DECEL
        if self.is_hanging():
            target *= APEX_SPEED
            accel *= APEX_ACCEL
            decel *= APEX_ACCEL
        if self.state is State.WALL_JUMP:
            accel *= WALL_JUMP_CONTROL
            decel *= WALL_JUMP_CONTROL
        else:
            self.face(move)
        if self.vx * target < 0:  # The signs differ, so this is a turn.
            self.vx = move_toward(self.vx, 0, accel * TURN_BOOST * DT)
        elif abs(self.vx) < abs(target):
            self.vx = move_toward(self.vx, target, accel * DT)
        elif self.on_floor or move == 0:  # In the air, you keep extra speed while you push.
            self.vx = move_toward(self.vx, target, decel * DT)

    def face(self, move: float) -> None:
        if move != 0:
            self.facing = 1 if move > 0 else -1

    def ride(self, walls: list[pygame.Rect]) -> None:
        """Go as far as the floor has gone since the last tick."""
        if self.floor is not None:
            old_x, old_y = self.floor_was_at
            self.move_y(self.floor.y - old_y, walls)
            self.move_x(self.floor.x - old_x, walls)

    def push_out(self, walls: list[pygame.Rect]) -> None:
        """If the player is inside a wall, take the shortest way out to a free place."""
        x, y = self.x, self.y
        exits: list[tuple[float, float]] = []
        for wall in walls:
            if is_inside(x, y, wall):
                exits += [(x, wall.top), (x, wall.bottom + HEIGHT)]
                exits += [(wall.left - WIDTH / 2, y), (wall.right + WIDTH / 2, y)]
        if exits:
            free = [place for place in exits if not is_blocked(*place, walls)]
            self.x, self.y = min(free or exits, key=lambda place: math.dist(place, (x, y)))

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


# The moves that can start in each state. The first jump that starts uses up the press.
MOVES = {
    State.NORMAL: [
        Player.try_to_jump,
        Player.try_to_wall_jump,
        Player.try_to_air_jump,
        Player.try_to_dash,
    ],
    State.WALL_SLIDE: [Player.try_to_wall_jump, Player.try_to_dash],
    State.WALL_JUMP: [Player.try_to_wall_jump, Player.try_to_air_jump, Player.try_to_dash],
    State.DASH: [],
}


def ease(value: float, target: float, rate: float) -> float:
    """Close a share of the gap in each tick. A rate of 0 closes all of it at once."""
    return target if rate == 0 else value + (target - value) * rate * DT


def between(old: float, new: float, blend: float) -> float:
    """A blend of 0 gives old, 1 gives new, and 0.5 is halfway."""
    return old + (new - old) * blend


class Camera:
    def __init__(self, player: Player) -> None:
        self.x, self.y = player.x, player.y
        self.last_x, self.last_y = self.x, self.y
        self.focus_x, self.focus_y = player.x, player.y
        self.lead = 0.0  # How far the view looks ahead now.

    def follow(self, player: Player) -> None:
        self.last_x, self.last_y = self.x, self.y
        # The focus stays where it was, but never more than a zone away from the player.
        self.focus_x = move_toward(player.x, self.focus_x, DEAD_ZONE)
        self.focus_y = move_toward(player.y, self.focus_y, JUMP_ZONE)
        is_below = player.y > self.focus_y
        if player.on_floor or is_below:
            self.focus_y = player.y
        if player.vx != 0:
            self.lead = ease(self.lead, LOOK_AHEAD * player.vx / MAX_SPEED, rate=2)
        down = LOOK_DOWN * (player.vy / MAX_FALL_SPEED) ** 2 if is_below else 0
        self.x = ease(self.x, self.focus_x + self.lead, FOLLOW_RATE)
        self.y = ease(self.y, self.focus_y + down, SETTLE_RATE)
        self.y = max(self.y, player.y - VIEW.y * 0.1)  # No fall can outrun the view.

    def offset(self, blend: float = 1) -> pygame.Vector2:
        """Add this to a place in the world, to get its place on the screen."""
        x, y = between(self.last_x, self.x, blend), between(self.last_y, self.y, blend)
        # The camera's place is drawn halfway across the screen, and 0.7 of the way down.
        return pygame.Vector2(round(VIEW.x / 2 - x), round(VIEW.y * 0.7 - y))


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
        self.was_on_floor = True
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
        if player.on_floor and not self.was_on_floor:
            self.land(player)
        self.was_on_floor = player.on_floor
        if player.vy <= 0 or player.state is State.WALL_SLIDE:  # A fall could start here.
            self.fall_start = player.y

    def land(self, player: Player) -> None:
        fallen = max(player.y - self.fall_start, 0)
        within_jump = min(fallen / JUMP_HEIGHT, 1)
        beyond_jump = min(max(fallen - JUMP_HEIGHT, 0) / (6 * TILE_SIZE), 1)
        hardness = (math.sqrt(within_jump) + beyond_jump) / 2  # From 0 to 1. A full jump has 0.5.
        self.shake_size = LAND_SHAKE * hardness**2 * within_jump**4  # A hop gives almost none.
        self.shake_left = SHAKE_TIME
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
    pygame.draw.rect(sprite, "#1b1226", (9, 7, 3, 6))
    pygame.draw.rect(sprite, "#1b1226", (15, 7, 3, 6))
    return pygame.transform.scale(sprite, (round(WIDTH), round(HEIGHT)))


def squashed(sprite: pygame.Surface, wide: float) -> pygame.Surface:
    """Twice as wide is half as high, so that the sprite keeps its area."""
    width, height = sprite.get_size()
    return pygame.transform.scale(sprite, (round(width * wide), round(height / wide)))


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode(VIEW)
    clock = pygame.time.Clock()
    walls = [pygame.Rect([n * TILE_SIZE for n in tiles]) for tiles in ROOM + LEDGES + TOWER]
    platform = pygame.Rect([n * TILE_SIZE for n in (46, 4, 4, 1)])
    platform_last_x = platform.x
    goal = pygame.Rect([n * TILE_SIZE for n in (65, 2, 1, 2)])
    font = pygame.font.Font(None, TILE_SIZE)
    message = "Reach the green door"
    time = 0.0  # Since the start of this try.
    player = Player(*START)
    camera = Camera(player)
    effects = Effects(player)
    sprite = make_sprite()
    unspent = 0.0  # Time that has passed, and that no tick has used yet.
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        unspent += min(clock.tick(120) / 1000, 0.1)  # A long pause counts as 0.1 s.
        while unspent >= DT:
            unspent -= DT
            time += DT
            platform_last_x = platform.x
            platform.x = round((50.5 - 4.5 * math.cos(time)) * TILE_SIZE)
            move = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]  # 1, 0 or -1, because True is 1.
            player.step(move, keys[pygame.K_SPACE], [*walls, platform], keys[pygame.K_x])
            has_won = goal.collidepoint(player.x, player.y - HEIGHT / 2)
            if has_won:
                message = f"You made it in {time:.1f} seconds. Can you go faster?"
            if has_won or player.y > 20 * TILE_SIZE:
                player = Player(*START)
                time = 0.0
            camera.follow(player)
            effects.update(player)
        blend = unspent / DT  # How far this picture is from one tick to the next.
        offset = camera.offset(blend) + effects.shake()
        screen.fill("#2a1f3d")
        for wall in walls:
            pygame.draw.rect(screen, "#94466a", wall.move(offset))
        place = pygame.Vector2(between(platform_last_x, platform.x, blend), platform.y)
        pygame.draw.rect(screen, "#d9776b", (place + offset, platform.size))
        pygame.draw.rect(screen, "#6fe0c0", goal.move(offset))
        for puff in effects.puffs:
            pygame.draw.circle(screen, "#fff0c9", puff.place + offset, puff.radius)
        picture = pygame.transform.flip(sprite, player.facing < 0, False)
        picture = squashed(picture, effects.wide)
        x, y = between(player.last_x, player.x, blend), between(player.last_y, player.y, blend)
        feet = pygame.Vector2(x, y) + offset
        screen.blit(picture, picture.get_rect(midbottom=feet))
        screen.blit(font.render(message, True, "#fff0c9"), (TILE_SIZE, TILE_SIZE))
        pygame.display.flip()


if __name__ == "__main__":
    main()
