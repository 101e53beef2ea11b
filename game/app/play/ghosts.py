"""Whose ghost to race, and on what ground it runs."""

import math
from dataclasses import replace
from functools import lru_cache

from game.app.play.records import Records
from game.app.play.runners import Ghost
from game.sim.errors import UserError
from game.storage import places
from game.tiled.guess.releases import RELEASES, TODAY
from game.tiled.parse import load_map
from game.tiled.stage import Stage, build_stage


def find_ghost(records: Records) -> Ghost | None:
    """A ghost from an older release runs on the map as that release read it."""
    stored = records.profile.records(records.level_name).values()
    is_shipped = records.level_name in places.shipped_levels()
    oldest = math.inf if is_shipped else min((each.release for each in stored), default=math.inf)
    for release in RELEASES:
        if release == TODAY or release >= oldest:
            stage = _as_read_by(release, records.stage)
            recording = replace(records, stage=stage).ghost()
            if recording:
                return Ghost(stage.level, recording)
    return None


@lru_cache(maxsize=len(RELEASES))
def _as_read_by(release: int, stage: Stage) -> Stage:
    if release == TODAY:
        return stage
    try:
        return build_stage(load_map(stage.map.path, release=release), stage.solid)
    except UserError:  # The file has been broken since it was loaded.
        return stage
