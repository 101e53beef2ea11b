# Plays play.json with player.gd, and writes where the player is after each tick to rows.json.
extends SceneTree

const ACTIONS = {"left": "ui_left", "right": "ui_right", "jump": "ui_accept"}
const TICKS_TO_SETTLE = 5

var file = File.new()
var play
var player
var tick = -TICKS_TO_SETTLE
var rows = []


func _initialize():
	file.open("res://play.json", File.READ)
	play = parse_json(file.get_as_text())
	for box in play.solids:
		add_body(StaticBody2D.new(), box)
	player = load("res://player.gd").new()
	add_body(player, play.player)


func add_body(body, box):
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.extents = Vector2(box[2] - box[0], box[3] - box[1]) / 2
	body.add_child(collider)
	body.position = Vector2(box[0] + box[2], box[1] + box[3]) / 2
	root.add_child(body)


# Godot calls this before each tick of the player's.
func _iteration(_delta):
	if tick == 0:
		for property in player.get_property_list():
			if property.usage & PROPERTY_USAGE_EDITOR and property.name in play.inspector:
				player.set(property.name, play.inspector[property.name])
	if tick >= 0:
		rows.append([player.position.x, player.position.y, player.velocity.x, player.velocity.y])
		if tick == len(play.buttons):
			file.open("res://rows.json", File.WRITE)
			file.store_string(to_json(rows))
			file.close()
			quit()
			return
		hold(play.buttons[tick])
	tick += 1


func hold(buttons):
	for button in ACTIONS:
		if not button in buttons:
			Input.action_release(ACTIONS[button])
		elif not Input.is_action_pressed(ACTIONS[button]):
			Input.action_press(ACTIONS[button])
