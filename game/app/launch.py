"""Putting the game together before the loop, and putting it away after."""

import gc
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import pygame

from game import paths
from game.app.app import App
from game.app.loop import Loop
from game.app.play.level_file import LevelFile
from game.app.screens.earlier_tunings import OfferDrafts
from game.app.screens.map_layers import introduce_map
from game.app.screens.play import Play
from game.app.screens.playback import Playback, ReplayFile
from game.app.screens.saving import ask_before_quitting
from game.app.screens.title import Title
from game.app.tuning.state import TuningState
from game.app.tuning.tuner import Tuner
from game.sim.built_in import SHIPPED
from game.sim.errors import UserError
from game.sim.preset_text import Settings
from game.sim.setting import Value
from game.sim.toml_text import parse_toml
from game.storage import places
from game.storage.files import PLAYABLE, AnyPath, read_text
from game.storage.profile import Profile
from game.storage.settings import load_settings
from game.storage.watch import Watch
from game.tiled.report import report


def build(
    settings: AnyPath | None = None,
    preset: str | None = None,
    overrides: Mapping[str, Value] | None = None,
    level: AnyPath | None = None,
    solid: Sequence[str] = (),
    rivals: Sequence[str] = (),
    replay: ReplayFile | None = None,
) -> App:
    """The game, ready to run. Bad input is refused before any window opens.

    `level` is a map or a replay.
    """
    notice = ""
    if settings is None:
        settings, notice = _own_settings()
    profile = Profile(places.data_folder() / "profile.toml")
    watch = Watch([settings])
    if level:
        replay = _replay_in(Path(level))
    try:
        file = load_settings(settings)
    except UserError as error:
        if not replay:
            raise
        # A replay brings its own tuning, so it opens whatever state the settings are in.
        file = Settings(str(settings), "standard", SHIPPED)
        notice = f"{error}\nPlaying with the built-in settings."
    name = profile.preset_for(file) if preset is None else file.choose(preset)
    tuner = Tuner(TuningState(file, name, overrides or {}), profile)
    rivals = [file.choose(each) for each in rivals]
    loaded = _level_file(level, tuner.now, profile, solid) if level and not replay else replay
    app = App(profile, tuner, watch, _open_file, ask_before_quitting)
    if rivals:
        app.rivals.on = True
        app.rivals.chosen = [name, *rivals]
    if loaded:
        _play(app, loaded)
        for each in report(loaded.stage):
            print(f"hangtime: {loaded.stage.map.path}: {each}", file=sys.stderr)
    else:
        app.open(Title(app))
    left_over = [] if replay else tuner.left_over()  # It is still there at the next start.
    if left_over:
        app.open(OfferDrafts(app, left_over))
    if notice:
        app.notices.say(notice)
        print(notice.replace("\n", " "), file=sys.stderr)
    return app


def _replay_in(path: Path) -> ReplayFile | None:
    """None for a map. Any other file is refused."""
    suffix = path.suffix.lower()
    if suffix not in PLAYABLE:
        raise UserError(f"{path.name} is not a Tiled map (.tmx, .tmj, .json) or a replay (.toml).")
    if suffix != ".toml":
        return None
    if "presets" in parse_toml(read_text(path), path):
        raise UserError(
            f"{path.name} has presets, and is not a map or a replay."
            "\nTo use a friend's preset, paste it at the end of your own settings file."
        )
    return ReplayFile.load(path)


def _level_file(
    path: AnyPath, tuning: TuningState, profile: Profile, solid: Sequence[str] = ()
) -> LevelFile:
    return LevelFile(path, tuning, solid, profile.layer_specs(places.level_name(path)))


def _own_settings() -> tuple[Path, str]:
    try:
        path = places.make_settings_file()
    except UserError as error:
        return paths.SHIPPED_SETTINGS, f"{error}\nPlaying with the built-in settings."
    return path, f"To retune the game, edit\n{path}" if paths.INSTALLED else ""


def _play(app: App, file: LevelFile | ReplayFile, with_panel: bool = False) -> None:
    if isinstance(file, ReplayFile):
        app.go_to(Playback(app, file))
        return
    play = Play(app, file)
    play.instruments.panel = with_panel
    app.go_to(play)
    introduce_map(app, play.session)


def _open_file(app: App, path: Path, with_panel: bool = False) -> None:
    _play(app, _replay_in(path) or _level_file(path, app.tuner.now, app.profile), with_panel)


def run(app: App) -> None:
    with running(app):
        Loop(app).run()


@contextmanager
def running(app: App) -> Iterator[None]:
    """However the loop ends, the window closes and the player's changes are saved."""
    gc.freeze()  # A full collection that walks everything loaded so far takes over two frames.
    try:
        yield
    finally:
        gc.unfreeze()
        pygame.quit()
        app.profile.save()  # A disk that was full may have room by now.
        app.back_up_tuning()
