"""What a level that is being played would like to show. `app/hud.py` finds the room for it."""

from pygame import Surface

from game.app.app import App
from game.app.play.session import Session
from game.sim.intent import Intent
from game.view import art, palette
from game.view.ui import counters, text
from game.view.ui.counters import Counter
from game.view.ui.messages import Message

_TITLE_TICKS = 90
_BASIC_KEYS = {"run": "{move}", "jump": "{jump}", "dash": "{dash}"}


class PlayHud:
    def __init__(self, app: App, session: Session) -> None:
        self._app = app
        self._session = session
        self._ticks_shown = 0

    def tick(self, intent: Intent) -> None:
        self._ticks_shown += 1
        held = {"run": intent.x, "jump": intent.jump, "dash": intent.dash}
        for move in filter(held.get, self._unused()):
            self._app.profile.change("used", {f"{self._app.devices.last_used} {move}": True})

    def counters(self) -> list[Counter]:
        session = self._session
        counts = not session.why_no_record
        with_timer = self._app.profile.options.timer
        world = session.attempt.final or session.attempt.world
        is_timed = session.view.stage.is_timed
        if not (session.is_trial and is_timed):
            counted = counters.usual_counters(world, is_timed and with_timer, counts)
            ghost = session.view.ghost
            if ghost and with_timer and counts and (lead := ghost.splits.lead(world)) is not None:
                name = "the gold ghost" if ghost.is_gold else "your best"
                counted.append(counters.lead_counter(lead, name))
            return counted
        shown = [counters.clock_counter(world, counts)]
        if session.next_medal and counts:
            medal, ticks = session.next_medal
            shown.append(Counter(art.frames("icon_medal")[medal], text.clock(ticks)))
        tries = Counter(None, f"try {session.tries}", palette.SKY)
        return [*shown, tries] if with_timer else [tries]

    @property
    def message(self) -> Message | None:
        view = self._session.view
        sign = view.scene.signs.showing
        is_coached = view.stage.map.properties.flag("coach")
        if is_coached and view.coaching:
            return view.coaching
        # Someone who sets off at once needs the sign more than the title.
        if self._ticks_shown < _TITLE_TICKS and not (sign and view.scene.world.clock):
            return Message(view.stage.title, is_title=True)
        return Message(sign.text, has_keys=True) if sign else None

    # The basic keys. Each is shown until it has been used, on the keyboard and on a pad apart.

    def _unused(self) -> list[str]:
        used = self._app.profile.section("used")
        device = self._app.devices.last_used
        has_dash = self._session.attempt.world.player.tuning.dash_distance
        moves = [move for move in _BASIC_KEYS if has_dash or move != "dash"]
        return [move for move in moves if f"{device} {move}" not in used]

    def controls(self) -> Surface | None:
        prompts = [f"{_BASIC_KEYS[move]} {move}" for move in self._unused()]
        if not prompts:
            return None
        keys = self._app.devices.names
        can_retry = self._session.is_trial and "restart" in keys
        prompts.append("{restart} retry" if can_retry else "{pause} menu")
        return text.prompt("  ".join(prompts), keys)
