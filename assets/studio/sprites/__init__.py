"""The hero, the things in a level, particles, the menus' pictures and the font."""

from pathlib import Path

from ..canvas import save, strip
from . import font, hero, interface, landmarks, logo, particles, things, toys


def make(out: Path) -> None:
    for module in (hero, things, landmarks, particles, toys):
        for name, frames in module.strips().items():
            save(strip(frames), out / "sprites" / f"{name}.png")
    save(strip(interface.medals()), out / "sprites/icon_medal.png")
    for name, picture in interface.hud_icons().items():
        save(picture, out / "sprites" / f"{name}.png")
    for name, picture in (interface.pictures() | {"logo": logo.draw()}).items():
        save(picture, out / "ui" / f"{name}.png")
    cells = font.cells()
    save(strip(list(cells.values())), out / "ui" / "font.png")
    (out / "ui" / "font.txt").write_text("".join(cells) + "\n", encoding="utf-8", newline="\n")
