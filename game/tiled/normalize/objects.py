"""Checks each object, so that a broken one is left out and does not stop pytmx."""

from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element

from game.sim.errors import UserError
from game.tiled.names import role_of
from game.tiled.normalize.reading import (
    check_numbers,
    check_visibility,
    describe,
    number,
    to_gid,
    to_number,
)
from game.tiled.notices import Notices

MAX_CORNERS = 2_000

_FORMS = ("point", "ellipse", "capsule", "text", "polygon", "polyline")


def check_objects(
    group: Element,
    path: Path,
    fill_in: Callable[[Element, Path], None],
    notices: Notices,
    where: str,
) -> None:
    """`path` is the file that holds them, and `fill_in` applies an object's template."""
    kept = group.findall("properties")
    for node in group.findall("object"):
        with notices.leaving_out(where, _label(node)):
            own_role = role_of(node.attrib)
            fill_in(node, path)
            check_object(node)
            if own_role and own_role != role_of(node.attrib):
                node.set("type", own_role)  # Its `class` overrides its template's `type`.
            kept.append(node)
    group[:] = kept


def check_object(node: Element) -> None:
    try:
        to_gid(node.get("gid", "0"))
    except ValueError:
        raise UserError(f"{describe(node)} has a damaged gid. Save it again from Tiled.") from None
    check_numbers(node, "id")
    check_visibility(node)
    check_numbers(node, "x", "y", "width", "height", "rotation")
    _name_form(node)
    node.set("label", _label(node))
    node.set("id", str(int(number(node, "id"))))  # pytmx stops at "7.0".


def _label(node: Element) -> str:
    """Its place is the one that Tiled shows. Old maps have no ids, so that may be all there is."""
    role = role_of(node.attrib)
    kind = f" ({role})" if role else ""
    return f"{describe(node)}{kind} at ({node.get('x', '0')[:12]}, {node.get('y', '0')[:12]})"


def _name_form(node: Element) -> None:
    """pytmx does not tell a box from an ellipse or a point. Of two forms, the later counts."""
    forms = [child for child in node if child.tag in _FORMS]
    node.set("form", forms[-1].tag if forms else "box")
    node[:] = node.findall("properties") + forms[-1:]
    if node.get("form") in ("polygon", "polyline"):
        _check_corners(forms[-1], describe(node))


def _check_corners(form: Element, owner: str) -> None:
    corners = form.get("points", "").split()
    if not corners:
        form.set("points", "0,0")
    if len(corners) > MAX_CORNERS:
        raise UserError(f"{owner} has too many points. The limit is {MAX_CORNERS:,}.")
    for corner in corners:
        x, _, y = corner.partition(",")
        to_number(x, f"a point of {owner}")
        to_number(y, f"a point of {owner}")
