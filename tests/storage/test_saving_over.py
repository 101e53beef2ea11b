"""Saving over a preset changes its values and no other byte."""

import re
import tomllib

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from game.paths import ROOT
from game.sim.errors import UserError
from game.sim.preset import SETTINGS
from game.sim.preset_text import as_table, read_values
from game.sim.rates import forms_of
from game.storage.settings import append_preset, load_settings, update_preset
from game.storage.toml_edit import set_value

RELEASED = (ROOT / "tests/formats/release-1/settings.toml").read_bytes()


def saved(folder, text, values, name="a"):
    (path := folder / "settings.toml").write_bytes(text.encode())
    update_preset(path, name, values)
    return path.read_bytes().decode()


@pytest.mark.parametrize(
    ("before", "values", "after"),
    [
        (
            "[presets.a]\naccel=1_000 # accel = 5\n",
            {"accel": 900.0},
            "[presets.a]\naccel=900 # accel = 5\n",
        ),
        (
            "\ufeff[presets.a]\r\n\r\n# x\r\n",
            {"weight": 1.5},
            "\ufeff[presets.a]\r\nweight = 1.5\r\n\r\n# x\r\n",
        ),
        (
            "[ presets . 'a' ]\n 'accel' = 99",
            {"accel": 98.0, "keep_rise": False},
            "[ presets . 'a' ]\n 'accel' = 98\nkeep_rise = false",
        ),
        (
            "[presets.a]\n[presets.b]\nweight = 2\n",
            {"weight": 3.0},
            "[presets.a]\nweight = 3\n[presets.b]\nweight = 2\n",
        ),
        ("[presets.a]\n", {"effects.scarf": "red"}, '[presets.a]\neffects.scarf = "red"\n'),
        (
            "[presets]\na.camera.dead_zone = 1\n",
            {"camera.dead_zone": 2.0},
            "[presets]\na.camera.dead_zone = 2\n",
        ),
        (
            "[presets.a.camera]\n[presets.a]\n",
            {"camera.dead_zone": 2.0},
            "[presets.a.camera]\ndead_zone = 2\n[presets.a]\n",
        ),
        ("presets.a.max_speed = 320\n", {"max_speed": 300.0}, "presets.a.max_speed = 300\n"),
        (
            "\ufeffpresets.a.accel = 99\r\npresets.b.accel = 98",
            {"accel": 97.0, "camera.dead_zone": 2.0},
            "\ufeffpresets.a.accel = 97\r\npresets.a.camera.dead_zone = 2\r\npresets.b.accel = 98",
        ),
        (
            "[presets]\na.accel = 99 # x\nb.accel = 98\n",
            {"weight": 2.0},
            "[presets]\na.accel = 99 # x\na.weight = 2\nb.accel = 98\n",
        ),
        (
            "[presets.a.camera]\ndead_zone = 1\n\n[presets.b]\n",
            {"weight": 2.0},
            "[presets.a.camera]\ndead_zone = 1\n\n[presets.a]\nweight = 2\n\n[presets.b]\n",
        ),
        (
            '[presets.a]\neffects = {scarf = """\nred"""} # }\n',
            {"weight": 2.0},
            '[presets.a]\neffects = {scarf = """\nred"""} # }\nweight = 2\n',
        ),
    ],
)
def test_only_the_value_changes(tmp_path, before, values, after):
    assert saved(tmp_path, before, values) == after


@pytest.mark.parametrize(
    "text", ["[presets]\na = {accel = 99}", "presets = {a = {}}", "[presets.b]"]
)
def test_what_cannot_be_edited_is_refused_with_the_cause(tmp_path, text):
    with pytest.raises(UserError, match=r"cannot edit|no longer there"):
        saved(tmp_path, text, {"accel": 900.0})
    assert (tmp_path / "settings.toml").read_text() == text


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("presets = {a = {}}", "presets.a.accel"),
        ("[presets]\na = {accel = 99}", "presets.a.accel"),
        ("[presets.a]\neffects = {}\ncamera = {}", "presets.a.camera.dead_zone"),
    ],
)
def test_a_key_in_braces_is_named_and_nothing_is_saved(tmp_path, text, key):
    with pytest.raises(UserError, match=re.escape(f"cannot edit {key} ") + ".* in { }"):
        saved(tmp_path, text, {"accel": 900.0, "camera.dead_zone": 2.0})
    assert (tmp_path / "settings.toml").read_text() == text


def test_a_new_preset_cannot_join_presets_in_braces(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text("presets = {a = {}}")
    with pytest.raises(UserError, match=r"cannot edit presets\.b .* in { }"):
        append_preset(path, "b", "a", {})


def test_an_edit_that_goes_wrong_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.settings.set_value", lambda *_: "[presets.a]")
    with pytest.raises(UserError, match="cannot edit"):
        saved(tmp_path, "presets.a.accel = 99", {"weight": 2.0})
    assert (tmp_path / "settings.toml").read_text() == "presets.a.accel = 99"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "[presets.a]\ntime_to_top_speed=1 # x\nweight = 2",
            "[presets.a]\naccel=900 # x\nweight = 2",
        ),
        ("presets . a . 'time_to_top_speed' = 1\r\n", "presets . a . accel = 900\r\n"),
        ("[presets.a]\naccel = 99", "[presets.a]\naccel = 900"),
        (
            "[presets.b]\ntime_to_top_speed = 1\n[presets.a]\nextends = 'b'",
            "[presets.b]\ntime_to_top_speed = 1\n[presets.a]\nextends = 'b'\naccel = 900",
        ),
    ],
)
def test_a_key_takes_over_the_line_of_one_that_it_stands_in_place_of(tmp_path, before, after):
    assert saved(tmp_path, before, {"accel": 900.0}) == after


