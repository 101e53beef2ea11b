"""The menu that switches which of a map's layers collide, and lists the map's notices."""

from functools import partial

from game.app.app import App
from game.app.play.session import Session
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.menu import Row
from game.sim.errors import UserError
from game.tiled.layers import switches_for
from game.tiled.model import Layer
from game.view import palette


class MapLayersMenu(MenuScreen):
    title = "Which layers collide?"
    width = 700

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def rows(self) -> list[Row]:
        stage = self._session.level.stage
        shown = {*stage.colliding, *stage.passable}
        play = (
            Row("There is no ground yet. Choose a layer to stand on.", colour=palette.GOLD)
            if stage.no_ground and shown
            else Row("Play", choose=self.app.close_menus)
        )
        return [
            *(self._layer_row(each) for each in stage.map.layers if each in shown),
            play,
            *map(self._notice_row, stage.notices),
        ]

    def _layer_row(self, layer: Layer) -> Row:
        on = layer in self._session.level.stage.colliding
        holds = "Tiles" if layer.all_tiles else "Objects" if layer.objects else "Empty"
        return Row(
            layer.name or "(no name)",
            "✓ collides" if on else "no",
            partial(self._switch, layer),
            help=f"{holds}{'' if layer.opacity else ', hidden'}."
            " In Tiled, the class solid makes a layer collide for good.",
            colour=palette.LEAF if on else palette.CREAM,
        )

    def _notice_row(self, notice: str) -> Row:
        where, _, problem = notice.partition(": ")
        show = partial(self.app.notices.say, notice)
        return Row(where, "", show, note=problem, help="Choose it to read it all.")

    def _switch(self, layer: Layer) -> None:
        stage = self._session.level.stage
        try:
            self._session.switch_layers(switches_for(stage.map, {layer} ^ {*stage.colliding}))
        except UserError as error:
            self.app.notices.say(str(error))


def introduce_map(app: App, session: Session) -> None:
    """Say what was made of a map that has just been read, and ask if it has no ground."""
    stage = session.level.stage
    if stage.layer_report:
        app.notices.say(f"{stage.layer_report}\nSwitch them under Layers in the pause menu.")
    if stage.notices:
        more = len(stage.notices) - 1
        rest = f"\n{more} more under Layers in the pause menu." if more else ""
        app.notices.say(stage.notices[0] + rest)
    if stage.no_ground and stage.passable and len(app.screens) == 1:
        app.open(MapLayersMenu(app, session))
