"""Whose ghost to race, and on what ground it runs."""

from dataclasses import replace
from functools import lru_cache

from game.app.play.records import Records
from game.lab.rivals import Ghost
from game.sim.errors import UserError
from game.storage import places
from game.tiled.parse import load_map
from game.tiled.stage import Stage, build_stage


def find_ghost(records: Records) -> Ghost | None:
    """One from release 2 runs on the map as it was read then, so it still reaches the goal."""
    recording = records.ghost()
    if recording:
        return Ghost(records.stage.level, recording)
    stored = records.profile.records(records.level_name).values()
    is_shipped = records.level_name in places.shipped_levels()
    if is_shipped or not any(each.is_from_release_2 for each in stored):
        return None
    older = _as_in_release_2(records.stage)
    recording = replace(records, stage=older).ghost()
    return Ghost(older.level, recording) if recording else None


@lru_cache(maxsize=1)
def _as_in_release_2(stage: Stage) -> Stage:
    try:
        return build_stage(load_map(stage.map.path, release=2), stage.solid)
    except UserError:  # The file has been broken since it was loaded.
        return stage
