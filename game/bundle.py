"""Builds one executable for this system into dist/. Run it as `python -m game.bundle`."""

import io
import struct
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path, PurePath

import pygame

from game import __version__, paths

_DIST = paths.ROOT / "dist"
_TEXTS = paths.ROOT / "docs/licences"
_RULES = tomllib.loads((_TEXTS / "parts.toml").read_text("utf-8"))


def main() -> int:
    if find_spec("PyInstaller") is None:
        print('Building needs PyInstaller: pip install -e ".[bundle]"', file=sys.stderr)
        return 2
    with tempfile.TemporaryDirectory() as scratch:
        # Only a spec file can choose among the files that PyInstaller finds.
        spec = Path(scratch, "hangtime.spec")
        spec.write_text("from game.bundle import build; build(SPECPATH)")
        command = [sys.executable, "-m", "PyInstaller", f"--workpath={scratch}", str(spec)]
        return subprocess.call(command, cwd=paths.ROOT)


def build(scratch: str) -> None:
    from PyInstaller.building.build_main import EXE, PYZ, Analysis

    found = Analysis([paths.ROOT / "main.py"], datas=_own_files(), excludes=_RULES["unused"])
    # Each entry is a name in the executable, a source and a kind.
    libraries = [entry for entry in found.binaries if is_packed(entry[0])]
    data = [entry for entry in found.datas if is_packed(entry[0])]
    notice = _DIST / paths.LICENCES.name
    code = libraries + found.pure + found.scripts
    notice.write_text(licences([entry[0] for entry in code]), "utf-8")
    data.append((f"game/{notice.name}", notice, "DATA"))
    icon = Path(scratch, "icon.ico")
    icon.write_bytes(windows_icon())
    options = {"console": False, "icon": icon} if sys.platform == "win32" else {}
    EXE(PYZ(found.pure), found.scripts, libraries, data, name="hangtime", **options)


def _own_files() -> list[tuple[Path, Path]]:
    """Laid out as in the wheel, so that the executable behaves as an installed copy does."""
    assets = [path for path in paths.ASSETS.iterdir() if path.name != "studio"]
    return [
        (path, "game" / (path if path.is_dir() else path.parent).relative_to(paths.ROOT))
        for path in (*assets, paths.LEVELS, paths.PORTING, paths.SHIPPED_SETTINGS)
    ]


def is_packed(name: str) -> bool:
    return not _matches(name, _RULES["left_out"])


def licences(packed: list[str]) -> str:
    """The notice for these libraries and modules. One of unknown licence stops the build."""
    parts = []
    unknown = {name for name in packed if not _is_pythons(name)}
    for part in _RULES["parts"]:
        if names := {name for name in packed if _matches(name, part["files"])}:
            parts.append(part)
            unknown -= names
    if unknown:
        sys.exit(f"No licence is known for {sorted(unknown)}. See docs/sharing.md, Licences.")
    versions = [f"{name} {metadata.version(name)}" for name in ("pygame-ce", "PyTMX")]
    summary = [f"Hangtime {__version__} holds these parts.", *versions]
    summary += [part["about"] for part in parts]
    files = [paths.ROOT / "LICENSE"]
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        files += Path(folder).glob("LICENSE*.txt")
    files += sorted({_TEXTS / text for part in parts for text in part["texts"]})
    texts = [f"{'=' * 79}\n{file.stem}\n\n{file.read_text('utf-8')}" for file in files]
    return "\n".join(summary + texts)


def _matches(name: str, patterns: list[str]) -> bool:
    return any(map(PurePath(name.lower()).match, patterns))


def _is_pythons(name: str) -> bool:
    return PurePath(name).name.partition(".")[0] in sys.stdlib_module_names


def windows_icon() -> bytes:
    """An .ico file with one PNG of 256 px. Windows makes the smaller sizes from it."""
    art = pygame.image.load(paths.ASSETS / "ui/icon.png")
    pygame.image.save(pygame.transform.scale(art, (256, 256)), png := io.BytesIO(), "png")
    picture = png.getvalue()
    header = struct.Struct("<3H4x2H2I")  # Its four empty bytes mean 256 px, with no palette.
    return header.pack(0, 1, 1, 1, 32, len(picture), header.size) + picture


if __name__ == "__main__":
    sys.exit(main())
