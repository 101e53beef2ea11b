"""What replays and records need to know of the levels of earlier versions."""

from pathlib import Path

from game import paths

# Its medals followed from these. "gates" stands for a level whose gates decide the preset.
PARS_OF_RELEASE_2 = {
    "tour": {"gates": 58.52},
    "canyon": {"nimble": 20.0, "standard": 23.02, "heavy": 27.65},
    "ledges": {"nimble": 23.0, "standard": 35.95, "heavy": 35.35},
    "walls": {"nimble": 22.35, "standard": 24.1, "heavy": 28.05},
    "slopes": {"nimble": 18.98, "standard": 21.8, "heavy": 27.65},
    "lifts": {"nimble": 18.38, "standard": 20.1, "heavy": 23.3},
    "summit": {"nimble": 26.15, "standard": 30.7, "heavy": 36.72},
    "scarves": {"gates": 146.95},
    "short-hops": {"gates": 3.45},
    "thin-air": {"gates": 4.28},
    "second-wind": {"gates": 4.22},
    "chimney": {"gates": 3.17},
    "wrecking-ball": {"gates": 4.25},
    "beetle-bridge": {"gates": 4.37},
    "long-jump": {"gates": 3.05},
    "ski-jump": {"gates": 2.88},
    "feather-trail": {"gates": 3.35},
    "skipping-stones": {"gates": 2.35},
    "swoop": {"gates": 2.58},
    "all-together": {"gates": 4.5},
}


def retired_map(level: str) -> Path | None:
    """The map that a shipped level had before it was remade."""
    return next((path for path in paths.LEVELS.glob("retired/*.tmx") if path.stem == level), None)
