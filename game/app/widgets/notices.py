"""What the game has to tell the player: news that passes, and problems that stay until fixed."""

from game.view import palette
from game.view.ui.messages import Message


class Notices:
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
        if self._seconds > _reading_time(self.news):
            self.news = ""

    @property
    def message(self) -> Message | None:
        words = self.news or "\n".join(filter(None, self.problems.values()))
        if not words:
            return None
        return Message(words, palette.CREAM if self.news else palette.CORAL)


def _reading_time(words: str) -> float:
    return min(2.5 + len(words) / 22, 24)
