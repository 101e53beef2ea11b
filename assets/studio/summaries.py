"""python -m assets.studio.summaries makes the level menus' pictures and facts again."""

import json
from pathlib import Path

import pygame

from assets.studio.canvas import ASSETS
from game.app.play.summary import STORED, summarize
from game.sim.choice import Choice
from game.sim.preset import Preset
from game.storage import places


def make(assets: Path) -> None:
    folder = assets / STORED.name
    folder.mkdir(exist_ok=True)
    for old in [*folder.glob("*.png"), *folder.glob("*.json")]:
        old.unlink()
    for name in places.shipped_levels():
        facts = summarize(name, Choice(Preset()))._asdict()
        pygame.image.save(facts.pop("picture"), folder / f"{name}.png")
        (folder / f"{name}.json").write_text(json.dumps(facts) + "\n", "utf-8")


if __name__ == "__main__":
    make(ASSETS)
