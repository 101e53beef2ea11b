"""Whether an attempt counts for a record. This is decided here, and nowhere else."""

from game.lab.attempt import Attempt
from game.sim.choice import Choice
from game.sim.level import Level
from game.sim.preset import Preset


def presets_that_count(level: Level, choice: Choice) -> list[Preset]:
    """A record on `level` belongs to the movement of these."""
    chosen = [choice.preset] if level.uses_chosen_preset else []
    return chosen + [choice.preset_named(name) for name in level.gate_presets]


def why_no_record(attempt: Attempt, saved: Choice) -> str:
    """The reason in words, or "" if it counts. `saved` has its presets as they are in the file."""
    recording, level = attempt.recording, attempt.world.level
    choices = [recording.choice, *(choice for _, choice in recording.changes), attempt.choice]

    def differs(choice: Choice) -> bool:
        return choice is not attempt.choice and movement(choice) != movement(attempt.choice)

    def movement(choice: Choice) -> list[object]:
        return [preset.tuning for preset in presets_that_count(level, choice)]

    reasons = {
        "rewind was used": attempt.rewound,
        "the lab slowed or froze time": attempt.slowed,
        "the level was edited": recording.start,
        "a swap overrode a gate": choices[0].swaps != attempt.choice.swaps,
        "the tuning changed on the way": any(map(differs, choices)),
        "the tuning is not saved": differs(saved)
        or any("." not in key for key in attempt.choice.overrides),
    }
    return next((reason for reason, holds in reasons.items() if holds), "")
