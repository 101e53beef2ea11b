"""Builds one executable for this system into dist/. Run it as `python -m game.bundle`."""

import io
import platform
import struct
import subprocess
import sys
import sysconfig
import tempfile
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import pygame

from game import __version__, paths

_ICON_SIZES = (32, 64, 128, 256)  # Whole multiples of the art, so that its pixels stay sharp.
_LICENCES = paths.ROOT / "dist" / paths.LICENCES.name
# What each library's licence is, and where its source is.
_LIBRARIES = {
    "pygame-ce": (
        "GNU LGPL 2.1. Source: https://github.com/pygame-community/pygame-ce\n"
        "It includes SDL and other libraries. Their licences are in docs/licenses of that source."
    ),
    "PyTMX": (
        "GNU LGPL 3. Source: https://github.com/bitcraft/pytmx\n"
        "That licence adds to the GNU GPL 3: https://www.gnu.org/licenses/gpl-3.0.txt"
    ),
    "tomli-w": "MIT. Source: https://github.com/hukkin/tomli-w",
}


def main() -> int:
    if find_spec("PyInstaller") is None:
        print('Building needs PyInstaller: pip install -e ".[bundle]"', file=sys.stderr)
        return 2
    _LICENCES.parent.mkdir(exist_ok=True)
    _LICENCES.write_text(licences(), "utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        return subprocess.call([sys.executable, "-m", "PyInstaller", *_options(Path(scratch))])


def _options(scratch: Path) -> list[str]:
    options = [str(paths.ROOT / "main.py"), "--onefile", "--name=hangtime", "--noconfirm"]
    options += [f"--distpath={paths.ROOT / 'dist'}", f"--workpath={scratch}"]
    options += [f"--specpath={scratch}", "--exclude-module=pkg_resources"]
    # Laid out as in the wheel, so that the executable behaves as an installed copy does.
    assets = [path for path in paths.ASSETS.iterdir() if path.name != "studio"]
    for path in (*assets, paths.LEVELS, paths.PORTING, paths.SHIPPED_SETTINGS):
        folder = (path if path.is_dir() else path.parent).relative_to(paths.ROOT)
        options.append(f"--add-data={path}:{'game' / folder}")
    options.append(f"--add-data={_LICENCES}:game")
    if sys.platform == "win32":
        (scratch / "icon.ico").write_bytes(windows_icon())
        options += ["--noconsole", f"--icon={scratch / 'icon.ico'}"]
    return options


def licences() -> str:
    """Ours, and those of the very Python and libraries that go into the executable."""
    parts = [_licence(f"Hangtime {__version__}", "MIT", [paths.ROOT / "LICENSE"])]
    for name, about in _LIBRARIES.items():
        files = [Path(each.locate()) for each in metadata.files(name) or ()]
        texts = [each for each in files if each.stem in ("LICENSE", "LGPL")]
        parts.append(_licence(f"{name} {metadata.version(name)}", about, texts))
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    texts = [each for folder in folders for each in folder.glob("LICENSE*.txt")]
    about = "PSF licence. Source: https://github.com/python/cpython"
    parts.append(_licence(f"Python {platform.python_version()}", about, texts))
    return "\n\n".join(parts)


def _licence(title: str, about: str, files: list[Path]) -> str:
    texts = [each.read_text("utf-8") for each in files]
    return "\n\n".join([f"{'=' * 79}\n{title}\n{about}", *texts])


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
