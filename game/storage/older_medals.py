"""What the records of releases 2 to 4 won on the maps that those releases shipped.

Release 1 had no medals. Release 2 judged each record by its map's par, whatever the tuning.
Later ones judged only those with a shipped preset's values, for that preset.
"""

from collections.abc import Iterator

from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.preset import Preset
from game.storage.medals import Award, MedalTimes
from game.storage.records import GATES, Record, RecordKey

# In seconds, or 0 for none: the par of release 2, and then the medal times of later releases.
# Never change these. A map of a later release needs no row.
#
# level          fingerprint       preset       par  bronze  silver    gold
_TABLE = """\
canyon           b800ba5f0cd198a5  nimble        20      81    42.1    35.2
canyon           b800ba5f0cd198a5  standard   23.02      97    48.8    41.2
canyon           b800ba5f0cd198a5  heavy      27.65     113    62.2    55.3
ledges           1ee4f1f42e394a82  nimble        23     267    55.3    49.5
ledges           1ee4f1f42e394a82  standard   35.95     178    62.2    57.2
ledges           1ee4f1f42e394a82  heavy      35.35     262    76.5    71.7
walls            51b19bdd7c589ee2  nimble     22.35     148    54.2    47.2
walls            51b19bdd7c589ee2  standard    24.1     151      58    47.8
walls            51b19bdd7c589ee2  heavy      28.05     168    71.1    57.2
slopes           9fc20929dcbd37de  nimble     18.98      99    49.3    39.5
slopes           9fc20929dcbd37de  standard    21.8     109    54.2    40.8
slopes           9fc20929dcbd37de  heavy      27.65     119    65.9    53.2
lifts            7d6e0d5d414c4e4f  nimble     18.38     179      61    44.6
lifts            7d6e0d5d414c4e4f  standard    20.1     144    66.5    58.5
lifts            7d6e0d5d414c4e4f  heavy       23.3     199    92.4    78.7
summit           f7949e5dd015d099  nimble     26.15     206    64.7    61.4
summit           f7949e5dd015d099  standard    30.7     224    78.5    68.1
summit           f7949e5dd015d099  heavy      36.72     233    91.7      78
tour             f8f45ae2a3030650  any        58.52       0       0       0
scarves          5d079e615c9c3d87  any       146.95       0       0       0
scarves          cb3f66f9a4609d22  any            0     178    98.6    76.6
scarves          2b37e67b321513e2  any            0     212    99.7    88.9
scarves          891e06ec5a0c9d90  any            0     205    95.2    85.2
short-hops       22de247a125dd4d5  any         3.45       0       0       0
short-hops       735a753e276a12df  any            0      14     6.6     4.9
thin-air         bde02f347e37299f  any         4.28       0       0       0
thin-air         3e683d1ddd6cc478  any            0      15     7.3     5.6
second-wind      75cd2808fc367fa4  any         4.22       0       0       0
second-wind      23619ef0a42f9212  any            0      15     8.6     5.6
chimney          e4e2aa6d828b36e1  any         3.17       0       0       0
chimney          a201a57d71cfe9b7  any            0      17     8.5     5.8
wrecking-ball    52ad1fac45348fbb  any         4.25       0       0       0
wrecking-ball    912eb6e9682e705b  any            0      20     9.4     6.1
beetle-bridge    3f35d5dad9a896e4  any         4.37       0       0       0
beetle-bridge    05c3464846bdd027  any            0      15     9.8     4.6
long-jump        8755f41d611b81ce  any         3.05       0       0       0
long-jump        72d02117f46dc98e  any            0      10     5.1     3.5
ski-jump         b6052ca53cd18a02  any         2.88       0       0       0
ski-jump         bd65d6b4eea4bacb  any            0       8       5       4
feather-trail    c1aa737337d95ce9  any         3.35       0       0       0
feather-trail    d9b595a55bbda802  any            0      15     7.5     5.6
skipping-stones  60a3489fe5f07a18  any         2.35       0       0       0
skipping-stones  1497df157c271ee2  any            0      10     5.4     3.5
swoop            b973c4cf65f51e97  any         2.58       0       0       0
swoop            07ed78f3d961826e  any            0      10     5.2     3.9
swoop            88b80a782db493c2  any            0      10     5.2     3.9
all-together     d1763d38cde37d19  any          4.5       0       0       0
all-together     88782eba36f455ce  any            0      15     9.4     6.8
"""
_TIMES = {
    (level, layout, preset): list(map(float, seconds))
    for level, layout, preset, *seconds in map(str.split, _TABLE.splitlines())
}
LEVELS = {level for level, _, _ in _TIMES}


def medals_won(key: RecordKey, record: Record, since_3: bool) -> Iterator[tuple[str, Award]]:
    """Each with its preset. `since_3` is whether release 3 or a later one saved the profile."""
    for_any = _TIMES.get((key.level, key.layout, "any"), [0])
    for preset in {key.preset, *SHIPPED}:
        par, *later = _TIMES.get((key.level, key.layout, preset), for_any)
        as_shipped = record.had_tuning_of(Choice(SHIPPED.get(preset, Preset())), key)
        judged_by = []
        if record.release == 2 and preset == key.preset:
            judged_by.append({"par": par})
        if since_3 and as_shipped and preset in SHIPPED:
            judged_by.append(dict(zip(("bronze", "silver", "gold"), later, strict=False)))
        if key.preset == GATES:
            # With no gate, this is someone's own preset, which release 3 took for a shipped one.
            as_shipped &= bool(record.gates)
        for times in judged_by:
            if medal := MedalTimes.of(times).won(record.ticks):
                yield GATES if key.preset == GATES else preset, Award(medal, as_shipped)
