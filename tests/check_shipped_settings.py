"""settings.toml as it is released. CI runs these; pytest leaves them out, as people edit it."""

import re
from itertools import takewhile

import pytest

from docs import reference
from game.paths import SHIPPED_SETTINGS
from game.sim.built_in import CLASSICS, SHIPPED
from game.sim.preset import DEFAULTS, SETTINGS
from game.sim.preset_text import read_preset, read_settings
from game.sim.rates import forms_of
from game.sim.tuning import MAIN, MOVES
from game.storage.settings import load_settings

TEXT = SHIPPED_SETTINGS.read_text("utf-8-sig")
LINES = TEXT.splitlines()
FIRST_SCREEN = "\n".join(LINES[:24])
NAMES = ["standard", "nimble", "heavy"]


def lines_under(heading):
    after = LINES[LINES.index(heading) + 1 :]
    return takewhile(lambda line: not line.startswith("["), after)


def standard_lines():
    """Each line that sets a value of standard, by its full key."""
    found = {}
    for part in ("", "camera.", "effects."):
        heading = f"presets.standard.{part}".rstrip(".")
        for line in lines_under(f"[{heading}]"):
            if re.match(r"\w+ =", line):
                found[part + line.split()[0]] = line
    return found


def test_the_file_holds_the_shipped_presets_in_order():
    presets = load_settings(SHIPPED_SETTINGS).presets
    assert list(presets.items()) == [(name, SHIPPED[name]) for name in NAMES]


def test_standard_shows_the_main_settings_and_leaves_out_the_rare_ones():
    main = {key for key, about in SETTINGS.items() if about.group in (MAIN, MOVES)}
    rare = {"keep_rise", "ledge_first", "crush_slip", "avoid_traps", "landing_wait"}
    assert main & DEFAULTS.keys() - set(standard_lines()) == set()
    assert rare & set(standard_lines()) == set()


def test_standard_explains_every_setting_that_it_shows():
    assert [line for line in standard_lines().values() if not re.search(r"# \S", line)] == []


def comments_of_standard():
    """By full key, with the indented lines that go on with each."""
    return {
        key: re.search(rf"(?m)^{re.escape(line.partition('#')[0])}(#.*(\n +#.*)*)", TEXT)[1]
        for key, line in standard_lines().items()
    }


def test_a_comment_has_no_figure_but_advice_and_what_0_and_1_mean():
    """Any other would come from the value, and turn false when that is edited."""
    lasting = r"(?i)try [\d.]+ to [\d.]+|(under|over) [\d.]+|\b[01]\b(?!\.\d)"
    figure = r"(?i)\d|\b(two|three|four|five|six|seven|eight|nine|ten) tiles"
    comments = comments_of_standard().values()
    assert [each for each in comments if re.search(figure, re.sub(lasting, "", each))] == []


def test_a_line_that_saving_may_rename_gives_the_unit_of_each_form():
    for key, comment in comments_of_standard().items():
        if len(forms_of(key)) > 1:
            assert [f for f in forms_of(key) if f"{f} ({SETTINGS[f].unit})" not in comment] == []


@pytest.mark.parametrize(
    "words",
    [
        "three presets",
        *NAMES,
        *CLASSICS,
        "add your own",
        "deleted line means the default",
        "docs/settings.md",
        "time_to_top_speed",
        "stop_time",
        "stop_distance",
    ],
)
def test_the_first_screen_says(words):
    assert words in FIRST_SCREEN


def test_the_example_adds_a_fourth_preset_when_uncommented():
    lines = LINES.copy()
    start = lines.index("# [presets.floaty]")
    for number in range(start, start + 3):
        lines[number] = lines[number].removeprefix("# ")
    settings = read_settings("\n".join(lines))
    floaty = SHIPPED["standard"].changed({"jump_time_up": 0.6})
    assert settings.presets == {**SHIPPED, "floaty": floaty}
    assert settings.start == "standard"


def test_a_line_added_under_standard_reaches_all_three():
    text = TEXT.replace("[presets.standard]", "[presets.standard]\ncrush_slip = 3")
    assert [read_preset(text, name).tuning.crush_slip for name in NAMES] == [3, 3, 3]


def test_no_line_is_wider_than_100_columns():
    assert [line for line in LINES if len(line) > 100] == []


def test_the_readmes_links_lead_to_their_lines():
    """Any edit to the code can move them. `python -m docs.reference` puts them right."""
    text = reference.README.read_text("utf-8")
    assert reference.with_line_numbers(text) == text
