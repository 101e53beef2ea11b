"""python -m assets.studio makes every picture and sound again."""

from assets.studio import audio, land, sprites, summaries
from assets.studio.canvas import ASSETS

for workshop in (land, sprites, summaries, audio):
    workshop.make(ASSETS)
