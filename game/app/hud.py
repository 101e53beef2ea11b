"""The one owner of all that lies over a level or under a menu.

A screen only says what it would like to show. This decides what is shown, and where: one message
at a time, and nothing on top of anything else.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.view.ui import messages, text
from game.view.ui.layout import Layout
from game.view.ui.messages import Message

SCREEN = Rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT)
_CORNERS_HEIGHT = 36


class HudContent(NamedTuple):
    area: Rect = SCREEN
    action: Sequence[Rect] = ()  # what must stay in sight
    fixed: Sequence[Rect] = ()  # what the screen has drawn over the level itself
    counters: Surface | None = None
    preset: Surface | None = None
    urgent: Message | None = None  # It comes before any notice.
    message: Message | None = None
    prompt: str = ""  # It is shown when there is nothing else to say.


class Hud:
    def __init__(self) -> None:
        self.layout = Layout()

    def draw(
        self, canvas: Surface, content: HudContent, notice: Message | None, keys: text.Keys
    ) -> None:
        self.layout.begin(content.action, content.fixed)
        corners = content.area.inflate(-24, -16)
        if content.counters:
            spots = _spots(content.counters, corners, "topleft", "bottomleft")
            self._show(canvas, "counters", content.counters, spots, goes_home=True)
        if content.preset:
            spots = _spots(content.preset, corners, "topright", "bottomright")
            self._show(canvas, "preset", content.preset, spots, goes_home=True)

        prompt = Message(content.prompt, has_keys=True) if content.prompt else None
        message = content.urgent or notice or content.message or prompt
        if message:
            self._show_message(canvas, message, content.area, keys, is_low=message is prompt)

    def _show_message(
        self, canvas: Surface, message: Message, area: Rect, keys: text.Keys, is_low: bool
    ) -> None:
        is_under_menu = area.height < VIEW_HEIGHT / 2
        picture = messages.picture_of(message, area.width - 16, 2 if is_under_menu else 4, keys)
        if is_under_menu:
            spots = _spots(picture, area, "center")
        else:
            inner = area.inflate(-16, -16)
            below_corners = inner.move(0, _CORNERS_HEIGHT).clip(inner)
            high = _spots(picture, below_corners, "midtop", "topleft", "topright")
            low = _spots(picture, inner, "midbottom", "bottomleft", "bottomright")
            first, second = (low, high) if is_low else (high, low)
            spots = [first[0], second[0], *first[1:], *second[1:]]
        self._show(canvas, message.words, picture, spots)

    def _show(
        self,
        canvas: Surface,
        thing: str,
        picture: Surface,
        spots: list[Rect],
        goes_home: bool = False,
    ) -> None:
        place = self.layout.place(thing, spots, goes_home)
        if place:
            canvas.blit(picture, place)


def _spots(picture: Surface, area: Rect, *anchors: str) -> list[Rect]:
    return [picture.get_rect(**{anchor: getattr(area, anchor)}) for anchor in anchors]
