"""Objects and custom properties, as pytmx can take them."""

import math
from xml.etree.ElementTree import Element

from game.sim.errors import UserError
from game.tiled.names import key
from game.tiled.normalize import cells
from game.tiled.normalize.reading import describe, element, number, to_number

MAX_CORNERS = 2_000

# Properties go under a prefix, because pytmx keeps them in one namespace with its own attributes.
PREFIX = "own:"
_FORMS = ("point", "ellipse", "capsule", "text", "polygon", "polyline")


def role(node: Element) -> str:
    """Tiled 1.9 wrote `class` where the versions before and after it write `type`."""
    return key(node.get("type") or node.get("class") or "")


def object_label(node: Element) -> str:
    """Its place is the one that Tiled shows. Old maps have no ids, so that may be all there is."""
    kind = f" ({role(node)})" if role(node) else ""
    return f"{describe(node)}{kind} at ({node.get('x', '0')[:12]}, {node.get('y', '0')[:12]})"


def normalize_properties(*owners: Element) -> Element:
    """The properties of `owners`, of which the last overrides the first."""
    plain = Element("properties")
    for owner in owners:
        for each in owner.findall("properties/property"):
            name, kind = key(each.get("name", "")), each.get("type", "string")
            value = each.get("value", each.text or "")
            if kind in ("int", "float", "object") and _is_number(value or "0"):
                kind, value = "float", value or "0"
            elif kind == "bool":
                value = str(value.lower() in ("true", "1"))
            else:
                kind = "string"
            plain.append(element("property", name=PREFIX + name, type=kind, value=value))
    return plain


def _is_number(text: str) -> bool:
    try:
        return math.isfinite(float(text))
    except ValueError:
        return False


def normalize_object(own: Element, template: Element | None = None) -> Element:
    """An object, with what it leaves unsaid taken from its template's object."""
    layers = [own] if template is None else [template, own]
    node = Element("object", {name: text for each in layers for name, text in each.attrib.items()})
    forms = [child for each in layers for child in each if child.tag in _FORMS]
    try:
        gid = cells.gid(node.get("gid", "0"))
    except ValueError:
        raise UserError(f"{describe(node)} has a damaged gid. Save it again from Tiled.") from None
    plain = element(
        "object",
        id=int(number(node, "id")),
        name=node.get("name", ""),
        label=object_label(node),
        type=role(own) or role(node),
        tile=gid,  # As a gid, pytmx would give it a number of its own.
        form=forms[-1].tag if forms else "box",
        opacity=number(node, "opacity", 1) if number(node, "visible", 1) else 0,
        **{name: number(node, name) for name in ("x", "y", "width", "height", "rotation")},
    )
    plain.append(normalize_properties(*layers))
    if forms and forms[-1].tag in ("polygon", "polyline"):
        plain.append(element(forms[-1].tag, points=_corners(forms[-1], describe(node))))
    return plain


def _corners(form: Element, owner: str) -> str:
    corners = form.get("points", "").split() or ["0,0"]
    if len(corners) > MAX_CORNERS:
        raise UserError(f"{owner} has too many points. The limit is {MAX_CORNERS:,}.")
    for corner in corners:
        for text in corner.partition(",")[::2]:
            to_number(text, f"a point of {owner}")
    return " ".join(corners)
