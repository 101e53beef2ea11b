"""Choosing a level or a trial."""

from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.app.app import App
from game.app.play.records import best_times, shown_with
from game.app.play.summary import (
    LEVEL_PICTURE,
    TRIAL_PICTURE,
    plain_title,
    stored_summary,
    summary_of,
)
from game.app.screens.menu_screen import AnyMenuScreen
from game.app.widgets.grid import Card, Grid
from game.sim.built_in import SHIPPED
from game.sim.errors import UserError
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.storage import places
from game.storage.medals import Medal, MedalTimes
from game.storage.records import GATES
from game.storage.watch import Watch
from game.view import art, palette
from game.view.hero import frames_of
from game.view.ui import hud, text

_AREA = Rect(12, 52, VIEW_WIDTH - 24, hud.MENU_AREA.bottom - 86)
_BACK = Rect(20, 12, 110, 32)
_PRESET = Rect(VIEW_WIDTH - 260, 12, 240, 32)
_HELP_LINE = hud.MENU_AREA.bottom - 15
_FOOTNOTE = "* Other tuning or an older version"


class _Standing(NamedTuple):
    """How the player has done on one level."""

    card: Card
    medal: Medal | None = None
    gems_found: int = 0
    gems: int = 0
    follows_preset: bool = False


def medal_icon(medal: Medal | None, as_shipped: bool = True) -> Surface:
    icon = art.frames("icon_medal")[medal or 0]
    return icon if as_shipped else _with_star(icon)


@cache
def _with_star(icon: Surface) -> Surface:
    starred = Surface((icon.width + 6, icon.height), pygame.SRCALPHA)
    starred.blit(icon)
    text.write(starred, "*", starred.width + 3, -3, anchor="topright")
    return starred


@cache
def _small_hero(shape: str, scarf: str) -> Surface:
    figure = art.recoloured(frames_of("idle", shape)[0], scarf)
    return pygame.transform.scale_by(figure.subsurface(figure.get_bounding_rect()), 1 / art.PIXEL)


