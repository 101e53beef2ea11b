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
from game.tiled.model import Layer, Use
from game.tiled.stage import Stage
from game.view import palette
from game.view.map.overview import Overview, draw_legend
from game.view.map.tile_sprites import TileSprites
from game.view.ui import hud, text

_BOX = Rect(12, 6, 936, 462)
_LIST = Rect(34, 58, 316, 11 * ROW_HEIGHT)
_MAP = Rect(366, 58, 560, 288)
_WHY = Rect(38, 380, 884, 3 * text.LINE)
_PAGER = Rect(_MAP.right - 200, _BOX.top + 20, 200, 28)
_TURNS: dict[Action | None, int] = {Action.LEFT: -1, Action.RIGHT: 1}


class MapLayersMenu(AnyMenuScreen):
    title = "Layers"
    menu: Menu

    def __init__(self, app: App, session: Session) -> None:
        self.app = app
        self.menu = Menu(self.rows, app.sound)
        self._session = session
        self._overview = self._new_overview()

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
        reasons = [
            "You switched it." if use is not layer.use else "",
            "" if layer.opacity else "It is hidden.",
            layer.why,
            *layer.guesses,
        ]
        return Row(
            layer.name or "(no name)",
            _word_for(layer, use),
            partial(self._switch, layer),
            help=" ".join(filter(None, reasons)),
            colour=palette.LEAF if use else palette.CREAM,
        )

    def _notice_row(self, notice: str) -> Row:
        show = partial(self.app.notices.say, notice)
        return Row(f"! {notice}", choose=show, help=notice, colour=palette.CORAL)

    def _switch(self, layer: Layer) -> None:
        uses = _choices(layer)
        now = self._stage.uses[layer]
        following = uses[(uses.index(now) + 1) % len(uses)] if now in uses else Use.ON
        self._change({layer: following})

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
        title = "Choose a layer to stand on" if stage.no_ground else "Which layers collide?"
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


def _choices(layer: Layer) -> list[Use]:
    """The uses that differ for this layer, in the order in which choosing it goes through them."""
    has_marked_part = Use.MARKED in layer.needs and len(layer.needs) > 1
    offered = {
        Use.ON: True,
        Use.ALL: Use.ALL in layer.needs,
        Use.MARKED: has_marked_part or layer.use is Use.MARKED,
        Use.OFF: True,
    }
    return [use for use in offered if offered[use]]


def _word_for(layer: Layer, use: Use) -> str:
    if use is Use.OFF:
        return "no"
    if all(each <= use for each in layer.needs):
        return "✓ all"
    return "✓ marked" if use is Use.MARKED else "✓ some"


def introduce_map(app: App, session: Session) -> None:
    """Say what was made of a map that has just been read, and ask if it has no ground."""
    stage = session.level.stage
    summary = _summary(stage, is_switched=bool(session.level.chosen))
    if stage.no_ground and stage.passable and len(app.screens) == 1:
        app.open(MapLayersMenu(app, session))
    elif summary:
        app.notices.say(f"{summary} See Layers in the pause menu.")
    if stage.notices:
        more = len(stage.notices) - 1
        rest = f"\n{more} more under Layers in the pause menu." if more else ""
        app.notices.say(stage.notices[0] + rest)


def _summary(stage: Stage, is_switched: bool) -> str:
    if stage.ground_is_guess and stage.start_is_guess:
        return "Ground and start are guesses."
    if stage.start_is_guess:
        return "The start is a guess."
    if is_switched:
        return "Your switches are in use."
    return "The ground is a guess." if stage.ground_is_guess else ""
