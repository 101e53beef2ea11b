"""Custom properties, checked against how they are declared."""

from game.sim.errors import UserError
from game.sim.setting import Setting, Value, show
from game.tiled.names import Properties, key

TYPES = {bool: "bool", str: "string", float: "float", int: "int"}
_FLAGS = {
    **dict.fromkeys(["true", "yes", "1", 1], True),
    **dict.fromkeys(["false", "no", "0", 0], False),
}


def read(properties: Properties, name: str, about: Setting) -> Value:
    value = properties.get(name, about.default)
    wanted = type(about.default)
    if wanted is not str:
        value = as_flag(value) if wanted is bool else as_number(value)
    # Both of Tiled's kinds of number arrive as floats.
    if not isinstance(value, (int, float) if wanted is int else wanted):
        raise UserError(
            f"the property {name} is {show(value)}, but must be of type {TYPES[wanted]}."
            f" In Tiled, remove it and add it again as {TYPES[wanted]}."
        )
    about.check(f"the property {name}", value)
    return wanted(value)


def as_number(value: object) -> object:
    """String is the type that Tiled offers first, and was once the only one."""
    try:
        return float(value) if isinstance(value, str) else value
    except ValueError:
        return value


def as_flag(value: object) -> object:
    if isinstance(value, str):
        return _FLAGS.get(key(value), value)
    return _FLAGS.get(value, value) if isinstance(value, float) else value
