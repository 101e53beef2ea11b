"""The landscapes: a tileset and a parallax sky for each mood."""

from pathlib import Path

from assets.studio.canvas import save
from assets.studio.land.canyon import CANYON
from assets.studio.land.cave import CAVE
from assets.studio.land.dawn import DAWN
from assets.studio.land.layout import arrange
from assets.studio.land.peak import PEAK


def make(out: Path) -> None:
    for mood in (CANYON, CAVE, PEAK, DAWN):
        arrange(mood).write(out / "tiles", mood.name)
        for depth, layer in enumerate(mood.skies()):
            save(layer, out / "skies" / mood.name / f"{depth}.png")
