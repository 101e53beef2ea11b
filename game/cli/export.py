"""hangtime export"""

import hashlib
import sys
from argparse import Namespace

import tomli_w

from game.cli.porting import recipe_for
from game.cli.shared import presets_of
from game.sim.errors import UserError
from game.sim.preset import SETTINGS, Preset
from game.sim.preset_text import BUILT_IN, as_table
from game.sim.tuning import OLD_RULES
from game.storage.files import write_sealed

_HEADER = """
# A preset for Hangtime. Add it to the end of your settings.toml, and choose it in the pause menu.
"""


def run(arguments: Namespace) -> int:
    if len(set(arguments.preset)) > 1:
        raise UserError("export prints one preset, so give it one --preset.")
    tuning = presets_of(arguments).tuning
    preset = tuning.preset(tuning.name)
    if arguments.engine:
        text, left_out = recipe_for(arguments.engine, tuning.name, preset, arguments.tile)
        if left_out:
            print(f"hangtime: the recipe leaves out {', '.join(left_out)}.", file=sys.stderr)
    elif arguments.tile:
        raise UserError("--tile needs --as, since a preset is always for tiles of 32 px.")
    else:
        text = _HEADER + exported(tuning.name, preset)
    if arguments.out:
        write_sealed(arguments.out, text.encode(), b"//" if arguments.engine == "unity" else b"#")
    else:
        sys.stdout.buffer.write(text.encode())  # It is UTF-8, whatever the terminal uses.
    return 0


def exported(name: str, preset: Preset) -> str:
    """It has the whole feel and extends nothing, so no other preset can change it."""
    values = {key: preset.values[key] for key in SETTINGS if key in preset.values}
    for key, about in SETTINGS.items():
        if about.group == OLD_RULES and values[key] == about.default:
            del values[key]  # Written down, it would keep later fixes out.
    table = as_table(values)
    if name in BUILT_IN:  # The friend has one of this name. Any other stays, as maps refer to it.
        name += "-" + hashlib.sha256(repr(table).encode()).hexdigest()[:4]
    return tomli_w.dumps({"presets": {name: table}})
