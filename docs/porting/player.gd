# Hangtime's running and jumping, for Godot 4.
# Attach it to a CharacterBody2D. The arrow keys run, and Space jumps.
# Turn on Physics Interpolation in Project Settings, or it judders on a fast screen.
extends CharacterBody2D

const TILE_SIZE = 32  # The size of your game's tiles, in pixels.
const SCALE = TILE_SIZE / 32.0

# The preset "standard", in Hangtime's pixels and seconds.
const MAX_SPEED = 320 * SCALE
const ACCEL = 2000 * SCALE
const DECEL = 2600 * SCALE
const JUMP_HEIGHT = 96 * SCALE
const JUMP_TIME_UP = 0.35
const JUMP_TIME_DOWN = 0.28
const COYOTE_TIME = 0.1
const JUMP_BUFFER = 0.12
const JUMP_CUT = 0.45
const TURN_BOOST = 1.5
const AIR_ACCEL = 0.65
const AIR_DECEL = 0.65
const APEX_ZONE = 0.15
const APEX_GRAVITY = 0.5
const APEX_ACCEL = 1.1
const APEX_SPEED = 1.1
const MAX_FALL_SPEED = 900 * SCALE

# The hang at the top would make a jump this many times slower and higher.
const HANG_EXTRA = 1.0 / APEX_GRAVITY - 1
const SLOWER = 1 + HANG_EXTRA * APEX_ZONE
const HIGHER = 1 + HANG_EXTRA * APEX_ZONE * APEX_ZONE

# These make up for that, so the jump has the height and the times above.
const LAUNCH_SPEED = 2 * JUMP_HEIGHT / HIGHER * SLOWER / JUMP_TIME_UP
const LANDING_SPEED = 2 * JUMP_HEIGHT / HIGHER * SLOWER / JUMP_TIME_DOWN
const GRAVITY_UP = LAUNCH_SPEED * SLOWER / JUMP_TIME_UP
const GRAVITY_DOWN = LANDING_SPEED * SLOWER / JUMP_TIME_DOWN

const LONG_AGO = 1000000

var push = 0.0  # From -1 (left) to 1 (right).
var ticks_since_floor = LONG_AGO
var ticks_since_press = LONG_AGO
var is_full_jump = false  # In a jump that nothing has cut short.


func _physics_process(delta):
	push = Input.get_axis("ui_left", "ui_right")
	count_ticks()
	try_to_jump(delta)
	try_to_cut_jump()

	# Half of the change in speed comes before the move, and half after it.
	# With all of it before, jumps would be too low and stops too short.
	accelerate(delta / 2)
	move_and_slide()
	if is_on_floor() or is_on_ceiling():
		is_full_jump = false
	accelerate(delta / 2)


func count_ticks():
	ticks_since_floor += 1
	if is_on_floor():
		ticks_since_floor = 0
	ticks_since_press += 1
	if Input.is_action_just_pressed("ui_accept"):
		ticks_since_press = 0


func try_to_jump(delta):
	# Coyote time forgives a late press. The jump buffer forgives an early one.
	var can_jump = ticks_since_floor <= round(COYOTE_TIME / delta)
	var wants_jump = ticks_since_press <= round(JUMP_BUFFER / delta)
	if can_jump and wants_jump:
		velocity.y = -LAUNCH_SPEED  # In Godot, y grows downward.
		is_full_jump = true
		# One press or one ledge never gives two jumps.
		ticks_since_floor = LONG_AGO
		ticks_since_press = LONG_AGO


func try_to_cut_jump():
	var is_let_go = not Input.is_action_pressed("ui_accept")
	if is_full_jump and is_rising() and is_let_go and JUMP_CUT < 1:
		velocity.y *= JUMP_CUT
		is_full_jump = false


func accelerate(time):
	var target = push * MAX_SPEED
	if is_hanging():
		target *= APEX_SPEED
	velocity.x = move_toward(velocity.x, target, run_rate(target) * time)
	velocity.y += current_gravity() * time
	velocity.y = min(velocity.y, MAX_FALL_SPEED)


func run_rate(target):
	if velocity.x * target < 0:
		return ACCEL * TURN_BOOST * grip(AIR_ACCEL)
	if abs(velocity.x) < abs(target):
		return ACCEL * grip(AIR_ACCEL)
	if push != 0 and is_in_air():
		return 0.0  # Extra speed stays while the player pushes along it.
	return DECEL * grip(AIR_DECEL)


func grip(share_in_air):
	if is_hanging():
		return share_in_air * APEX_ACCEL
	return share_in_air if is_in_air() else 1.0


func current_gravity():
	var pull = GRAVITY_UP if is_rising() else GRAVITY_DOWN
	return pull * APEX_GRAVITY if is_hanging() else pull


func is_hanging():
	var full_speed = LAUNCH_SPEED if is_rising() else LANDING_SPEED
	return is_full_jump and abs(velocity.y) < full_speed * APEX_ZONE


func is_in_air():
	return ticks_since_floor > 0


func is_rising():
	return velocity.y < 0
