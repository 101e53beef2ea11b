"""python -m assets.studio makes every picture and sound again."""

from assets.studio import audio, land, sprites
from assets.studio.canvas import ASSETS

for workshop in (land, sprites, audio):
    workshop.make(ASSETS)
