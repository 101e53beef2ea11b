"""python -m docs.reference writes the parts of the manual that follow from the code.

Those are the tables of settings and objects, and the line numbers in the README's links.
"""

import inspect
import re
from itertools import groupby
from pathlib import Path

from game.sim.objects import KINDS
from game.sim.preset import SETTINGS
from game.sim.setting import settings_of, show
from game.tiled.properties import TYPES

MARK = "<!-- Below here, `python -m docs.reference` writes the page. -->\n"


def settings_tables() -> str:
    lines = []
    for group, settings in groupby(SETTINGS.items(), lambda each: each[1].group):
        lines += [
            "",
            f"## {group}",
            "",
            "| key | default | allowed | effect |",
            "|---|---|---|---|",
        ]
        for key, about in settings:
            allowed = about.allowed.removeprefix("a number from ")
            advice = " Advised: {:g} to {:g}.".format(*about.advice) if about.advice else ""
            lines.append(f"| `{key}` | {show(about.default)} | {allowed} | {about.help}{advice} |")
    return "\n".join(lines) + "\n"


def objects_tables() -> str:
    lines = []
    for name, kind in sorted(KINDS.items()):
        lines += ["", f"## {name}", "", inspect.cleandoc(kind.__doc__ or "")]
        rows = [f"| `{key}` | object | none | {about} |" for key, about in kind.links().items()]
        for key, about in settings_of(kind).items():
            default = f"{show(about.default)} {about.unit}".strip()
            rows.append(f"| `{key}` | {TYPES[type(about.default)]} | {default} | {about.help} |")
        if rows:
            lines += ["", "| property | type | default | is |", "|---|---|---|---|", *rows]
    return "\n".join(lines) + "\n"


def with_line_numbers(text: str) -> str:
    """Each link such as [`Loop.frame`](game/app/loop.py#L1) gets the line of its name."""

    def linked(link: re.Match[str]) -> str:
        name, path = link.groups()
        lines = (README.parent / path).read_text("utf-8").splitlines()
        last = name.rpartition(".")[2]
        definition = re.compile(rf" *(def|class) {last}\b|{last} =")
        number = next(n for n, line in enumerate(lines, 1) if definition.match(line))
        return f"[`{name}`]({path}#L{number})"

    return re.sub(r"\[`([\w.]+)`\]\(([^#)]+)#L\d+\)", linked, text)


README = Path(__file__).parent.with_name("README.md")
PAGES = {
    Path(__file__).with_name("settings.md"): settings_tables,
    Path(__file__).with_name("objects.md"): objects_tables,
}

if __name__ == "__main__":
    for page, tables in PAGES.items():
        introduction = page.read_text("utf-8").partition(MARK)[0]
        page.write_text(introduction + MARK + tables(), "utf-8", newline="\n")
    README.write_text(with_line_numbers(README.read_text("utf-8")), "utf-8", newline="\n")