NAMES = ["a", "my own", "v1.2", "빠른", 'say "#hi" = [x]']
OLD = {"accel": 99, "weight": 2, "camera.dead_zone": 1, "effects.lean": 1, "effects.scarf": "red"}
NEW = {"accel": 98.5, "weight": 3.0, "camera.dead_zone": 2.0, "effects.scarf": "teal"}


@st.composite
def spellings(draw, key):
    names = []
    for name in key:
        ways = [f"'{name}'", '"' + name.replace('"', '\\"') + '"']
        if re.fullmatch("[a-z_]+", name):
            ways.insert(0, name)
        names.append(draw(st.sampled_from(ways)))
    return draw(st.sampled_from([".", " . "])).join(names)


@st.composite
def sections(draw, path, contents, header):
    """For each header, the full keys and values under it. Any table may have its own, or not."""
    if draw(st.booleans()):
        header = path
    found = {header: []}
    for name, value in contents.items():
        if isinstance(value, dict):
            for inner, lines in draw(sections((*path, name), value, header)).items():
                found.setdefault(inner, []).extend(lines)
        else:
            found[header].append(((*path, name), value))
    return {header: lines for header, lines in found.items() if lines or header == path}


@st.composite
def settings_files(draw):
    """The text of a file, and the name of one of its presets."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=3, unique=True))
    presets = {}
    for name in names:
        keys = draw(st.lists(st.sampled_from(list(OLD)), min_size=1, unique=True))
        presets[name] = as_table({key: OLD[key] for key in keys})
    under = draw(sections(("presets",), presets, ()))
    remarks = st.sampled_from(["", " # it's {x}", "\n\n# accel = 5", '\n#[presets.a] """'])
    lines = []
    for header in [(), *draw(st.permutations([header for header in under if header]))]:
        if header:
            lines.append(f"[{draw(spellings(header))}]{draw(remarks)}")
        for key, value in draw(st.permutations(under.get(header, []))):
            ways = ['"red"', "'red'", '"""\\\n red"""', "'''\nred'''"]
            written = draw(st.sampled_from(ways)) if value == "red" else value
            equals = draw(st.sampled_from([" = ", "=", "\t= "]))
            lines.append(f"{draw(spellings(key[len(header) :]))}{equals}{written}{draw(remarks)}")
    start = draw(st.sampled_from(["", "\ufeff", "  "]))
    text = start + "\n".join(lines) + draw(st.sampled_from(["", "\n"]))
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n"]))), names[0]


def shared_start(one, other):
    """How many characters are the same, before the first that differs."""
    shortest = min(len(one), len(other))
    return next((index for index in range(shortest) if one[index] != other[index]), shortest)


def changed_part(before, after):
    """What was taken out and what was put in, between the start and the end that they share."""
    start = shared_start(before, after)
    end = shared_start(before[start:][::-1], after[start:][::-1])
    return before[start : len(before) - end], after[start : len(after) - end]


@pytest.mark.slow
@seed(1)
@settings(max_examples=200, deadline=None)
@given(file=settings_files(), key=st.sampled_from(list(NEW)))
def test_it_works_however_the_settings_are_written(tmp_path_factory, file, key):
    before, name = file
    folder = tmp_path_factory.mktemp("ways")
    after = saved(folder, before, {key: NEW[key]}, name)

    meant = tomllib.loads(before.removeprefix("\ufeff"))
    old_values = read_values(meant["presets"][name], name)
    meant["presets"][name] = as_table(old_values | {key: NEW[key]})
    assert tomllib.loads(after.removeprefix("\ufeff")) == meant

    taken_out, put_in = changed_part(before, after)
    if key in old_values:
        assert taken_out.strip("'\"\\\r\n ") in str(OLD[key])
        assert put_in in f'"{NEW[key]}"'
    else:
        assert not taken_out
    if "\r\n" in before:
        assert after.count("\n") == after.count("\r\n")
    assert "new" in append_preset(folder / "settings.toml", "new", name, NEW).presets


@pytest.mark.slow
@given(
    keys=st.lists(st.sampled_from(list(SETTINGS)), max_size=6, unique_by=forms_of),
    name=st.sampled_from(["standard", "heavy"]),
)
def test_any_values_can_be_saved_and_every_comment_stays(tmp_path_factory, keys, name):
    def other(about):
        return (
            not about.default
            if isinstance(about.default, bool)
            else (about.choices or about.limits)[-1]
        )

    folder, values = tmp_path_factory.mktemp("over"), {key: other(SETTINGS[key]) for key in keys}
    before = RELEASED.decode()
    after = saved(folder, before, values, name)
    comments = [
        [line.partition("#")[2] for line in text.split("\n") if "#" in line]
        for text in (before, after)
    ]
    assert comments[0] == comments[1]
    assert load_settings(folder / "settings.toml").presets[name].values.items() >= values.items()


def test_a_new_key_goes_after_a_table_that_spans_lines():
    """Python 3.15 reads such a table."""
    text = '[presets.a]\neffects = {  # }\n  lean = 2,\n  scarf = "}",\n}\n'
    assert set_value(text, ("presets", "a", "weight"), "weight", 2) == text + "weight = 2\n"
