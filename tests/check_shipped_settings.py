"""settings.toml as it is released. CI runs these; pytest leaves them out, as people edit it."""

import re

from game.paths import SHIPPED_SETTINGS
from game.sim.built_in import SHIPPED
from game.sim.preset import SETTINGS
from game.storage.settings import load_settings


def test_the_file_holds_the_shipped_presets():
    names = ("standard", "nimble", "heavy")
    assert load_settings(SHIPPED_SETTINGS).presets == {n: SHIPPED[n] for n in names}


def test_the_shipped_file_explains_every_setting():
    text = SHIPPED_SETTINGS.read_text("utf-8-sig")
    names = [key.rpartition(".")[2] for key in SETTINGS]
    assert [name for name in names if not re.search(rf"(?m)^{name} *=.*# \S", text)] == []
