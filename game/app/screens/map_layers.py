"""The screen that shows how a map was interpreted, and switches which layers collide."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.input.buttons import Action
from game.app.play.session import Session
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.menu import ROW_HEIGHT, SIDEWAYS, Row, is_click
from game.tiled.guess.start import is_over_pit
from game.tiled.model import Layer, Use
from game.tiled.stage import Stage
from game.view import palette
from game.view.map.overview import Overview, draw_legend
from game.view.map.tile_sprites import TileSprites
from game.view.ui import text

_BOX = Rect(12, 6, 936, 462)
_LIST = Rect(34, 58, 316, 10 * ROW_HEIGHT)
_MAP = Rect(366, 58, 560, 264)
_WHY = Rect(38, 358, 884, 4 * text.LINE)
_PAGER = Rect(_MAP.right - 200, _BOX.top + 20, 200, 28)
_EXPLAINED = {
    "no": "Nothing in it collides.",
    "marked": "Only what the map marks as ground or danger collides.",
    "some": "It collides, except for its scenery and markers.",
    "one-way": "You can jump up through its ground, and stand on it.",
    "all": "Everything in it collides.",
}


class MapLayersMenu(MenuScreen):
    overview: Overview

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._show_start()
        app.notices.news = ""  # "See Layers" has done its job, and would hide the footer.

    @property
    def _stage(self) -> Stage:
        return self.session.level.stage

    def _show_start(self) -> None:
        """Make a new overview, which opens at the page that holds the start."""
        stage = self._stage
        view = self.session.view
        # After the goal, the view stays on the map as it was played.
        sprites = view.scene.layers.sprites if view.stage is stage else TileSprites(stage.map)
        self.overview = Overview(stage, sprites, _MAP.size)

    def update(self, seconds: float) -> None:
        """The map follows a switch or a saved file, and stays on its page."""
        if self.overview.stage is not self._stage:
            page = self.overview.page
            self._show_start()
            self.overview.page = min(page, self.overview.pages - 1)

    # The list

    def _layers(self) -> list[Layer]:
        stage = self._stage
        shown = {*stage.colliding, *stage.passable}
        return [each for each in stage.map.layers if each in shown or each.use]

    def rows(self) -> list[Row]:
        stage = self._stage
        layers = self._layers()
        rows = [self._layer_row(each) for each in layers]
        if not (stage.no_ground and layers):
            start = "a guess" if stage.start_is_guess else "from the map"
            rows.append(Row("Start", start, self._show_start, help=stage.why_start))
            rows.append(Row("Play", choose=self.app.close_menus, colour=palette.APRICOT))
        if stage.solid:
            about = "The game remembers your switches for this map. This forgets them."
            undo = Row("Undo all switches", choose=self._undo, help=about, colour=palette.APRICOT)
            rows.append(undo)
        return rows + [self._notice_row(each) for each in stage.notices]

    def _layer_row(self, layer: Layer) -> Row:
        use = self._stage.uses[layer]
        word = _word_for(layer, use)
        following = _use_after(layer, use)
        offer = f"Choose it to switch to '{_word_for(layer, following)}'."
        return Row(
            layer.name or "(no name)",
            f"✓ {word}" if use else word,
            partial(self._change, {layer: following}),
            help=f"{_EXPLAINED[word]} {offer}\n{_reasons(layer, use)}",
            colour=palette.AQUA if use else palette.CREAM,
        )

    def _notice_row(self, notice: str) -> Row:
        show = partial(self.app.notices.say, notice)
        return Row(f"! {notice}", choose=show, help=notice, colour=palette.CORAL)

    def _undo(self) -> None:
        self._change({each: each.use for each in self._stage.map.layers})

    def _change(self, uses: dict[Layer, Use]) -> None:
        had_ground = not self._stage.no_ground
        self.session.switch_layers(uses)
        self.app.profile.remember_layer_specs(self.session.level.name, self.session.level.chosen)
        if not had_ground:
            self._show_start()

    # The pages of a large map

    def act(self, action: Action | None) -> None:
        if action in SIDEWAYS and self.overview.pages > 1:
            self.app.sound.play("menu_move")
            self.overview.page = (self.overview.page + SIDEWAYS[action]) % self.overview.pages
        super().act(action)

    def mouse(self, event: pygame.Event) -> None:
        if is_click(event):
            for area in (_MAP, _PAGER):
                if area.collidepoint(event.pos):
                    self.act(Action.LEFT if event.pos[0] < area.centerx else Action.RIGHT)
        super().mouse(event)

    def draw(self, canvas: Surface, alpha: float) -> None:
        stage = self._stage
        pages = self.overview.pages
        text.dim(canvas)
        text.panel(canvas, _BOX)
        title = "Choose a layer to stand on" if _lacks_ground(stage) else "Which layers collide?"
        text.write(canvas, title, _LIST.left + 4, _BOX.top + 10, palette.APRICOT, scale=3)
        self.menu.draw(canvas, _LIST, self.app.devices.names)
        self.overview.draw(canvas, _MAP, dict(enumerate(self._layers())).get(self.menu.index))
        draw_legend(canvas, _MAP.left, _MAP.bottom + 4)
        if pages > 1:
            words = f"◀ part {self.overview.page + 1} of {pages} ▶"
            text.write(canvas, words, *_PAGER.center, palette.GOLD, "center")
        lines = text.wrap(self.menu.current().help, _WHY.width, _WHY.height // text.LINE)
        for number, line in enumerate(lines):
            text.write(canvas, line, _WHY.left, _WHY.top + number * text.LINE, palette.SKY)


def _use_after(layer: Layer, use: Use) -> Use:
    """The next `Use` in the cycle, skipping any that would change nothing for this layer."""
    is_all_marked = layer.needs == {Use.MARKED}
    offered = {
        Use.ON: not (is_all_marked and layer.use is Use.MARKED),
        Use.ALL: Use.ALL in layer.needs,
        Use.MARKED: layer.use is Use.MARKED or (Use.MARKED in layer.needs and not is_all_marked),
        Use.ONE_WAY: not layer.is_all_special,
        Use.OFF: True,
    }
    uses = [each for each in offered if offered[each]]
    return uses[(uses.index(use) + 1) % len(uses)] if use in uses else uses[0]


def _word_for(layer: Layer, use: Use) -> str:
    if use is Use.OFF:
        return "no"
    if use is Use.ONE_WAY:
        return "one-way"
    if all(each <= use for each in layer.needs):
        return "all"
    return "marked" if use is Use.MARKED else "some"


def _reasons(layer: Layer, use: Use) -> str:
    switched = f"You switched it. Why it was '{_word_for(layer, layer.use)}':"
    reasons = [
        "Why:" if use is layer.use else switched,
        layer.why,
        *layer.guesses,
        "" if layer.opacity else "It is hidden.",
    ]
    return " ".join(filter(None, reasons))


def _lacks_ground(stage: Stage) -> bool:
    """Whether there is none at all, or a guess has left none under the start."""
    falls = stage.ground_is_guess and is_over_pit(stage.level, stage.level.spawn)
    return bool(stage.no_ground) or falls


def introduce_map(app: App, session: Session) -> None:
    """Tell the player what was guessed about a map. If it lacks ground, open the Layers screen."""
    level = session.level
    stage = level.stage
    stored = app.profile.layer_specs(level.name)
    # Store the switches as they are now spelled, unless one is for a layer that is now missing.
    if len(stored) == len(level.chosen) and set(stored) != set(level.chosen):
        app.profile.remember_layer_specs(level.name, level.chosen)
    summary = _summary(stage, is_switched=bool(level.chosen))
    if _lacks_ground(stage) and stage.passable and len(app.screens) == 1:
        app.open(MapLayersMenu(app))
        return  # It lists the notices itself.
    if summary:
        app.notices.say(f"{summary} See Layers in the pause menu.")
    if stage.notices:
        more = len(stage.notices) - 1
        rest = f"\n{more} more under Layers in the pause menu." if more else ""
        app.notices.say(stage.notices[0] + rest)


def _summary(stage: Stage, is_switched: bool) -> str:
    if is_switched:
        start = " The start is a guess." if stage.start_is_guess else ""
        return f"Your switches are in use.{start}"
    if stage.ground_is_guess and stage.start_is_guess:
        return "Ground and start are guesses."
    if stage.start_is_guess:
        return "The start is a guess."
    return "The ground is a guess." if stage.ground_is_guess else ""
