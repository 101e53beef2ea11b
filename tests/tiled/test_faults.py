"""A bad map gets a message that names the file, the cause and the fix."""

import base64
import contextlib
import re
import struct
import subprocess
import sys
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.paths import ROOT
from game.sim.errors import UserError
from game.sim.intent import Intent
from game.sim.tuning import Tuning
from game.sim.world import World
from game.tiled.stage import load_stage
from tests.maps import ROOM, SPAWN, layer, objects, properties, write_map

FLOOR = layer(ROOM)


def data(attributes, text):
    return f'<layer name="solid" width="8" height="4"><data {attributes}>{text}</data></layer>'


def lift(**values):
    box = 'id="7" name="lift" type="platform" width="16" height="8"'
    return objects(f"<object {box}>{properties(**values)}</object>", SPAWN)


FAULTS = {
    "Zstandard.*Tile Layer Format": [data('encoding="base64" compression="zstd"', "AAAA")],
    "too few.*needs 32": [data('encoding="csv"', "1,1,1")],
    "damaged cells": [data('encoding="csv"', "1,x,1")],
    r"'solid', cell \(2, 1\): tile 9 ": [layer("........ ..9..... ........ 11111111")],
    "no layer collides.*'sky'": [layer(ROOM, 'name="sky"')],
    "no ground": [layer(ROOM.replace("1", "."))],
    "gone.tsx is missing": ['<tileset firstgid="9" source="gone.tsx"/>', layer([[9] * 8] * 4)],
    "nested too deeply": ["<group>" * 5000 + "</group>" * 5000],
}
NOTICES = {
    "'trees', cell.*gone.tsx is missing": [
        FLOOR,
        '<tileset firstgid="9" source="gone.tsx"/>',
        layer([[9] * 8] * 4, 'name="trees"'),
    ],
    "'things', object 7 at .*tile 9 is in no tileset": [FLOOR, objects('<object id="7" gid="9"/>')],
    "'sky': .*gone.png is missing": [
        FLOOR,
        '<imagelayer name="sky"><image source="gone.png"/></imagelayer>',
    ],
    "'solid', cell.*level.tmx cannot be read.*drawn as their shapes": [
        '<tileset firstgid="9" tilewidth="16" tileheight="16"><image source="level.tmx"/></tileset>',
        layer(ROOM.replace("1", "9")),
    ],
    "gone.tx is missing": [FLOOR, objects('<object template="gone.tx"/>')],
    r"'things', object 7 'lift' \(platform\) at \(0, 0\).*no path.*polyline": [FLOOR, lift()],
    "object 7.*object 55, is gone": [FLOOR, lift(path=55)],
    "object 7.*must be a polyline": [FLOOR, lift(path=90)],
    "object 7.*path must be of type object": [FLOOR, lift(path="left")],
    "object 7.*one_way.*type bool": [FLOOR, lift(path=90, one_way="maybe")],
    "layer .solid.*friction.*type float": [
        FLOOR.replace("<data", properties(friction="icy") + "<data")
    ],
    "object 90.*inside a wall": [FLOOR, objects(SPAWN.replace("48", "64"))],
    "object 90.*outside the map": [FLOOR, objects(SPAWN.replace("24", "999"))],
    "x of object 90 is '2,5'": [FLOOR, objects(SPAWN.replace("24", "2,5"))],
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named(message, tmp_path):
    with pytest.raises(UserError, match=f"level.tmx: .*{message}"):
        load_stage(write_map(tmp_path, *FAULTS[message]))


@pytest.mark.parametrize("message", NOTICES)
def test_a_fault_in_one_object_is_only_a_notice(message, tmp_path):
    stage = load_stage(write_map(tmp_path, *NOTICES[message]))
    [notice] = stage.notices
    assert re.search(message, notice)
    assert stage.level.spawn[1] == 96


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: b'{"width": 8}', r"not a map.*\.tmj"),
        (lambda text: b'{"layers": [', "cut off"),
        (lambda text: b'{"layers": 8}', "not Tiled's"),
        (lambda text: b'{"layers":' + b"[" * 10**5, "not Tiled's"),
        (lambda text: b"\x89PNG\r\n", "a picture"),
        (lambda text: b"<tileset/>", "holds a <tileset>"),
        (lambda text: text.replace(b"orthogonal", b"isometric"), "isometric.*orthogonal"),
    ],
)
def test_a_spoilt_file_is_named(spoil, message, tmp_path):
    path = write_map(tmp_path, FLOOR)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(UserError, match=message):
        load_stage(path)


