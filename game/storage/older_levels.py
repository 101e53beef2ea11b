"""What replays need to know of the levels of earlier versions."""

from pathlib import Path

from game import paths


def retired_map(level: str) -> Path | None:
    """The map that a shipped level had before it was remade."""
    return next((path for path in paths.LEVELS.glob("retired/*.tmx") if path.stem == level), None)
