"""Small .tmx files and settings files for tests."""

import random
import shutil
import subprocess
import textwrap
from functools import cache

import pygame
import pytest
import tomli_w

from game.sim.built_in import SHIPPED
from game.sim.preset import Preset
from game.sim.preset_text import as_table
from tests.plays import PRESETS

needs_tiled = pytest.mark.skipif(
    not shutil.which("tmxrasterizer"), reason="Tiled is not installed (Debian: apt install tiled)"
)

ROOM = """
    ........
    ........
    ........
    11111111
"""
NO_SKY = 'backgroundcolor="#406080"'  # Drawing a sky takes longer than all else in a small map.
SPAWN = '<object id="90" type="spawn" x="24" y="48"><point/></object>'


def run_tiled(*command):
    env = {"QT_QPA_PLATFORM": "offscreen", "LANG": "C.UTF-8", "HOME": str(command[-1].parent)}
    program = shutil.which(command[0])
    subprocess.run([program, *map(str, command[1:])], env=env, check=True, capture_output=True)


@cache
def _noise_picture(width, height):
    dice, picture = random.Random(1), pygame.Surface((width, height), pygame.SRCALPHA)
    for x in range(width):
        for y in range(height):
            picture.set_at((x, y), (*dice.randbytes(3), dice.choice([255, 255, 255, 0])))
    return picture


def noise(path, width, height):
    """No two pixels alike, so any slip in placing or flipping shows."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(_noise_picture(width, height), path)


def gids(art):
    return [[int(c) if c.isdigit() else 0 for c in row] for row in textwrap.dedent(art).split()]


def layer(rows, attributes='name="solid"'):
    rows = gids(rows) if isinstance(rows, str) else rows
    cells = ",\n".join(",".join(map(str, row)) for row in rows)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer {attributes} {size}><data encoding="csv">\n{cells}\n</data></layer>'


def objects(*items, attributes='name="things"'):
    return f"<objectgroup {attributes}>{''.join(items)}</objectgroup>"


def properties(**values):
    kinds = {bool: "bool", float: "float", int: "object", str: "string"}
    each = (
        f'<property name="{n}" type="{kinds[type(v)]}" value="{v}"/>' for n, v in values.items()
    )
    return f"<properties>{''.join(each)}</properties>"


def write_map(folder, *parts, size=(8, 4), tile=(16, 16), art=None, tiles="", sheet="", top=""):
    """A map with one tileset of 2x2 tiles, each `art` in size."""
    width, height = art or tile
    noise(folder / "t.png", 2 * width, 2 * height)
    top = top if "orientation" in top else f'orientation="orthogonal" {top}'
    (path := folder / "level.tmx").write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" {top} width="{size[0]}"'
        f' height="{size[1]}" tilewidth="{tile[0]}" tileheight="{tile[1]}">\n'
        f'<tileset firstgid="1" name="t" tilewidth="{width}" tileheight="{height}" {sheet}>'
        f'<image source="t.png"/>{tiles}</tileset>\n{"".join(parts)}\n</map>\n',
        "utf-8",
    )
    return path


def write_course(folder, length=60, goal_at=40):
    """Flat ground, with room to run."""
    goal = f'<object id="91" type="goal" x="{goal_at * 16}" y="0" width="16" height="272"/>'
    spawn = '<object id="90" type="spawn" x="80" y="272"><point/></object>'
    rows = [[0] * length] * 17 + [[1] * length] * 3
    return write_map(folder, layer(rows), objects(spawn, goal), size=(length, 20), top=NO_SKY)


def write_settings(folder):
    shipped = SHIPPED
    tables = {name: as_table(shipped[name].differences(Preset())) for name in PRESETS}
    text = "# mine\n" + tomli_w.dumps({"preset": "standard", "presets": tables})
    (path := folder / "settings.toml").write_text(text, "utf-8")
    return path


SLOPE = (
    '<tile id="1"><objectgroup><object x="0" y="16">'
    '<polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>'
)
