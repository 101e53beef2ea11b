"""python -m assets.studio makes every picture and sound again."""

from assets.studio import land, sprites
from assets.studio.canvas import ASSETS

for workshop in (land, sprites):
    workshop.make(ASSETS)
