"""python -m docs.reference writes settings.md's tables from the settings' declarations."""

from itertools import groupby
from pathlib import Path

from game.sim.preset import SETTINGS
from game.sim.setting import show

PAGE = Path(__file__).with_name("settings.md")
MARK = "<!-- Below here, `python -m docs.reference` writes the page. -->\n"


def tables() -> str:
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


if __name__ == "__main__":
    introduction = PAGE.read_text("utf-8").partition(MARK)[0]
    PAGE.write_text(introduction + MARK + tables(), "utf-8")
