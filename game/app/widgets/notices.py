"""Messages along the top: news that passes, and problems that stay until they are fixed."""

from pygame import Rect, Surface

from game.view import palette
from game.view.ui import text

_MOST = 3


class Notices:
    def __init__(self) -> None:
        self.news: dict[str, float] = {}  # with the seconds that each has left
        self.problems: dict[str, str] = {}  # by what they are about

    def say(self, words: str) -> None:
        self.news.pop(words, None)
        self.news[words] = min(2.5 + len(words) / 22, 12)
        self.news = dict(list(self.news.items())[-_MOST:])

    def complain(self, about: str, words: str) -> None:
        self.problems[about] = words
        self.news.clear()

    def update(self, seconds: float) -> None:
        self.news = {words: left - seconds for words, left in self.news.items() if left > seconds}

    @property
    def showing(self) -> list[tuple[str, str]]:
        problems = [(words, palette.CORAL) for words in self.problems.values() if words]
        return problems + [(words, palette.CREAM) for words in self.news]

    def draw(self, canvas: Surface, width: int) -> None:
        y = 2
        for words, colour in self.showing:
            lines = text.wrap(words, width - 48, 12)
            box = Rect(0, y, max(map(text.width_of, lines)) + 36, len(lines) * text.LINE + 18)
            box.centerx = width // 2
            text.panel(canvas, box)
            for row, line in enumerate(lines):
                text.write(canvas, line, box.left + 16, y + 8 + row * text.LINE, colour)
            y = box.bottom + 2
