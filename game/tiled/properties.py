"""Custom properties, checked for their type and range."""

from game.errors import UserError
from game.sim.setting import show
from game.tiled.model import Properties


def number(properties: Properties, name: str, default: float, low: float, high: float) -> float:
    value = properties.get(name, default)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise _wrong_type(name, value, "float")
    if not low <= value <= high:
        raise UserError(f"the property {name} must be from {low:g} to {high:g}, not {value:g}.")
    return float(value)


def flag(properties: Properties, name: str) -> bool:
    value = properties.get(name, False)
    if not isinstance(value, bool):
        raise _wrong_type(name, value, "bool")
    return value


def text(properties: Properties, name: str) -> str:
    value = properties.get(name, "")
    if not isinstance(value, str):
        raise _wrong_type(name, value, "string")
    return value


def _wrong_type(name: str, value: object, wanted: str) -> UserError:
    return UserError(
        f"the property {name} is {show(value)}, but must be of type {wanted}."
        f" In Tiled, remove it and add it again as {wanted}."
    )
