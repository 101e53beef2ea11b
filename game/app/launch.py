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
from game.app.screens.playback import Playback
from game.app.screens.saving import ask_before_quitting
from game.app.screens.title import Title
from game.app.tuning.state import TuningState
from game.app.tuning.tuner import Tuner
from game.sim.errors import UserError
from game.sim.preset_text import Settings
from game.sim.setting import Value
from game.storage import places
from game.storage.files import AnyPath
from game.storage.profile import Profile
from game.storage.replay import Replay
from game.storage.settings import load_settings
from game.storage.watch import Watch
from game.tiled.report import report
from game.tiled.stage import Stage


def build(
    settings: AnyPath | None = None,
    preset: str | None = None,
    overrides: Mapping[str, Value] | None = None,
    level: AnyPath | None = None,
    solid: Sequence[str] = (),
    rivals: Sequence[str] = (),
) -> App:
    """The game, ready to run. Bad input is refused before any window opens."""
    notice = ""
    if settings is None:
        settings, notice = _own_settings()
    profile = _profile()
    watch = Watch([settings])
    file = load_settings(settings)
    name = profile.preset_for(file) if preset is None else file.choose(preset)
    tuner = Tuner(TuningState(file, name, overrides or {}), profile)
    rivals = [file.choose(each) for each in rivals]
    level_file = _level_file(level, tuner.now, profile, solid) if level else None
    app = App(profile, tuner, watch, _start_level, ask_before_quitting)
    if rivals:
        app.rivals.on = True
        app.rivals.chosen = [name, *rivals]
    if level_file:
        _play(app, level_file)
        for each in report(level_file.stage):
            print(f"hangtime: {level}: {each}", file=sys.stderr)
    else:
        app.open(Title(app))
    left_over = tuner.left_over()
    if left_over:
        app.open(OfferDrafts(app, left_over))
    if notice:
        app.notices.say(notice)
        print(notice.replace("\n", " "), file=sys.stderr)
    return app


def _profile() -> Profile:
    return Profile(places.data_folder() / "profile.toml")


def _level_file(
    path: AnyPath, tuning: TuningState, profile: Profile, solid: Sequence[str] = ()
) -> LevelFile:
    return LevelFile(path, tuning, solid, profile.switches(places.level_name(path)))


def _own_settings() -> tuple[Path, str]:
    try:
        path = places.make_settings_file()
    except UserError as error:
        return paths.SHIPPED_SETTINGS, f"{error}\nPlaying with the built-in settings."
    return path, f"To retune the game, edit\n{path}" if paths.INSTALLED else ""


def _play(app: App, level: LevelFile, with_panel: bool = False) -> None:
    play = Play(app, level)
    play.instruments.panel = with_panel
    app.go_to(play)
    introduce_map(app, play.session)


def _start_level(app: App, path: Path, with_panel: bool = False) -> None:
    _play(app, _level_file(path, app.tuner.now, app.profile), with_panel)


def build_playback(replay: Replay, stage: Stage, warning: str = "") -> App:
    """No settings file is read, so a replay opens whatever state that is in."""
    profile = _profile()
    own = Settings(
        "the replay", replay.preset_name, {replay.preset_name: replay.recording.choice.preset}
    )
    app = App(
        profile,
        Tuner(TuningState(own, own.start), profile),
        Watch([]),
        _start_level,
        ask_before_quitting,
    )
    app.open(Playback(app, replay, stage))
    if warning:
        app.notices.say(warning)
    return app


def run(app: App) -> None:
    with running(app):
        Loop(app).run()


@contextmanager
def short_collections() -> Iterator[None]:
    """A full collection that walks everything loaded so far takes longer than two frames."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


@contextmanager
def running(app: App) -> Iterator[None]:
    """However the loop ends, the window closes and the player's changes are saved."""
    try:
        with short_collections():
            yield
    finally:
        pygame.quit()
        app.profile.save()  # A disk that was full may have room by now.
        app.back_up_tuning()
