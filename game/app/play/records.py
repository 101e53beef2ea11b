"""Whether an attempt counts for a record. This is decided here, and nowhere else."""

from game.lab.attempt import Attempt
from game.sim.tuning import Tuning


def why_no_record(attempt: Attempt, saved: Tuning) -> str:
    """The reason in words, or "" if it counts. `saved` is its preset's tuning in the file."""
    recording, now = attempt.recording, attempt.preset.tuning
    tunings = [recording.preset.tuning, *(preset.tuning for _, preset in recording.changes)]
    reasons = {
        "rewind was used": attempt.rewound,
        "the lab slowed or froze time": attempt.slowed,
        "the level was edited": recording.start,
        "the tuning changed on the way": any(each is not now and each != now for each in tunings),
        "the tuning is not saved": saved != now,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")
