"""Where the game's own files are, in a checkout and in an installed copy."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# The wheel carries assets, levels and settings inside the package; a checkout has them beside it.
INSTALLED = (_PACKAGE / "assets").is_dir()
ROOT = _PACKAGE if INSTALLED else _PACKAGE.parent
ASSETS = ROOT / "assets"
LEVELS = ROOT / "levels"
SHIPPED_SETTINGS = ROOT / "settings.toml"
PORTING = ROOT / "docs/porting"
LICENCES = ROOT / "LICENCES.txt"  # Only the single executable has it.

# Each has a tileset and a sky in the assets. The first is the default.
MOODS = ("canyon", "cave", "peak", "dawn")
