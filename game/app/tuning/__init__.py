"""The tuning in play. It flows one way, toward the player:

settings.toml, the panel, the pause menu -> Tuner -> TuningState -> Choice -> World

state.py is the one value that holds it all. tuner.py keeps the present one, undo and the history.
"""
