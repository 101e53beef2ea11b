"""python -m tests.hands LEVEL [PRESET] [--write] reports how the modelled players do in a level.

With --write, it also stores the level's par and medal times in its map, and its par route.
"""

import argparse
import re
from collections import Counter

from game.storage.places import shipped_levels
from game.storage.script import format_script
from tests.hands.medals import Course, medal_times, seconds, within
from tests.hands.player import FLAWLESS, NEWCOMER, PRACTISED
from tests.shipped import ROUTES

HANDS = {"flawless": FLAWLESS, "practised": PRACTISED, "newcomer": NEWCOMER}


def report(course):
    print(f"{course.name}, by a model of ordinary hands. No person was measured.")
    for style in ("safe", "bold"):
        for name, hands in HANDS.items():
            tries = course.tries(style, hands, course.enough if hands.error else 1)
            times = seconds(tries)
            line = f"{style} {name:10} {len(times)}/{len(tries)} finish"
            line += f", {len(seconds(tries, clean=True))} clean"
            if times:
                line += f"; {times[0]:.2f} to {times[-1]:.2f} s, median {within(times, 0.5):.2f}"
            lost = Counter(cue + 1 for each in tries for cue in each.lost_at).most_common(4)
            if lost:
                line += "; lost before cue " + ", ".join(f"{cue} ({n}x)" for cue, n in lost)
            print(line)


def write(course):
    path = shipped_levels()[course.level]
    text = path.read_text("utf-8")
    for name, value in medal_times(course).items():
        key = f"{name}_{course.preset}" if course.preset else name
        line = f'  <property name="{key}" type="float" value="{value:g}"/>\n'
        text = re.sub(f'  <property name="{key}" [^>]*>\n', "", text)
        text = text.replace(" </properties>", line + " </properties>", 1)
        print(f"{key} = {value:g}")
    path.write_text(text, "utf-8", newline="\n")
    [par] = course.tries("bold", FLAWLESS)
    route = ROUTES / "par" / f"{course.name}.txt"
    route.write_text(format_script(par.script), "utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=shipped_levels())
    parser.add_argument("preset", nargs="?", default="")
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    (write if arguments.write else report)(Course(arguments.level, arguments.preset))
