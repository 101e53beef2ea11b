"""Choosing a level or a trial, from a grid of cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from pygame import Surface
from pygame.transform import scale_by, smoothscale

from game.app.app import App
from game.app.play.records import EDITED, best_award, best_times, is_edited, shown_with
from game.app.play.summary import (
    LEVEL_PICTURE,
    TRIAL_PICTURE,
    Summary,
    plain_title,
    stored_summary,
    summary_of,
)
from game.app.screens.card_grid import LEFT_BUTTON, RIGHT_BUTTON, CardGrid, backdrop
from game.app.tuning.state import TuningState
from game.app.widgets.level_card import LevelCard, medal_icon
from game.app.widgets.menu import Row
from game.sim.built_in import SHIPPED
from game.sim.errors import UserError
from game.sim.units import VIEW_WIDTH
from game.storage import places
from game.storage.medals import Medal
from game.storage.records import GATES
from game.view import art, palette
from game.view.hero import frames_of
from game.view.ui import text

_HELP_LINE = text.MENU_AREA.bottom - 15
_UNNUMBERED = places.TOUR, places.PLAYGROUND
_FOOTNOTE = "* Other tuning, map or version"


class _LevelGrid(CardGrid):
    def __init__(self, app: App, names: list[str], picture_size: tuple[int, int]) -> None:
        super().__init__(app, picture_size)
        self._names = names
        paths = [places.shipped_levels()[name] for name in names]
        self.cards = [LevelCard("", choose=partial(app.play, path)) for path in paths]
        self._made_for: TuningState | None = None

    def open_at(self, name: str) -> None:
        """Open the grid with that level selected, if the grid has it."""
        if name in self._names:
            self.menu.index = self._names.index(name)
        self.app.open(self)

    def update(self, seconds: float) -> None:
        if self._made_for is not self.tuning:
            self._made_for = self.tuning
            self.work = self._make_cards()

    def _make_cards(self) -> Iterator[None]:
        """One at a time, since the card of an edited map has to read the whole map."""
        for index, name in enumerate(self._names):
            try:
                card = self._card(name, summary_of(name, self.tuning.every_preset))
            except UserError:
                why = "It cannot be played. Choose it to see why."
                card = LevelCard(plain_title(name), verb="see why", help=why, colour=palette.STEEL)
            self.cards[index] = replace(card, choose=self.cards[index].choose)
            yield

    def _card(self, name: str, summary: Summary) -> LevelCard:
        profile = self.app.profile
        preset = self.tuning.name
        times = summary.medal_times(preset)
        shown = {each: summary.medal_times(each) for each in shown_with(preset)}
        winners = shown if summary.uses_chosen_preset else {GATES: times}
        award = best_award(profile, name, summary.fingerprint, winners)
        medal, as_shipped = award or (None, True)
        best, starred = best_times(profile, name, summary, self.tuning)
        finish = profile.finish(name)

        about = []
        if preset in SHIPPED and is_edited(name, summary.fingerprint, preset, times):
            about.append(EDITED)
        elif better := times.next_after(medal):
            about.append(f"{better.name.title()} at {text.clock(times.ticks[better])}")
        if starred:
            about.append(f"{_FOOTNOTE}: {starred}")
        elif not as_shipped:
            about.append(_FOOTNOTE)
        return LevelCard(
            summary.title,
            help="    ".join(about),
            icon=medal_icon(medal, as_shipped) if medal or times.ticks else None,
            picture=summary.picture,
            number="" if name in _UNNUMBERED else str(self._names.index(name) + 1),
            medal=medal,
            time=best or (starred and f"{starred}*"),
            gems_found=min(finish.gems, summary.gems) if finish else 0,
            gems=summary.gems,
            follows_preset=summary.uses_chosen_preset,
        )

    def rows(self) -> Sequence[Row]:
        rows = [*self.cards, Row("◀ Back", choose=self.back)]
        if any(card.follows_preset for card in self.cards):
            rows.append(self._preset_button())
        return rows

    def _preset_button(self) -> Row:
        name = self.tuning.name
        about = "Each preset has its own times, medals and ghosts."
        if name not in SHIPPED:
            about = "It has its own times. Medals need the original moves."
        colour = art.SCARVES[self.tuning.preset(name).effects.scarf].light
        label = text.fit(f"Preset: {name}", RIGHT_BUTTON.width - 40) + " ▶"
        return Row(label, choose=self._next_preset, verb="swap preset", help=about, colour=colour)

    def _next_preset(self) -> None:
        tuning = self.tuning
        names = list(dict.fromkeys([*tuning.own_names, tuning.name]))
        self.app.tuner.swap(names[(names.index(tuning.name) + 1) % len(names)])

    def draw(self, canvas: Surface, alpha: float) -> None:
        selected = self.menu.current()
        canvas.blit(backdrop(selected.picture if isinstance(selected, LevelCard) else None))
        text.write(canvas, self.title, VIEW_WIDTH // 2, 2, palette.APRICOT, "midtop", 4)
        super().draw(canvas, alpha)
        words = text.fit(selected.help, self._draw_totals(canvas) - LEFT_BUTTON.left)
        text.write(canvas, words, LEFT_BUTTON.left, _HELP_LINE, anchor="midleft")

    def _draw_totals(self, canvas: Surface) -> int:
        """Draw the totals from right to left. Returns the x of their left end."""
        medals = [card.medal for card in self.cards]
        totals = [(medal_icon(medal), str(medals.count(medal))) for medal in Medal]
        if gems := sum(card.gems for card in self.cards):
            found = sum(card.gems_found for card in self.cards)
            totals.append((art.frames("icon_gem")[0], f"{found}/{gems}"))
        end = RIGHT_BUTTON.right
        for icon, count in totals:
            end = text.write(canvas, count, end, _HELP_LINE, anchor="midright").left - 2
            end = text.put(canvas, icon, end, _HELP_LINE, "midright").left - 16
        return end


class Levels(_LevelGrid):
    title = "Levels"

    def __init__(self, app: App) -> None:
        others = filter(places.shipped_levels().get, _UNNUMBERED)
        super().__init__(app, [*places.courses(), *others], LEVEL_PICTURE)
        trials = LevelCard(
            "Trials ▶",
            choose=app.opener(Trials),
            verb="open",
            help="Short tests of one technique each.",
            picture=_trials_picture(),
        )
        self.cards.append(trials)


def _trials_picture() -> Surface:
    """The first two trials, one above the other."""
    picture = Surface(LEVEL_PICTURE, 0, 32)
    picture.fill(palette.NIGHT)
    half = picture.height // 2
    for top, name in zip((0, half), places.trials(), strict=False):
        if summary := stored_summary(name):
            picture.blit(smoothscale(summary.picture, (picture.width, half - 2)), (0, top))
    return picture


class Trials(_LevelGrid):
    title = "Trials"

    def __init__(self, app: App) -> None:
        super().__init__(app, places.trials(), TRIAL_PICTURE)

    def _card(self, name: str, summary: Summary) -> LevelCard:
        card = super()._card(name, summary)
        hero = next(iter(summary.gate_presets), self.tuning.name)
        effects = SHIPPED.get(hero, self.tuning.every_preset.preset_named(hero)).effects
        return replace(
            card,
            help=f"As {hero}    {card.help}",
            hero=_small_hero(effects.hero, effects.scarf),
            technique=summary.technique,
        )


@cache
def _small_hero(shape: str, scarf: str) -> Surface:
    figure = art.recoloured(frames_of("idle", shape)[0], scarf)
    return scale_by(figure.subsurface(figure.get_bounding_rect()), 1 / art.PIXEL)
