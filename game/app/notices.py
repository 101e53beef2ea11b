"""Messages along the bottom: news that passes, and problems that stay until they are mended."""

from pygame import Rect, Surface

from game.view import palette, text

_MOST = 3


class Notices:
    def __init__(self) -> None:
        self.news: dict[str, float] = {}  # with the seconds that each has left
        self.problems: dict[str, str] = {}  # by what they are about

    def say(self, words: str) -> None:
        self.news.pop(words, None)
        self.news[words] = min(2.5 + len(words) / 22, 12)
        self.news = dict(list(self.news.items())[-_MOST:])

    def update(self, seconds: float) -> None:
        self.news = {words: left - seconds for words, left in self.news.items() if left > seconds}

    @property
    def showing(self) -> list[tuple[str, str]]:
        problems = [(words, palette.CORAL) for words in self.problems.values() if words]
        return problems + [(words, palette.CREAM) for words in self.news]

    def draw(self, canvas: Surface, width: int) -> None:
        bottom = canvas.get_height() - 6
        for words, colour in self.showing:
            lines = text.wrap(words, width - 48, 6)
            height = len(lines) * text.LINE + 28
            box = text.panel(canvas, Rect(6, bottom - height, width - 12, height))
            for row, line in enumerate(lines):
                text.write(
                    canvas, line, box.centerx, box.top + 13 + row * text.LINE, colour, "midtop"
                )
            bottom = box.top - 2
