"""What follows from a level. Each step remakes only what is no longer true.

A step takes the level's name, and the level as it was before, if there was one. It yields a line
for each thing that a person must mend.
"""

from game.cli import main
from game.paths import SHIPPED_SETTINGS
from game.sim.built_in import SHIPPED
from game.sim.intent import each_tick
from game.sim.objects import Checkpoint
from game.sim.units import TICK_RATE
from game.sim.world import World
from game.storage.places import PLAYGROUND, TOUR, gold_ghost
from game.storage.records import GATES
from game.storage.script import format_script, load_script
from tests.hands.__main__ import write
from tests.hands.ghosts import ghosts_of
from tests.hands.medals import Course
from tests.hands.player import FLAWLESS, play
from tests.hands.way import WAYS, load_way
from tests.shipped import COURSES, ROUTES, shipped, stage

_LOW_JUMP = 0.9


def found_routes(name, before):
    """Each preset's route through levels 1 to 6, with its whole jump and with a low one."""
    if name not in COURSES:
        return
    for preset, values in SHIPPED.items():
        for suffix, share in (("", 1), ("-low", _LOW_JUMP)):
            route = ROUTES / f"{name}-{preset}{suffix}.txt"
            height = round(values.tuning.jump_height * share, 3)
            if _seconds(route, shipped(name), values.changed({"jump_height": height})):
                continue
            check = ["check", name, f"--preset={preset}", f"--set=jump_height={height}"]
            check += [f"--settings={SHIPPED_SETTINGS}"]
            if main([*check, "--quick", f"--route={route}"]) != 0:
                yield f"{name}: no route was found for {preset} with a {height:g} px jump."


def medal_times(name, before):
    """Par, its route, and the medal times, from the safe way and the bold way."""
    if name in (TOUR, PLAYGROUND):
        return
    level = shipped(name)
    for course in [Course(name, each) for each in (SHIPPED if name in COURSES else [""])]:
        faults = [*_faults(course, "safe"), *_faults(course, "bold")]
        yield from faults
        if faults or _times_hold(course, level, before):
            continue
        print(f"{course.name}: setting the times. This can take minutes.")
        try:
            write(course)
        except IndexError:  # There was no time to take a share of.
            yield (
                f"{course.name}: a modelled player never finishes one of its ways."
                f" See where, with python -m tests.hands {name} {course.preset}"
            )


def tour_route(name, before):
    """The tour has no times, and its route is its safe way."""
    if name != TOUR:
        return
    route = ROUTES / "par" / f"{TOUR}.txt"
    faults = [*_faults(Course(TOUR), "safe")]
    yield from faults
    if not faults and not _seconds(route, shipped(TOUR), SHIPPED["standard"]):
        script = _flawless(Course(TOUR), "safe", shipped(TOUR)).script
        route.write_text(format_script(script), "utf-8", newline="\n")


def gold_ghosts(name, before):
    """One for each preset that has a gold time. Those of older maps are deleted."""
    ghosts = ghosts_of(name)
    for ghost in ghosts:
        has_ways = all((WAYS / f"{way}.txt").exists() for way in (ghost.way, ghost.safe_way))
        if not (has_ways and ghost.remake()):
            yield (
                f"tests/ways/{ghost.way}.txt gives no gold ghost. With the safe way, it must give"
                " a run just inside gold, with no press under 4 ticks, no standing about,"
                " and only the moves that signs have taught."
            )
    for preset in (*SHIPPED, GATES):
        pattern = gold_ghost(name, preset, "*")
        for path in set(pattern.parent.glob(pattern.name)) - {ghost.path for ghost in ghosts}:
            path.unlink()


# In order. Add here whatever else is made from a level or from its ways.
STEPS = [found_routes, medal_times, tour_route, gold_ghosts]


def _preset(course):
    return SHIPPED[course.preset or "standard"]


def _flawless(course, style, level):
    return play(World.start(level, _preset(course)), load_way(f"{course.name}-{style}"), FLAWLESS)


def _seconds(route, level, preset):
    """The time of a stored route, or None if it does not reach the goal without a death."""
    world = World.start(level, preset)
    for intent in each_tick(load_script(route) if route.exists() else []):
        world.step(intent)
    return round(world.clock / TICK_RATE, 2) if world.finished and not world.deaths else None


def _times_hold(course, level, before):
    par = stage(course.level).times(course.preset).get("par")
    of_route = _seconds(ROUTES / "par" / f"{course.name}.txt", level, _preset(course))
    of_way = round(_flawless(course, "bold", level).ticks / TICK_RATE, 2)
    if not par == of_route == of_way:
        return False
    if before is None or before.fingerprint == level.fingerprint:
        return True
    return _flawless(course, "safe", before).ticks == _flawless(course, "safe", level).ticks


def _faults(course, style):
    name = f"{course.name}-{style}"
    file = f"tests/ways/{name}.txt"
    cure = "Edit it: tests/hands/way.py explains its words."
    if course.level in COURSES:
        cure = f"Run python -m tests.hands.search {course.level} {course.preset} {style}"
    if not (WAYS / f"{name}.txt").exists():
        yield f"{file} is missing. {cure}"
        return
    level = shipped(course.level)
    run = _flawless(course, style, level)
    if not run.finished:
        yield f"{file} goes wrong before its cue {run.lost_at[0] + 1}. {cure}"
    elif style == "safe" and len(load_way(name).campfires) != len(level.all(Checkpoint)):
        yield f"{file} needs one campfire line for each campfire. {cure}"