class _LevelGrid(AnyMenuScreen):
    """It works out one card a frame, so that it opens with no hitch."""

    menu: Grid

    def __init__(self, app: App, names: list[str], picture_size: tuple[int, int]) -> None:
        self.app = app
        self.menu = Grid(_AREA, picture_size, app.sound)
        self._names = names
        self._standings = {name: _Standing(Card("", self._play(name), "play")) for name in names}
        self._waiting = list(names)
        self._tuning = app.tuner.now  # that the cards are for
        self._watch = Watch(places.shipped_levels()[name] for name in names)
        self._fill_grid()

    def open_at(self, name: str) -> None:
        """With that level selected, if it is here."""
        if name in self._names:
            self.menu.index = self._names.index(name)
        self.app.open(self)

    def _play(self, name: str) -> partial[None]:
        return partial(self.app.play, places.shipped_levels()[name])

    def watch_files(self) -> bool:
        saved = self._watch.saved()
        if saved:
            self._waiting = list(self._names)
        return saved

    def update(self, seconds: float) -> None:
        if self._tuning is not self.app.tuner.now:
            self._tuning = self.app.tuner.now
            self._waiting = list(self._names)
        self.animated = bool(self._waiting)
        if self._waiting:
            name = self._waiting.pop(0)
            try:
                self._standings[name] = self._standing(name)
            except UserError:
                about = "It cannot be played. Choose it to see why."
                card = Card(plain_title(name), self._play(name), "see why", about, palette.STEEL)
                self._standings[name] = _Standing(card)
            self._fill_grid()
        self.footer = f"{{confirm}} {self.menu.current().verb}    {{back}} back"

    def _standing(self, name: str) -> _Standing:
        summary = summary_of(name, self._tuning.every_preset)
        preset = self._tuning.name
        presets = shown_with(preset) if summary.uses_chosen_preset else [GATES]
        award = self.app.profile.award(name, presets)
        medal, as_shipped = award or (None, True)
        times = MedalTimes.of(summary.times.get(preset, {}))
        best, starred = best_times(self.app.profile, name, summary, self._tuning)
        finish = self.app.profile.finish(name)
        found = min(finish.gems, summary.gems) if finish else 0

        time = ""
        if best is not None:
            time = text.clock(best)
        elif starred is not None:
            time = text.clock(starred) + "*"
        about = []
        better = times.next_after(medal)
        if better:
            about.append(f"{better.name.title()} at {text.clock(times.ticks[better])}")
        if starred is not None:
            about.append(f"{_FOOTNOTE}: {text.clock(starred)}")
        elif not as_shipped:
            about.append(_FOOTNOTE)
        courses = places.courses()
        card = Card(
            summary.title,
            self._play(name),
            "play",
            help="    ".join(about),
            picture=summary.picture,
            number=str(courses.index(name) + 1) if name in courses else "",
            medal=medal_icon(medal, as_shipped) if medal or times.ticks else None,
            time=time,
            gems=f"{found}/{summary.gems}" if summary.gems else "",
            gem_colour=palette.GOLD if found == summary.gems else palette.CREAM,
        )
        return _Standing(card, medal, found, summary.gems, summary.uses_chosen_preset)

    def _cards(self) -> list[Card]:
        return [standing.card for standing in self._standings.values()]

    def _fill_grid(self) -> None:
        buttons = [(Card("◀ Back", self.back, "choose"), _BACK)]
        if any(standing.follows_preset for standing in self._standings.values()):
            buttons.append((self._preset_button(), _PRESET))
        self.menu.buttons = buttons
        self.menu.cards = self._cards()

    def _preset_button(self) -> Card:
        name = self._tuning.name
        about = "Each preset has its own times, medals and ghosts."
        if name not in SHIPPED:
            about = "It has its own times. Medals need the original moves."
        colour = art.SCARVES[self._tuning.preset(name).effects.scarf].light
        label = text.fit(f"Preset: {name}", _PRESET.width - 40) + " ▶"
        return Card(label, self._next_preset, "swap preset", about, colour)

    def _next_preset(self) -> None:
        tuning = self.app.tuner.now
        names = list(dict.fromkeys([*tuning.own_names, tuning.name]))
        self.app.tuner.swap(names[(names.index(tuning.name) + 1) % len(names)])

    def draw(self, canvas: Surface, alpha: float) -> None:
        card = self.menu.current()
        canvas.blit(_backdrop(card.picture), (0, 0))
        text.write(canvas, self.title, VIEW_WIDTH // 2, 2, palette.APRICOT, "midtop", 4)
        self.menu.draw(canvas)
        end = self._draw_totals(canvas)
        words = text.fit(card.help, end - _BACK.left)
        text.write(canvas, words, _BACK.left, _HELP_LINE, palette.CREAM, "midleft")

    def _draw_totals(self, canvas: Surface) -> int:
        """From the right. Returns how far left they reach."""
        standings = self._standings.values()
        medals = [each.medal for each in standings]
        totals = [(medal_icon(medal), str(medals.count(medal))) for medal in Medal]
        gems = sum(each.gems for each in standings)
        if gems:
            found = sum(each.gems_found for each in standings)
            totals.append((art.frames("icon_gem")[0], f"{found}/{gems}"))
        end = _PRESET.right
        for icon, count in totals:
            end = text.write(canvas, count, end, _HELP_LINE, anchor="midright").left - 2
            end = text.put(canvas, icon, end, _HELP_LINE, "midright").left - 16
        return end


@lru_cache(maxsize=2)
def _backdrop(picture: Surface | None) -> Surface:
    """The selected level's colours, dark and out of focus."""
    colours = Surface((4, 4), 0, 32)
    colours.fill(palette.MAUVE)
    if picture:
        colours.blit(smoothscale(picture, colours.get_size()))
    hud.dim(colours)
    # Only the small one is smoothed, as that is the slow part.
    small = smoothscale(colours, (VIEW_WIDTH // 4, VIEW_HEIGHT // 4))
    return pygame.transform.scale(small, (VIEW_WIDTH, VIEW_HEIGHT))


class Levels(_LevelGrid):
    title = "Levels"

    def __init__(self, app: App) -> None:
        others = [
            each for each in (places.TOUR, places.PLAYGROUND) if each in places.shipped_levels()
        ]
        super().__init__(app, [*places.courses(), *others], LEVEL_PICTURE)

    def _cards(self) -> list[Card]:
        trials = Card(
            "Trials ▶",
            lambda: self.app.open(Trials(self.app)),
            "open",
            "Short tests of one technique each.",
            picture=None if self._waiting else _trials_picture(),
        )
        return [*super()._cards(), trials]


def _trials_picture() -> Surface:
    """The first two trials, one above the other."""
    picture = Surface(LEVEL_PICTURE, 0, 32)
    picture.fill(palette.NIGHT)
    half = picture.height // 2
    for top, name in zip((0, half), places.trials(), strict=False):
        summary = stored_summary(name)
        if summary:
            picture.blit(smoothscale(summary.picture, (picture.width, half - 2)), (0, top))
    return picture


class Trials(_LevelGrid):
    title = "Trials"

    def __init__(self, app: App) -> None:
        super().__init__(app, places.trials(), TRIAL_PICTURE)

    def _standing(self, name: str) -> _Standing:
        standing = super()._standing(name)
        choice = self._tuning.every_preset
        summary = summary_of(name, choice)
        hero = next(iter(summary.gate_presets), self._tuning.name)
        effects = SHIPPED.get(hero, choice.preset_named(hero)).effects
        card = replace(
            standing.card,
            number=str(self._names.index(name) + 1),
            help=f"As {hero}    {standing.card.help}",
            hero=_small_hero(effects.hero, effects.scarf),
            technique=summary.technique,
        )
        return standing._replace(card=card)
