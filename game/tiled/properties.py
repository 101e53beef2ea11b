"""Custom properties, checked against how they are declared."""

from game.sim.errors import UserError
from game.sim.setting import Setting, Value, show
from game.tiled.model import Properties

TYPES = {bool: "bool", str: "string", float: "float", int: "int"}


def read(properties: Properties, name: str, about: Setting) -> Value:
    value, wanted = properties.get(name, about.default), type(about.default)
    # Both of Tiled's kinds of number arrive as floats.
    if not isinstance(value, (int, float) if wanted is int else wanted):
        raise UserError(
            f"the property {name} is {show(value)}, but must be of type {TYPES[wanted]}."
            f" In Tiled, remove it and add it again as {TYPES[wanted]}."
        )
    about.check(f"the property {name}", value)
    return wanted(value)
