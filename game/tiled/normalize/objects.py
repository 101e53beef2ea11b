"""Checks an object, and names its form: pytmx does not tell a box from an ellipse or a point."""

from xml.etree.ElementTree import Element

from game.sim.errors import UserError
from game.tiled.normalize.reading import describe, keep_only, number, opacity_of, to_gid, to_number
from game.tiled.properties import key

MAX_CORNERS = 2_000

_FORMS = ("point", "ellipse", "capsule", "text", "polygon", "polyline")
_NUMBERS = "x", "y", "width", "height", "rotation"


def check_object(node: Element) -> None:
    gid_of(node)
    node.set("opacity", str(opacity_of(node)))
    keep_only(node, *_NUMBERS, "opacity", "type", "id", "name", "gid")
    for name in _NUMBERS:
        number(node, name)
    forms = [child for child in node if child.tag in _FORMS][-1:]  # Of two, the later counts.
    node[:] = node.findall("properties") + forms
    form = forms[0].tag if forms else "box"
    if form in ("polygon", "polyline"):
        _check_corners(forms[0], node)
    # pytmx stops at an id of "7.0".
    node.attrib.update(form=form, label=label_of(node), id=str(int(number(node, "id"))))


def gid_of(node: Element) -> int:
    try:
        return to_gid(node.get("gid", "0"))
    except ValueError:
        raise UserError(f"{describe(node)} has a damaged gid. Save it again from Tiled.") from None


def label_of(node: Element) -> str:
    """Its place is the one that Tiled shows. Old maps have no ids, so that may be all there is."""
    role = key(node.get("type", ""))
    kind = f" ({role})" if role else ""
    return f"{describe(node)}{kind} at ({node.get('x', '0')[:12]}, {node.get('y', '0')[:12]})"


def _check_corners(form: Element, owner: Element) -> None:
    corners = form.get("points", "").split()
    if not corners:
        form.set("points", "0,0")
    if len(corners) > MAX_CORNERS:
        raise UserError(f"{describe(owner)} has too many points. The limit is {MAX_CORNERS:,}.")
    for corner in corners:
        for text in corner.partition(",")[::2]:
            to_number(text, "a point", owner)
