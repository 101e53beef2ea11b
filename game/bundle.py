"""Builds one executable for this system into dist/. Run it as `python -m game.bundle`."""

import io
import struct
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import pygame

from game import paths

_ICON_SIZES = (32, 64, 128, 256)  # Whole multiples of the art, so that its pixels stay sharp.


def main() -> int:
    if find_spec("PyInstaller") is None:
        print('Building needs PyInstaller: pip install -e ".[bundle]"', file=sys.stderr)
        return 2
    with tempfile.TemporaryDirectory() as scratch:
        return subprocess.call([sys.executable, "-m", "PyInstaller", *_options(Path(scratch))])


def _options(scratch: Path) -> list[str]:
    options = [str(paths.ROOT / "main.py"), "--onefile", "--name=hangtime", "--noconfirm"]
    options += [f"--distpath={paths.ROOT / 'dist'}", f"--workpath={scratch}"]
    options += [f"--specpath={scratch}", "--exclude-module=pkg_resources"]
    # Laid out as in the wheel, so that the executable behaves as an installed copy does.
    assets = [path for path in paths.ASSETS.iterdir() if path.name != "studio"]
    for path in (*assets, paths.LEVELS, paths.SHIPPED_SETTINGS, paths.ROOT / "LICENSE"):
        folder = (path if path.is_dir() else path.parent).relative_to(paths.ROOT)
        options.append(f"--add-data={path}:{'game' / folder}")
    if sys.platform == "win32":
        (scratch / "icon.ico").write_bytes(windows_icon())
        options += ["--noconsole", f"--icon={scratch / 'icon.ico'}"]
    return options


def windows_icon() -> bytes:
    """An .ico file is a table of sizes and places, followed by a PNG for each."""
    art = pygame.image.load(paths.ASSETS / "ui/icon.png")
    table = struct.pack("<3H", 0, 1, len(_ICON_SIZES))
    pictures = b""
    start = len(table) + 16 * len(_ICON_SIZES)
    for size in _ICON_SIZES:
        pygame.image.save(pygame.transform.scale(art, (size, size)), png := io.BytesIO(), "png")
        side = size % 256
        picture = png.getvalue()
        table += struct.pack(
            "<4B2H2I", side, side, 0, 0, 1, 32, len(picture), start + len(pictures)
        )
        pictures += picture
    return table + pictures


if __name__ == "__main__":
    sys.exit(main())