def bomb(folder):
    packer = zlib.compressobj()
    packed = b"".join(packer.compress(bytes(10**7)) for _ in range(8)) + packer.flush()
    text = base64.b64encode(packed).decode()
    return write_map(folder, data('encoding="base64" compression="zlib"', text))


def huge_image(folder):
    path, image = write_map(folder, FLOOR), folder / "t.png"
    png = image.read_bytes()
    image.write_bytes(png[:16] + struct.pack(">II", 60_000, 60_000) + png[24:])
    return path


def huge_file(folder):
    with (path := folder / "level.tmx").open("wb") as file:
        file.truncate(2 * 10**9)
    return path


def far_chunks(folder):
    chunks = (f'<chunk x="{n}" y="{n}" width="1" height="1">1</chunk>' for n in (0, 9_000_000))
    return write_map(folder, data('encoding="csv"', "".join(chunks)), top='infinite="1"')


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap needs Linux")
@pytest.mark.parametrize(
    "make",
    [
        bomb,
        huge_image,
        huge_file,
        far_chunks,
        lambda folder: write_map(folder, size=(10**5, 10**5)),
    ],
)
def test_past_a_limit_refusal_needs_no_memory(make, tmp_path):
    capped = "import resource as r, sys; r.setrlimit(r.RLIMIT_AS, (5 * 10**8,) * 2)"
    code = f"{capped}; from game.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", code, "picture", make(tmp_path), tmp_path / "out.png"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 2
    assert re.search("limit is|needs 32", result.stderr)


RICH = [
    f'<group offsetx="1" tintcolor="#ff00ff" opacity="1">{FLOOR}</group>',
    '<imagelayer repeatx="1" parallaxx="0.5"><image source="t.png" trans="ff00ff"/></imagelayer>',
    objects(
        SPAWN,
        f'<object id="1" type="platform" x="64" width="16" height="8">{properties(path=2, speed=9.0)}</object>',
        '<object id="2" rotation="10"><polyline points="0,0 9,9"/></object>',
        '<object id="3" gid="1" type="hazard" x="90" y="20" width="9" height="9"/>',
        '<object id="4" x="99" y="9" width="9" height="9"><ellipse/></object>',
        attributes='name="ground"',
    ),
]
RICH_TILES = (
    '<tileoffset x="0" y="0"/><tile id="0"><animation><frame tileid="1" duration="9"/></animation>'
    '<objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile>'
)
ODD = [
    "",
    "0",
    "-1",
    "1.5",
    "1e6",
    "1e99",
    "nan",
    "4294967295",
    "x",
    "1,2",
    "한",
    "1e-320",
    ".",
    "9999999",
]


@pytest.fixture(scope="module")
def rich(tmp_path_factory):
    return write_map(
        tmp_path_factory.mktemp("fuzz"), *RICH, tiles=RICH_TILES, sheet='margin="0" spacing="0"'
    )


@pytest.mark.slow
@given(st.lists(st.tuples(st.integers(0, 999), st.sampled_from([*ODD, None])), max_size=3))
def test_a_mangled_map_loads_and_plays_or_gives_our_own_error(rich, edits):
    text = rich.read_text()
    for place, value in edits:
        found = list(re.finditer(r' (\w+)="[^"]*"', text))
        each = found[place % len(found)]
        new = "" if value is None else f' {each[1]}="{value}"'
        text = text[: each.start()] + new + text[each.end() :]
    (mangled := rich.with_name("mangled.tmx")).write_text(text, "utf-8")
    with contextlib.suppress(UserError) if edits else contextlib.nullcontext():
        world = World.start(load_stage(mangled).level, Tuning())
        for _ in range(20):
            world.step(Intent(1))
        assert 0 <= world.player.x <= world.level.width
