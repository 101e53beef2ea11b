"""The manual says what the code does."""

import re

import pytest

from docs import reference
from game.lab.card import MEASURES
from game.paths import ROOT
from game.sim.preset import Preset
from game.sim.preset_text import parse_overrides

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
RECIPES = re.findall(
    r"(?m)^\| \w+ \| `(\w+=.*)` \| (.*) \|$", (ROOT / "docs/tuning.md").read_text("utf-8")
)


@pytest.mark.parametrize("page", reference.PAGES, ids=lambda page: page.name)
def test_a_reference_page_equals_the_code(page):
    assert page.read_text("utf-8").partition(reference.MARK)[2] == reference.PAGES[page]()


def test_every_measure_is_explained():
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    assert [name for name in MEASURES if f"`{name}`" not in page] == []


@pytest.mark.parametrize("row", range(5))
def test_a_recipe_gives_the_figures_beside_it(row):
    recipe, figures = RECIPES[row]
    tuning = Preset().changed(parse_overrides(recipe.split())).tuning
    columns = {"time_to_top_speed": 2, "stop_distance": 0, "jump_time_up": 2}
    measured = [f"{MEASURES[name].take(tuning):.{digits}f}" for name, digits in columns.items()]
    assert measured == figures.split(" | ")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
