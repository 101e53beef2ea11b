"""What a level that is being played would like to show. `app/hud.py` finds the room for it."""

from game.app.play.session import Session
from game.sim.units import TICK_RATE
from game.storage.medals import Medal
from game.view import art, palette
from game.view.ui import counters, text
from game.view.ui.counters import Counter
from game.view.ui.messages import Message

_TITLE_TICKS = 90
_CONTROLS_TICKS = 6 * TICK_RATE


class PlayHud:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._ticks_shown = 0
        self._ticks_played = 0
        self.next_medal: tuple[Medal, int] | None = None  # with the ticks that win it

    def tick(self, has_input: bool) -> None:
        self._ticks_shown += 1
        if has_input or self._ticks_played:
            self._ticks_played += 1

    def counters(self, counts: bool) -> list[Counter]:
        session = self._session
        world = session.attempt.final or session.attempt.world
        is_timed = session.view.stage.is_timed
        if not (session.is_trial and is_timed):
            return counters.usual_counters(world, is_timed, counts)
        shown = [counters.clock_counter(world, counts)]
        if self.next_medal and counts:
            medal, ticks = self.next_medal
            shown.append(Counter(art.frames("icon_medal")[medal], text.clock(ticks)))
        return [*shown, Counter(None, f"try {session.tries}", palette.SKY)]

    @property
    def message(self) -> Message | None:
        view = self._session.view
        sign = view.scene.signs.showing
        is_coached = view.stage.map.properties.get("coach") is True
        if is_coached and view.coaching:
            return view.coaching
        # Someone who sets off at once needs the sign more than the title.
        if self._ticks_shown < _TITLE_TICKS and not (sign and self._ticks_played):
            return Message(view.stage.title, is_title=True)
        return Message(sign.text, has_keys=True) if sign else None

    def controls(self, keys: text.Keys) -> str:
        if self._ticks_played > _CONTROLS_TICKS or self._session.attempt.final:
            return ""
        prompts = ["{move} run", "{jump} jump"]
        if self._session.attempt.world.player.tuning.dash_distance:
            prompts.append("{dash} dash")
        can_retry = self._session.is_trial and "restart" in keys
        prompts.append("{restart} retry" if can_retry else "{pause} presets and more")
        return "    ".join(prompts)
