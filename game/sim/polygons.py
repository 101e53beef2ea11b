"""From outlines to collision shapes, and from many shapes to few."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise

from .shapes import Kind, Point, Shape

# Corners are rounded to this many decimals, so that a turned box still has upright sides.
_DECIMALS = 4


def cut_polygon(
    outline: Sequence[Point], kind: Kind = Kind.SOLID, friction: float = 1.0
) -> list[Shape]:
    """Cut a polygon, concave or not, into trapezoids at the x of each corner."""
    corners = [(round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in outline]
    edges = [sorted(edge) for edge in pairwise([*corners, *corners[:1]])]
    shapes = []
    for left, right in pairwise(sorted({x for x, _ in corners})):
        spanning = [(a, b) for a, b in edges if a[0] <= left and right <= b[0]]
        heights = sorted(((_y_at(a, b, left), _y_at(a, b, right)) for a, b in spanning), key=sum)
        # Going down a strip, the edges are by turns a way in and a way out.
        for tops, bottoms in zip(heights[::2], heights[1::2], strict=True):
            if tops != bottoms:
                shapes.append(Shape(left, right, tops, bottoms, kind, friction))
    return shapes


def _y_at(start: Point, end: Point, x: float) -> float:
    if x == end[0]:
        return end[1]
    return start[1] + (end[1] - start[1]) * (x - start[0]) / (end[0] - start[0])


def merge_boxes(shapes: Iterable[Shape]) -> list[Shape]:
    """Join boxes into rows and rows into blocks, so that a tick has few shapes to look at."""
    boxes: list[Shape] = []
    sloped: list[Shape] = []
    for shape in shapes:
        (boxes if shape.is_box else sloped).append(shape)
    rows = _join(boxes, lambda s: (s.tops, s.bottoms), lambda s: (s.left, s.right))
    # Every row of one-way ground is a floor of its own.
    ledges = [row for row in rows if row.kind is Kind.ONE_WAY]
    stackable = [row for row in rows if row.kind is not Kind.ONE_WAY]
    blocks = _join(stackable, lambda s: (s.left, s.right), lambda s: (s.tops[0], s.bottoms[0]))
    return blocks + ledges + sloped


def _join(
    boxes: list[Shape], line: Callable[[Shape], Hashable], span: Callable[[Shape], Point]
) -> list[Shape]:
    """Join like boxes that are in one `line` and whose `span`s along it touch."""
    runs: list[list[Shape]] = []
    ending: dict[Hashable, list[Shape]] = {}
    for box in sorted(boxes, key=span):
        start, end = span(box)
        like = (box.kind, box.friction, line(box))
        run = ending.pop((like, start), None)
        if run is None:
            run = []
            runs.append(run)
        run.append(box)
        ending[like, end] = run
    return [
        Shape(
            run[0].left, run[-1].right, run[0].tops, run[-1].bottoms, run[0].kind, run[0].friction
        )
        for run in runs
    ]
