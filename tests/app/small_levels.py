"""Tiny levels, and playing them to the goal."""

from tests.maps import NO_SKY, objects, properties

_KINDS = {"P": "spawn", "G": "goal", "C": "checkpoint", "*": "gem", "^": "deadly"}
_GATES = {"H": {"preset": "heavy"}, "N": {"preset": "nimble"}, "M": {"preset": "mine"}, "O": {}}
_GATES["S"] = {"preset": "standard", "set": "air_jumps=0 decel=4000"}


def write_strip(path, row, **about):
    """One letter a tile, on a floor that ends before the goal if that is written `G_`.

    A gate that is the first letter is also where the player starts.
    """
    spawn = '<object id="901" type="spawn" x="16" y="288"><point/></object>'
    things = [] if "P" in row else [spawn]
    floor = row.index("G_") - 1 if "G_" in row else len(row) + 8
    for column, letter in enumerate(row):
        place = f'id="{column + 1}" x="{column * 32}" y="256" width="32" height="32"'
        if letter in _GATES:
            things.append(f'<object type="gate" {place}>{properties(**_GATES[letter])}</object>')
        elif letter in _KINDS:
            things.append(f'<object type="{_KINDS[letter]}" {place}/>')
    ground = f'<object id="900" x="0" y="288" width="{floor * 32}" height="32"/>'
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f'<map orientation="orthogonal" width="{len(row) + 8}" height="10" tilewidth="32"'
        f' tileheight="32" {NO_SKY}>{properties(**about)}'
        + objects(ground, attributes='name="solid"')
        + objects(*things)
        + "</map>"
    )
    return path


def rows(game):
    return {row.label: row.value for row in game.app.top.rows()}


def finish(game):
    game.down("RIGHT")
    for _ in range(40):
        if game.screen == "Play":
            game.wait(10, each=10)
    game.up("RIGHT")
    assert game.screen in ("Results", "Ending")
    return rows(game)
