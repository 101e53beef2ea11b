"""A run without a death that takes a given time, and spreads that time over the whole level.

Gold allows for a fall or two, so a clean run the bold way can be far too fast for a ghost. This
run is put together from campfire to campfire. Many tries are made at each stretch, by the bold way
and by the safe way without its stops. Where those are still too fast, the runner eases off the
stick. The tries that are nearest to the schedule go on.
"""

from copy import copy
from itertools import pairwise

from game.sim.units import TICK_RATE, sign
from tests.hands.player import FLAWLESS, Fingers, Hands, _Player

_ERRORS = (0.5, 1, 2, 2, 3)  # in ticks
# Tilts of the stick. Keys can copy only the first, so each is tried only if those before fail.
_PACES = (1.0, 1.0, 0.8, 0.6, 0.5, 0.4)
_TRIES = 24  # at each stretch and pace
_ON_TIME = 0.007  # of the whole time
_SAME_TIME = 20  # ticks
_KEPT = 10
_RUN_UPS = (10, 24, 48)  # px before a cue, where a jog ends


class Runner(_Player):
    """A player who can be copied, and who may jog where there is nothing to do but run."""

    # Ticks of standing on ground that does not move
    stood = wait = longest_wait = 0

    is_taught = True
    tilt = 1.0  # of the stick, when it does not jog

    def __init__(self, world, untaught):
        """`untaught` gives the moves that a player may not use yet."""
        super().__init__(world.copy(), FLAWLESS, 0)
        self.untaught = untaught

    def step(self, intent=None):
        before = self.world.player.x, self.world.player.y
        super().step(intent)
        player = self.world.player
        stands = bool(self.world.clock and player.floor) and (player.x, player.y) == before
        self.stood += stands
        self.wait = self.wait + 1 if stands else 0
        self.longest_wait = max(self.longest_wait, self.wait)
        kinds = {event.kind for event in player.events}
        if kinds and kinds & self.untaught(player):
            self.is_taught = False

    def after(self, cues, hands, pace=1.0):
        """A copy that has followed these cues, or None if it could not."""
        twin = copy(self)
        twin.world = self.world.copy()
        twin.script = [*self.script]
        twin.hands = hands
        twin.tilt = self.dice.choice([1.0, round((1 + pace) / 2, 2)]) if pace < 1 else 1.0
        twin.fingers = twin._tilted()
        for cue in cues:
            if pace < 1 and cue.when.startswith(("x>", "x<")):
                twin.jog(float(cue.when[2:]), pace)
            if twin.is_over or not twin.follow(cue):
                twin.play_until(twin.world.tick + TICK_RATE)
                return twin if twin.world.finished else None
        return None if twin.world.player.is_dead else twin

    def _plan(self, action, moment):
        tick = super()._plan(action, moment)
        self.fingers = self._tilted()
        return tick

    def _tilted(self):
        held, plan = self.fingers.held, self.fingers.plan
        return Fingers(
            held._replace(x=sign(held.x) * self.tilt),
            tuple((t, part, sign(to) * self.tilt if part == "x" else to) for t, part, to in plan),
        )

    def jog(self, x, pace):
        run_up = self.dice.choice(_RUN_UPS)
        while not self.is_over:
            player = self.world.player
            held = self.fingers.at(self.world.tick).held
            if not (player.floor and player.vx and (x - player.x) * sign(held.x) > run_up):
                return
            self.step(held._replace(x=sign(held.x) * pace))

    def finish(self):
        self.play_until(self.world.tick + 10 * TICK_RATE)


def paced_runs(runner, bold, safe, ticks, bend, style_fault):
    """Scripts that end after about `ticks`, the best first. A `bend` under 1 starts slower."""
    stretches = _stretches(bold, safe)
    crowd = [runner]
    dice = runner.dice
    for ways, share in zip(stretches, _shares(runner, stretches), strict=True):
        due = share**bend * ticks
        arrived = []
        for pace in _PACES:
            for _ in range(_TRIES):
                hands = Hands(dice.choice(_ERRORS), firm=True)
                tried = dice.choice(crowd).after(dice.choice(ways), hands, pace)
                if tried and not style_fault(tried):
                    arrived.append(tried)
            if any(abs(each.world.clock - due) < _ON_TIME * ticks for each in arrived):
                break
        if not arrived:
            return
        arrived.sort(key=lambda each: abs(each.world.clock - due) + each.stood)
        crowd = _spread(arrived)[:_KEPT]
    for each in arrived:
        each.finish()
        yield each.script


def _spread(runners):
    """The first of those with about the same time, so that some will be in step with a lift."""
    by_time = {}
    for runner in runners:
        by_time.setdefault(runner.world.clock // _SAME_TIME, runner)
    return [*by_time.values()]


def _shares(runner, stretches):
    """How much of a flawless bold run's time has passed at the end of each stretch."""
    clocks = []
    for bold, *_ in stretches:
        runner = runner.after(bold, FLAWLESS) or runner
        clocks.append(runner.world.clock)
    runner.finish()
    return [clock / runner.world.clock for clock in clocks]


def _stretches(bold, safe):
    """The bold cues and the safe ones, between each two campfires that both ways pass."""
    shared = [place for place in bold.campfires if place in safe.campfires]

    def cut(way):
        ends = [0, *(way.campfires[place] for place in shared), len(way.cues)]
        return [way.cues[first:last] for first, last in pairwise(ends)]

    return list(zip(cut(bold), map(_without_rest, cut(safe)), strict=True))


def _without_rest(cues):
    """The safe way ends a stretch with a stop, a wait and a look."""
    rests = [cue.actions for cue in cues[-3:]] == [("stop",), (), ("look",)]
    return cues[:-3] if rests else cues
