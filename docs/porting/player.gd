# Hangtime's running and jumping, for Godot 4.
# Attach it to a CharacterBody2D. The arrow keys run, and Space jumps.
# Turn on Physics Interpolation in Project Settings, or it judders on a fast screen.
extends CharacterBody2D

const TILE_SIZE = 32  # The size of your game's tiles, in pixels.
const SCALE = TILE_SIZE / 32.0
const LONG_AGO = 1000000

# The preset "standard", in Hangtime's pixels and seconds.
# You can change these in the Inspector while the game runs.
@export var max_speed: float = 320 * SCALE
@export var accel: float = 2000 * SCALE
@export var decel: float = 2600 * SCALE
@export var jump_height: float = 96 * SCALE
@export_range(0.01, 2, 0.01) var jump_time_up: float = 0.35
@export_range(0.01, 4, 0.01) var jump_time_down: float = 0.28
@export var coyote_time: float = 0.1
@export var jump_buffer: float = 0.12
@export var jump_cut: float = 0.45
@export var turn_boost: float = 1.5
@export var air_accel: float = 0.65
@export var air_decel: float = 0.65
@export var apex_zone: float = 0.15
@export_range(0.05, 1, 0.01) var apex_gravity: float = 0.5
@export var apex_accel: float = 1.1
@export var apex_speed: float = 1.1
@export var max_fall_speed: float = 900 * SCALE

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
	var can_jump = ticks_since_floor <= round(coyote_time / delta)
	var wants_jump = ticks_since_press <= round(jump_buffer / delta)
	if can_jump and wants_jump:
		velocity.y = -jump_speed(jump_time_up)  # In Godot, y grows downward.
		is_full_jump = true
		# One press or one ledge never gives two jumps.
		ticks_since_floor = LONG_AGO
		ticks_since_press = LONG_AGO


func try_to_cut_jump():
	var is_let_go = not Input.is_action_pressed("ui_accept")
	if is_full_jump and is_rising() and is_let_go and jump_cut < 1:
		velocity.y *= jump_cut
		is_full_jump = false


func accelerate(time):
	var target = push * max_speed
	if is_hanging():
		target *= apex_speed
	velocity.x = move_toward(velocity.x, target, run_rate(target) * time)
	velocity.y += current_gravity() * time
	velocity.y = min(velocity.y, max_fall_speed)


func run_rate(target):
	if velocity.x * target < 0:
		return accel * turn_boost * grip(air_accel)
	if abs(velocity.x) < abs(target):
		return accel * grip(air_accel)
	if push != 0 and is_in_air():
		return 0.0  # Extra speed stays while the player pushes along it.
	return decel * grip(air_decel)


func grip(share_in_air):
	if is_hanging():
		return share_in_air * apex_accel
	return share_in_air if is_in_air() else 1.0


func current_gravity():
	var pull = jump_speed(jump_time()) * hang_slower() / jump_time()
	return pull * apex_gravity if is_hanging() else pull


func is_hanging():
	return is_full_jump and abs(velocity.y) < jump_speed(jump_time()) * apex_zone


func jump_time():
	return jump_time_up if is_rising() else jump_time_down


# The speed at take-off or at landing. It makes up for the hang, so height and time stay as set.
# It is worked out on every use, so that a change in the Inspector applies at once.
func jump_speed(time):
	return 2 * jump_height / hang_higher() * hang_slower() / time


# The hang at the top would make a jump this many times slower.
func hang_slower():
	return 1 + (1 / apex_gravity - 1) * apex_zone


# It would also make the jump this many times higher.
func hang_higher():
	return 1 + (1 / apex_gravity - 1) * apex_zone * apex_zone


func is_in_air():
	return ticks_since_floor > 0


func is_rising():
	return velocity.y < 0
