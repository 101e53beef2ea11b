"""The medals that releases 2 and 3 showed. They stored only records, and release 1 had no medals.

Release 2 judged each record by its map's par, whatever the tuning. Release 3 judged only those
with a shipped preset's values, for that preset. It gave those of release 2 its own times too,
if the map was the same.
"""

from collections.abc import Callable, Iterator

from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.preset import Preset
from game.storage.medals import Award, MedalTimes
from game.storage.records import GATES, Record, RecordKey

# The times that a map states for a preset. It is asked only of maps that the game did not ship.
TimesOf = Callable[[RecordKey, str], dict[str, float]]

# In seconds: the par of release 2, and the medal times of release 3. Never change these.
_COLUMNS = ("par", "bronze", "silver", "gold")
_SAME_MAPS: dict[str, dict[str, tuple[float, ...]]] = {
    "canyon": {
        "nimble": (20.0, 81.0, 42.1, 35.2),
        "standard": (23.02, 97.0, 48.8, 41.2),
        "heavy": (27.65, 113.0, 62.2, 55.3),
    },
    "ledges": {
        "nimble": (23.0, 267.0, 55.3, 49.5),
        "standard": (35.95, 178.0, 62.2, 57.2),
        "heavy": (35.35, 262.0, 76.5, 71.7),
    },
    "walls": {
        "nimble": (22.35, 148.0, 54.2, 47.2),
        "standard": (24.1, 151.0, 58.0, 47.8),
        "heavy": (28.05, 168.0, 71.1, 57.2),
    },
    "slopes": {
        "nimble": (18.98, 99.0, 49.3, 39.5),
        "standard": (21.8, 109.0, 54.2, 40.8),
        "heavy": (27.65, 119.0, 65.9, 53.2),
    },
    "lifts": {
        "nimble": (18.38, 179.0, 61.0, 44.6),
        "standard": (20.1, 144.0, 66.5, 58.5),
        "heavy": (23.3, 199.0, 92.4, 78.7),
    },
    "summit": {
        "nimble": (26.15, 206.0, 64.7, 61.4),
        "standard": (30.7, 224.0, 78.5, 68.1),
        "heavy": (36.72, 233.0, 91.7, 78.0),
    },
    "playground": {},
}
_REMADE_MAPS = {
    "tour": (58.52,),
    "scarves": (146.95, 178.0, 98.6, 76.6),
    "short-hops": (3.45, 14.0, 6.6, 4.9),
    "thin-air": (4.28, 15.0, 7.3, 5.6),
    "second-wind": (4.22, 15.0, 8.6, 5.6),
    "chimney": (3.17, 17.0, 8.5, 5.8),
    "wrecking-ball": (4.25, 20.0, 9.4, 6.1),
    "beetle-bridge": (4.37, 15.0, 9.8, 4.6),
    "long-jump": (3.05, 10.0, 5.1, 3.5),
    "ski-jump": (2.88, 8.0, 5.0, 4.0),
    "feather-trail": (3.35, 15.0, 7.5, 5.6),
    "skipping-stones": (2.35, 10.0, 5.4, 3.5),
    "swoop": (2.58, 10.0, 5.2, 3.9),
    "all-together": (4.5, 15.0, 9.4, 6.8),
}
LEVELS = [*_SAME_MAPS, *_REMADE_MAPS]


def medals_shown(
    key: RecordKey, record: Record, by_release_3: bool, times_of: TimesOf
) -> Iterator[tuple[str, Award]]:
    """What this record won, each with the preset that it was shown for."""
    for preset in {key.preset, *SHIPPED}:
        as_shipped = record.had_tuning_of(Choice(SHIPPED.get(preset, Preset())), key)
        shown_by_2 = record.release == 2 and preset == key.preset
        shown_by_3 = by_release_3 and as_shipped and preset in SHIPPED
        if not (shown_by_2 or shown_by_3):
            continue
        stated = _stated(key, preset, times_of)
        medals = []
        if record.release == 2:
            medals.append(MedalTimes.of({"par": stated.get("par", 0)}).won(record.ticks))
        if shown_by_3 and not (record.release == 2 and key.level in _REMADE_MAPS):
            medals.append(MedalTimes.of(stated).won(record.ticks))
        if key.preset == GATES:
            # With no gate, this is someone's own preset, which release 3 took for a shipped one.
            as_shipped &= bool(record.gates)
        for medal in filter(None, medals):
            yield GATES if key.preset == GATES else preset, Award(medal, as_shipped)


def _stated(key: RecordKey, preset: str, times_of: TimesOf) -> dict[str, float]:
    if key.level in _SAME_MAPS:
        row = _SAME_MAPS[key.level].get(preset, ())
    elif key.level in _REMADE_MAPS:
        row = _REMADE_MAPS[key.level]
    else:
        return times_of(key, preset)
    return dict(zip(_COLUMNS, row, strict=False))
