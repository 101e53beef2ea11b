import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.sim.errors import UserError
from game.sim.intent import Intent
from game.storage.script import format_script, load_script, parse_script

AXIS = st.floats(-1, 1)
SCRIPTS = st.lists(
    st.tuples(st.integers(1, 999), st.builds(Intent, AXIS, AXIS, st.booleans(), st.booleans()))
)


def test_a_script_as_people_type_it(tmp_path):
    text = "\ufeff# go\r\n\r\n 30\tRIGHT  Jump # hop\r\n5 x = 0.2 y=-1\r\n2 left right\r\n10"
    (path := tmp_path / "in.txt").write_bytes(text.encode())
    assert load_script(path) == [
        (30, Intent(1, 0, True)),
        (5, Intent(0.2, -1)),
        (2, Intent()),
        (10, Intent()),
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("right", "count of ticks"),
        ("-3 right", "count of ticks"),
        ("3 rihgt", "Did you mean 'right'"),
        ("3 x=0,2", "decimal point"),
        ("3 x=2", "from -1 to 1"),
        ("3 x=nan", "from -1 to 1"),
        ("3 x=1 left", "given twice"),
        ("9" * 5000, "limit is"),
    ],
)
def test_a_bad_line_is_named(line, message):
    with pytest.raises(UserError, match=f"line 2: .*{message}"):
        parse_script(f"1\n{line}")


def test_a_script_past_the_limit_is_refused():
    with pytest.raises(UserError, match=r"line 4: .*too long"):
        parse_script("5000000 right\n# 9999999\n 5000000#\n1")


@given(SCRIPTS)
def test_a_script_survives_being_written(script):
    assert parse_script(format_script(script)) == script


@given(
    st.lists(st.sampled_from([*"0123 \n#=.-xye²٣", "left", "jump", "inf"]) | st.text(max_size=2))
)
def test_any_text_gives_a_script_or_our_own_error(pieces):
    try:
        script = parse_script("".join(pieces))
    except UserError as error:
        assert "line" in str(error)
    else:
        assert all(count >= 0 and abs(each.x) <= 1 and abs(each.y) <= 1 for count, each in script)
