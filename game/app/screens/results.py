"""The end of a level: the record, and where to go from here."""

from functools import partial
from typing import TYPE_CHECKING

from game.app.app import App
from game.app.menu import Row
from game.app.run import Run
from game.app.screens.levels import Levels
from game.app.screens.screen import MenuScreen
from game.sim.shapes import Kind
from game.storage import places
from game.storage.profile import Record
from game.view import palette, text

if TYPE_CHECKING:
    from game.app.screens.play import Play


def settle_record(app: App, run: Run, key: str) -> Row:
    """Keep the run if it was fair and the fastest. Returns the line that says how that went."""
    assert run.final
    attempt, best = run.attempt, app.profile.record(key)
    tuned = attempt.preset.tuning != app.feel.in_file.tuning
    if reason := attempt.help_used or ("the tuning is not saved" if tuned else ""):
        return Row("No record", reason, colour=palette.SKY)
    if best and best.ticks <= run.final.tick:
        return Row("Best", text.clock(best.ticks), colour=palette.SKY)
    app.profile.add_record(
        key, Record(run.final.tick, len(run.final.gems), attempt.recording.script)
    )
    return Row("New best!", f"was {text.clock(best.ticks)}" if best else " ", colour=palette.GOLD)


class Results(MenuScreen):
    footer = "{confirm} choose"

    def __init__(self, app: App, play: "Play", verdict: Row) -> None:
        super().__init__(app)
        assert play.run.final
        self._play, self._world, self._verdict = play, play.run.final, verdict
        self.title = play.run.stage.title

    def rows(self) -> list[Row]:
        app, world, levels = self.app, self._world, places.shipped_levels()
        names = list(levels)
        later = (
            names[names.index(self._play.level.name) + 1 :]
            if self._play.level.name in levels
            else []
        )
        onward = [Row("Next level", choose=partial(app.play, levels[name])) for name in later[:1]]
        if len(later) == 1:  # The last in the list is the playground.
            about = "That was the last level. Try them with another preset!"
            onward = [Row("On to the playground", choose=onward[0].choose, help=about)]
        facts = {
            "Deaths": world.deaths,
            "Gems": f"{len(world.gems)} of {len(world.level.all(Kind.GEM))}",
            "Jumps saved by coyote time": world.coyote_saves,
            "Jumps saved by the buffer": world.buffer_saves,
        }
        return [
            Row("Time", text.clock(world.tick), colour=palette.WHITE),
            self._verdict,
            *(Row(name, str(value), colour=palette.APRICOT) for name, value in facts.items()),
            Row(""),
            *onward,
            Row("Play again", choose=self._again),
            Row("Save a replay", choose=self._play.save_replay),
            Row("Levels", choose=lambda: app.open(Levels(app))),
            Row("Quit", choose=self.quit),
        ]

    def _again(self) -> None:
        self._play.restart()
        self.app.close()

    def back(self) -> None:
        self.app.open(Levels(self.app))
