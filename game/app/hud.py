"""The HUD: the counters, prompts and messages that are drawn over a level or below a menu.

A screen only says what it would like to show. The top row never moves. There is one message at a
time, which picks its place when it appears and keeps it. Anything fades while the hero is under it.
"""

from typing import NamedTuple

from pygame import Rect, Surface

from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.view import palette
from game.view.ui import messages, text
from game.view.ui.messages import Message

SCREEN = Rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT)
_FAINTEST = 60  # of 255
_FADE_DISTANCE = 48
_ROOM_TO_JUMP = 96  # A new message leaves the hero this much, if it can.
_FAR_AWAY = SCREEN.move(0, 2 * VIEW_HEIGHT)


class HudContent(NamedTuple):
    area: Rect = SCREEN
    ceiling: int = 44  # A message stays below it.
    hero: Rect = _FAR_AWAY
    counters: Surface | None = None
    controls: Surface | None = None
    preset: Surface | None = None
    urgent: Message | None = None  # It is shown in place of any notice.
    message: Message | None = None
    prompt: str = ""  # It is shown when there is nothing else to say.


class Notices:
    """What the game has to say: news that passes, and problems that stay until they are fixed."""

    def __init__(self) -> None:
        self.news = ""
        self.problems: dict[str, str] = {}  # by what they are about
        self._seconds = 0.0  # for which the news has been shown

    def say(self, words: str) -> None:
        """It takes the place of older news. What is said in one frame is shown together."""
        is_same_frame = self.news and not self._seconds and words not in self.news
        self.news = f"{self.news}\n{words}" if is_same_frame else words
        self._seconds = 0.0

    def complain(self, about: str, words: str) -> None:
        self.problems[about] = words
        self.news = ""

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        reading_time = min(2.5 + len(self.news) / 22, 24)
        if self._seconds > reading_time:
            self.news = ""

    @property
    def message(self) -> Message | None:
        words = self.news or "\n".join(filter(None, self.problems.values()))
        if not words:
            return None
        return Message(words, palette.CREAM if self.news else palette.CORAL)


class Hud:
    def __init__(self) -> None:
        # What the last frame showed, by name. A message's name is its text.
        self.placed: dict[str, Rect] = {}
        self._is_low = False
        self._area = SCREEN

    def draw(
        self, canvas: Surface, content: HudContent, notice: Message | None, keys: text.Keys
    ) -> None:
        row = content.area.inflate(-24, -16)
        shown: dict[str, tuple[Surface, Rect]] = {}
        for name, picture, anchor in (
            ("counters", content.counters, "topleft"),
            ("preset", content.preset, "topright"),
            ("controls", content.controls, "midtop"),  # Last, so it gives way to a wide corner.
        ):
            if picture:
                place = picture.get_rect(**{anchor: getattr(row, anchor)})
                if not any(place.colliderect(taken) for _, taken in shown.values()):
                    shown[name] = picture, place

        prompt = Message(content.prompt, has_keys=True) if content.prompt else None
        message = content.urgent or notice or content.message or prompt
        if message:
            picture = messages.picture_of(message, content.area, keys)
            high = picture.get_rect(midtop=(row.centerx, content.ceiling)).clamp(content.area)
            low = picture.get_rect(midbottom=row.midbottom).clamp(content.area)
            if message.words not in self.placed or content.area != self._area:
                is_prompt = message is prompt
                has_room = _gap(low if is_prompt else high, content.hero) >= _ROOM_TO_JUMP
                self._is_low = is_prompt if has_room else content.hero.centery < row.centery
            shown[message.words] = picture, (low if self._is_low else high).clamp(SCREEN)

        for picture, place in shown.values():
            canvas.blit(_faded(picture, _gap(place, content.hero)), place)
        self._area = content.area
        self.placed = {name: place for name, (_, place) in shown.items()}


def _gap(one: Rect, other: Rect) -> int:
    both = one.union(other)
    return max(both.width - one.width - other.width, both.height - one.height - other.height)


def _faded(picture: Surface, gap: int) -> Surface:
    """The nearer the hero, the fainter, so that nothing blinks."""
    if gap >= _FADE_DISTANCE:
        return picture
    faint = picture.copy()
    faint.set_alpha(max(255 * gap // _FADE_DISTANCE, _FAINTEST))
    return faint
