import pytest

from game.sim.errors import UserError
from game.sim.preset_text import parse_overrides
from game.storage.settings import append_preset, load_settings

CLEAN = """preset = "빠른"  # mine
[presets.base]
accel = 900
[presets.base.camera]
look_ahead = 10
[presets."빠른"]
extends = "base"
max_speed = 500
"""


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "settings.toml").write_bytes(CLEAN.encode())
    return path


@pytest.mark.parametrize(
    "text", [CLEAN, "\ufeff" + CLEAN, CLEAN.replace("\n", "\r\n"), CLEAN.replace("\n", "  \n\n\t")]
)
def test_a_key_comes_from_the_preset_then_its_parent_then_the_default(path, text):
    path.write_bytes(text.encode())
    settings = load_settings(path)
    preset = settings.presets[settings.start]
    assert (preset.tuning.max_speed, preset.tuning.accel, preset.tuning.decel) == (500, 900, 2600)
    assert preset.camera.look_ahead == 10


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("= 900", "900", "line 3"),
        ("= 500\n", '= "open', "line 8"),
        ("accel =", "acel =", "'acel'. Did you mean 'accel'"),
        ("accel =", "Max_Speed =", "Did you mean 'max_speed'"),
        ("look_ahead", "accel", r"under \[presets.base.camera\], but .* \[presets.base\]"),
        ("accel", "lean", r"under \[presets.base\], but .* \[presets.base.effects\]"),
        ('preset = "빠른"', "[camera]", r"such as \[presets.standard.camera\]"),
        ("[presets.base]", "[preset.base]", r"line 2: write \[presets.base\]"),
        (CLEAN, "[preset.mine]", r"line 1: write \[presets.mine\]"),
        ("900", '"2,000"', "Write 2000"),
        ("accel = 900", 'jump_height = "3 tiles"', "Write 96"),
        ("accel = 900", "accel = 900\naccel = 800", "line 4: this is set twice"),
        ("900", '"fast"', 'accel must be a number from 50 to 100000 px/s², not "fast"'),
        ("900", "true", "accel must be a number from 50"),
        ("900", "nan", "accel must be a number from 50"),
        ("900", "9" * 400, "accel must be a number from 50"),
        ("accel = 900", "jump_time_up = 0", "from 0.1 to 2 s"),
        ("accel = 900", "air_jumps = 1.5", "a whole number"),
        ("accel = 900", "wall_moves = 1", "true or false"),
        ("accel = 900", 'run_curve = "Linear"', '"linear" or "exponential"'),
        ("accel = 900", 'extends = "빠른"', "circle: base -> 빠른 -> base"),
        ('extends = "base"', 'extends = "bass"', "no preset .bass.*base, 빠른"),
        ('preset = "빠른"', 'preset = ["x"]', "no preset.*base, 빠른"),
        ('preset = "빠른"', "accel = 5", "inside a preset"),
        ("900", "[" * 5000, "nested too deeply"),
        ("accel", "a." * 20_000 + "a", "nested too deeply"),
        ("900", "0x" + "f" * 9000, "a number that long"),
        (CLEAN, "", "no presets"),
    ],
)
def test_a_broken_file_names_the_cause(path, old, new, message):
    path.write_bytes(CLEAN.replace(old, new).encode())
    with pytest.raises(UserError, match=f"settings.toml.*{message}"):
        load_settings(path)


def error_for(path, line):
    path.write_bytes(f"[presets.base]\r\n{line}  # mine\r\n".encode())
    with pytest.raises(UserError, match="line 2") as error:
        load_settings(path)
    return str(error.value)


