"""Retire the old map of each edited level, and remake all that follows from the levels."""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from assets.studio import summaries
from game.paths import ASSETS
from game.sim.errors import UserError
from game.storage.places import shipped_levels
from game.tiled.stage import load_stage
from tests.remake.retire import maps_at, retire
from tests.remake.steps import STEPS
from tests.shipped import shipped


def remake(names, commit, folder):
    """Yields what a person must mend."""
    old_maps = maps_at(commit, folder)
    for name in old_maps.keys() - shipped_levels().keys():
        yield f"{name} is gone, and its replays and records need that name. Put it back."
    for name in names:
        before = load_stage(old_maps[name]).level if name in old_maps else None
        if before and before.fingerprint != shipped(name).fingerprint:
            retire(name, old_maps[name], folder)
        for step in STEPS:
            yield from step(name, before)
    summaries.make(ASSETS)  # Last, because a summary holds the times.


def main():
    parser = argparse.ArgumentParser("python -m tests.remake", description=__doc__)
    parser.add_argument("levels", nargs="*", help="look only at these, which is quicker")
    parser.add_argument("--since", default="HEAD", help="the commit that has the old maps")
    asked = parser.parse_args()
    for name in set(asked.levels) - shipped_levels().keys():
        parser.error(f"{name} is not one of: {', '.join(shipped_levels())}")
    try:
        with TemporaryDirectory() as folder:
            faults = list(remake(asked.levels or shipped_levels(), asked.since, Path(folder)))
    except subprocess.CalledProcessError:
        sys.exit(f"git could not give the maps of {asked.since}.")
    except (UserError, OSError) as error:
        sys.exit(str(error))
    if faults:
        sys.exit("\n- ".join(["Mend these, and run this again:", *faults]))
    print("All is up to date.")


if __name__ == "__main__":
    main()
