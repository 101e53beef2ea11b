"""The screen that shows what was made of a map, and switches which of its layers collide."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.play.session import Session
from game.app.screens.menu_screen import AnyMenuScreen
from game.app.widgets.menu import ROW_HEIGHT, Menu, Row
from game.sim.errors import UserError
from game.tiled.guess.start import is_over_pit
from game.tiled.model import Layer, Use
from game.tiled.stage import Stage
from game.view import palette
from game.view.map.overview import Overview, draw_legend
from game.view.map.tile_sprites import TileSprites
from game.view.ui import hud, text

_BOX = Rect(12, 6, 936, 462)
_LIST = Rect(34, 58, 316, 10 * ROW_HEIGHT)
_MAP = Rect(366, 58, 560, 264)
_WHY = Rect(38, 358, 884, 4 * text.LINE)
_PAGER = Rect(_MAP.right - 200, _BOX.top + 20, 200, 28)
_TURNS: dict[Action | None, int] = {Action.LEFT: -1, Action.RIGHT: 1}
_EXPLAINED = {
    "no": "Nothing in it collides.",
    "marked": "Only what the map marks as ground or danger collides.",
    "some": "It collides, except for its scenery and markers.",
    "one-way": "You can jump up through its ground, and stand on it.",
    "all": "Everything in it collides.",
}


class MapLayersMenu(AnyMenuScreen):
    title = "Layers"
    menu: Menu

    def __init__(self, app: App, session: Session) -> None:
        self.app = app
        self.menu = Menu(self.rows, app.sound)
        self._session = session
        self._overview = self._new_overview()
        app.notices.news = ""  # "See Layers" has done its job, and would hide the footer.

    @property
    def _stage(self) -> Stage:
        return self._session.level.stage

    def _new_overview(self) -> Overview:
        stage = self._stage
        view = self._session.view
        # After the goal, the view stays on the map as it was played.
        sprites = view.scene.layers.sprites if view.stage is stage else TileSprites(stage.map)
        return Overview(stage, sprites, _MAP.size)

    @property
    def overview(self) -> Overview:
        """It follows a switch or a saved map, and stays on its page."""
        old = self._overview
        if old.stage is not self._stage:
            self._overview = self._new_overview()
            self._overview.page = min(old.page, self._overview.pages - 1)
        return self._overview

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
        try:
            self._session.switch_layers(uses)
        except UserError as error:
            self.app.notices.say(str(error))
            return
        self.app.profile.remember_switches(self._session.level.name, self._session.level.chosen)
        if not had_ground:
            self._show_start()

    # The pages of a large map

    def _show_start(self) -> None:
        self._overview = self._new_overview()

    def _turn(self, step: int) -> None:
        overview = self.overview
        if step and overview.pages > 1:
            self.app.sound.play("menu_move")
            overview.page = (overview.page + step) % overview.pages

    def press(self, button: Button) -> None:
        self._turn(_TURNS.get(bindings.action_in(bindings.MENUS, button), 0))
        super().press(button)

    def repeat(self, button: Button) -> None:
        self._turn(_TURNS.get(bindings.action_in(bindings.MENUS, button), 0))
        super().repeat(button)

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            for area in (_MAP, _PAGER):
                if area.collidepoint(event.pos):
                    self._turn(-1 if event.pos[0] < area.centerx else 1)
        super().mouse(event)

    def draw(self, canvas: Surface, alpha: float) -> None:
        stage = self._stage
        overview = self.overview
        rows = self.rows()
        layers = self._layers()
        hud.dim(canvas)
        text.panel(canvas, _BOX)
        title = "Choose a layer to stand on" if _lacks_ground(stage) else "Which layers collide?"
        text.write(canvas, title, _LIST.left + 4, _BOX.top + 10, palette.APRICOT, scale=3)
        self.menu.draw(canvas, _LIST, rows, self.app.devices.names)
        index = self.menu.index
        overview.draw(canvas, _MAP, layers[index] if index < len(layers) else None)
        draw_legend(canvas, _MAP.left, _MAP.bottom + 4)
        if overview.pages > 1:
            words = f"◀ part {overview.page + 1} of {overview.pages} ▶"
            text.write(canvas, words, *_PAGER.center, palette.GOLD, "center")
        self._draw_reasons(canvas, rows[index])

    def _draw_reasons(self, canvas: Surface, row: Row) -> None:
        lines = text.wrap(row.help, _WHY.width, _WHY.height // text.LINE)
        for number, line in enumerate(lines):
            text.write(canvas, line, _WHY.left, _WHY.top + number * text.LINE, palette.SKY)


def _use_after(layer: Layer, use: Use) -> Use:
    """Choosing a layer goes round the uses that differ for it."""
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
    """Say what was made of a map that has just been read, and ask if it lacks ground."""
    level = session.level
    stage = level.stage
    stored = app.profile.switches(level.name)
    # Keep their new wording, unless that would forget a layer that may come back.
    if len(stored) == len(level.chosen) and set(stored) != set(level.chosen):
        app.profile.remember_switches(level.name, level.chosen)
    summary = _summary(stage, is_switched=bool(level.chosen))
    if _lacks_ground(stage) and stage.passable and len(app.screens) == 1:
        app.open(MapLayersMenu(app, session))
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