@pytest.mark.parametrize(
    ("typed", "right"),
    [
        ("[presets.moon boots]", '[presets."moon boots"]'),
        ("[ presets . moon boots . camera ]", '[presets."moon boots".camera]'),
        ("[presets.가벼운.effects]", '[presets."가벼운".effects]'),
        ("[presets.léger]", '[presets."léger"]'),
        ("[presets.v1.5 fast]", '[presets."v1.5 fast"]'),
        ("[presets.Sam's jump]", """[presets."Sam's jump"]"""),
        ("[presets.“Mr. Big”]", '[presets."Mr. Big"]'),
        ("[presets.try #2] #new", '[presets."try #2"]'),
        ("[presets moon]", "[presets.moon]"),
        ("[presets.moon", "[presets.moon]"),
        ("jump height = 200", "jump_height = 200"),
        ("jump_height = 200px", "jump_height = 200"),
        ("jump_height = 3 tiles", "jump_height = 96"),
        ("max_speed = 10 tiles/s", "max_speed = 320"),
        ("accel = 2,000 px/s²", "accel = 2000"),
        ("accel = 900,", "accel = 900"),
        ("coyote_time = 0.1s", "coyote_time = 0.1"),
        ("coyote_time = 80 ms", "coyote_time = 0.08"),
        ("coyote_time = 6 frames", "coyote_time = 0.1"),
        ("coyote_time = 0,350", "coyote_time = 0.35"),
        ("jump_cut = 50%", "jump_cut = 0.5"),
        ("jump_cut = .5", "jump_cut = 0.5"),
        ("camera.look ahead = 0px", "camera.look_ahead = 0"),
        ("wall_moves = False", "wall_moves = false"),
        ("run_curve = Linear", 'run_curve = "linear"'),
        ("extends = “heavy”", 'extends = "heavy"'),
        ("extends = heavy", 'extends = "heavy"'),
    ],
)
def test_a_slip_is_shown_as_it_should_be_written(path, typed, right):
    assert error_for(path, typed).endswith(f"write it like this:\n  {right}")
    path.write_bytes(f"[presets.base]\n{right}".encode())
    load_settings(path)


@pytest.mark.parametrize(
    "typed",
    [
        "jump_height = 150%",
        "jump_height = 0.3s",
        "jump_height = 2 m",
        "jump_height = 3 * 32",
        "jump_height = 5000px",
        "jump_height = 1,200",
        "jump_height = high",
        "jump_height =",
        "accel = 2 000",
        "accel = 2k",
        "coyote_time = 3 tiles",
        "wall_moves = maybe",
    ],
)
def test_a_value_that_is_not_clear_is_not_guessed(path, typed):
    message = error_for(path, typed)
    assert f"{typed.split()[0]} must be " in message and message.endswith(f".\n  {typed}")


@pytest.mark.parametrize("encoding", ["utf-16", "cp949"])
def test_another_encoding_is_told_so(path, encoding):
    path.write_bytes(CLEAN.encode(encoding))
    with pytest.raises(UserError, match="not UTF-8"):
        load_settings(path)


def test_set_takes_numbers_words_and_parts():
    given = ["accel=900", "run_curve=exponential", "camera.dead_zone = .5", "wall_moves=false"]
    assert list(parse_overrides(given).values()) == [900, "exponential", 0.5, False]
    with pytest.raises(UserError, match="from 50"):
        parse_overrides(["accel=1,5"])


@pytest.mark.parametrize(
    "before", [CLEAN, "\ufeff" + CLEAN.replace("\n", "\r\n") + "# no line end"]
)
@pytest.mark.parametrize("name", ["mine", 'a "b"\n[presets.c]/../\\', "새.것"])
def test_saving_a_preset_keeps_every_byte_and_any_name(path, before, name):
    path.write_bytes(before.encode())
    append_preset(path, name, "빠른", {"jump_height": 50.0, "effects.lean": 1.5})
    assert path.read_bytes().startswith(before.encode())
    presets = load_settings(path).presets
    assert list(presets) == ["base", "빠른", name]
    assert presets[name].differences(presets["빠른"]) == {"jump_height": 50, "effects.lean": 1.5}


@pytest.mark.parametrize(
    ("text", "name"), [(CLEAN + "oops", "new"), (CLEAN, "base"), ("presets = {base = {}}", "new")]
)
def test_saving_refuses_rather_than_harm_the_file(path, text, name):
    path.write_bytes(text.encode())
    with pytest.raises(UserError):
        append_preset(path, name, "base", {})
    assert path.read_bytes() == text.encode()
