"""The effects. Their notes are D, E, F#, A and B, which suit every chord in the music."""

from collections.abc import Callable, Iterator
from math import exp, sin, tau
from random import Random

from assets.studio.audio.instruments import bell, drum, guitar, horn, marimba
from assets.studio.audio.synth import (
    RATE,
    Signal,
    at_loudness,
    fade,
    hertz,
    high_pass,
    mix,
    noise,
    room,
    samples,
    strike,
    sweep,
    tone,
    wrap,
)
from game.view.sound import MUSIC_FADE_SECONDS

WOODY = (1, 0.3, 0.12, 0.04)


def thud(pitch: float, seconds: float) -> Signal:
    return strike(tone(sweep(pitch * 2.2, pitch, seconds), WOODY))


def sand(dice: Random, centre: float, seconds: float) -> Signal:
    centre *= dice.uniform(0.85, 1.15)
    return strike(noise(dice, sweep(centre, centre * 0.6, seconds), 0.8))


def whoosh(dice: Random, start: float, end: float, seconds: float) -> Signal:
    return fade(noise(dice, sweep(start, end, seconds), 1.4), seconds * 0.12, seconds * 0.88)


def hop(pitch: float, seconds: float) -> Signal:
    return strike(tone(sweep(pitch * 0.55, pitch, seconds / 2) + held(pitch, seconds / 2), WOODY))


def held(pitch: float, seconds: float) -> list[float]:
    return [pitch] * samples(seconds)


def run(voice: Callable[[float, float], Signal], notes: str, gap: float, seconds: float) -> Signal:
    return mix(*((i * gap, 1, voice(hertz(n), seconds)) for i, n in enumerate(notes.split())))


def jump(dice: Random, pitch: float) -> Signal:
    return mix((0, 1, hop(pitch, 0.16)), (0, 0.3, sand(dice, 1_600, 0.06)))


def air_jump(dice: Random, pitch: float) -> Signal:
    return mix(
        (0, 0.7, hop(pitch, 0.12)),
        (0.045, 0.7, hop(pitch * 2, 0.16)),
        (0, 0.3, whoosh(dice, 900, 2_800, 0.2)),
    )


def wall_jump(dice: Random, pitch: float) -> Signal:
    return mix(
        (0, 0.6, thud(170, 0.05)),
        (0, 0.55, sand(dice, 2_200, 0.09)),
        (0.012, 1, hop(pitch, 0.16)),
    )


def land_soft(dice: Random, pitch: float) -> Signal:
    return mix((0, 1, thud(pitch, 0.09)), (0, 0.5, sand(dice, 1_100, 0.11)))


def land_hard(dice: Random, pitch: float) -> Signal:
    pebbles = [(dice.uniform(0.05, 0.17), 0.12, sand(dice, 2_600, 0.03)) for _ in range(4)]
    return mix((0, 1, thud(pitch, 0.2)), (0, 0.7, sand(dice, 750, 0.22)), *pebbles)


def step(dice: Random, pitch: float) -> Signal:
    return mix((0, 0.7, thud(pitch, 0.04)), (0.004, 0.6, sand(dice, 1_500, 0.06)))


def step_nimble(dice: Random, pitch: float) -> Signal:
    return mix((0, 0.5, thud(pitch, 0.02)), (0.002, 0.6, sand(dice, 3_000, 0.03)))


def land_soft_nimble(dice: Random, pitch: float) -> Signal:
    """Two paws, one just after the other."""
    return mix((0, 1, step_nimble(dice, pitch)), (0.028, 0.7, step_nimble(dice, pitch * 0.75)))


def land_hard_nimble(dice: Random, pitch: float) -> Signal:
    return mix(
        (0, 1, thud(pitch, 0.09)),
        (0, 0.6, sand(dice, 2_000, 0.11)),
        (0.04, 0.5, step_nimble(dice, pitch * 2)),
    )


def step_heavy(dice: Random, pitch: float) -> Signal:
    return mix((0, 1, thud(pitch, 0.09)), (0.006, 0.6, sand(dice, 650, 0.11)))


def land_soft_heavy(dice: Random, pitch: float) -> Signal:
    """The thud an octave up is for small speakers, which cannot play the low one."""
    return mix(
        (0, 1, thud(pitch, 0.18)),
        (0.01, 0.4, thud(pitch * 2, 0.12)),
        (0, 0.6, sand(dice, 520, 0.19)),
    )


def land_hard_heavy(dice: Random, pitch: float) -> Signal:
    stones = [(dice.uniform(0.08, 0.3), 0.16, sand(dice, 1_300, 0.05)) for _ in range(6)]
    return mix(
        (0, 1, thud(pitch, 0.36)),
        (0.012, 0.6, thud(pitch * 2, 0.22)),
        (0, 0.8, sand(dice, 400, 0.38)),
        *stones,
    )


def skid(dice: Random, pitch: float) -> Signal:
    grit = [(i * 0.028, 0.6 - i * 0.1, sand(dice, 2_400, 0.04)) for i in range(5)]
    return mix((0, 0.8, whoosh(dice, pitch * 2, pitch, 0.2)), *grit)


def wind_up(dice: Random, pitch: float) -> Signal:
    """A quick breath in, over before the dash sets off."""
    return mix((0, 1, whoosh(dice, 900, 3_600, 0.06)), (0, 0.4, hop(pitch, 0.05)))


def dash(dice: Random, pitch: float) -> Signal:
    return mix(
        (0, 1, whoosh(dice, 3_200, 600, 0.26)),
        (0, 0.7, thud(pitch / 2, 0.1)),
        (0, 0.3, hop(pitch * 2, 0.2)),
    )


def hit(dice: Random, pitch: float) -> Signal:
    yelp = strike(tone(sweep(pitch * 1.7, pitch, 0.2), (1, 0.5, 0.3, 0.15)), 0.01)
    return mix((0, 0.8, thud(110, 0.12)), (0, 0.6, sand(dice, 1_800, 0.08)), (0.015, 0.9, yelp))


def die(dice: Random, pitch: float) -> Signal:
    """Short, since play resumes within half a second, and more of a puff than a punishment."""
    return mix(
        (0, 1, thud(pitch, 0.22)),
        (0, 0.6, whoosh(dice, 2_400, 350, 0.36)),
        (0.03, 0.55, run(marimba, "B4 F#4 D4 B3", 0.055, 0.35)),
    )


def respawn(dice: Random, pitch: float) -> Signal:
    return mix((0, 0.2, whoosh(dice, pitch, 2_400, 0.2)), (0, 1, run(marimba, "D5 A5", 0.06, 0.3)))


def spring(dice: Random, pitch: float) -> Signal:
    wobble = dice.uniform(19, 24)
    coil = (
        rising * (1 + 0.2 * exp(-7 * i / RATE) * sin(tau * wobble * i / RATE))
        for i, rising in enumerate(sweep(pitch / 2, pitch, 0.15) + held(pitch, 0.25))
    )
    return mix((0, 0.5, thud(120, 0.07)), (0, 1, strike(tone(coil, (1, 0.45, 0.2, 0.1)), 0.008)))


def gem(dice: Random, pitch: float) -> Signal:
    return mix(
        (0, 0.6, bell(pitch * 0.75, 0.35)),
        (0.06, 1, bell(pitch, 0.6)),
        (0, 0.04, whoosh(dice, 4_000, 6_000, 0.25)),
    )


def gate(dice: Random, pitch: float) -> Signal:
    chord = ((i * 0.04, 0.8, bell(pitch * ratio, 0.45)) for i, ratio in enumerate((1, 1.5, 2)))
    return mix((0, 0.5, whoosh(dice, 700, 4_200, 0.3)), *chord)


def refill(dice: Random, pitch: float) -> Signal:
    return mix(
        (0, 0.7, hop(pitch, 0.1)),
        (0.03, 1, bell(pitch * 2, 0.3)),
        (0, 0.15, sand(dice, 5_000, 0.1)),
    )


def crumble(dice: Random, pitch: float) -> Signal:
    stones = [(i * 0.035, 0.9 - i * 0.09, sand(dice, 1_500 - i * 110, 0.07)) for i in range(8)]
    return mix((0, 0.5, thud(pitch, 0.1)), *stones)


def smash(dice: Random, pitch: float) -> Signal:
    return mix(
        (0, 1, thud(pitch, 0.26)),
        (0, 0.9, sand(dice, 2_000, 0.1)),
        (0.03, 0.6, crumble(dice, pitch)),
    )


def stomp(dice: Random, pitch: float) -> Signal:
    return mix(
        (0, 0.8, thud(150, 0.06)), (0, 0.3, sand(dice, 2_400, 0.04)), (0.02, 1, hop(pitch, 0.2))
    )


def firework(dice: Random, pitch: float) -> Signal:
    """A far-off burst, and sparks that crackle as they fall."""
    delays = [dice.uniform(0.15, 0.8) for _ in range(22)]
    sparks = [(delay, 0.4 * (1 - delay), sand(dice, 4_200, 0.02)) for delay in delays]
    burst = mix((0, 0.8, thud(pitch, 0.3)), (0, 0.8, sand(dice, 900, 0.35)), *sparks)
    return room(burst, 0.5, 0.4)


def checkpoint() -> Signal:
    strum = run(guitar, "D4 A4 D5", 0.05, 0.8)
    return room(mix((0, 1, strum), (0.15, 0.5, run(bell, "F#5 A5", 0.09, 0.8))), 0.3, 0.3)


def goal() -> Signal:
    fanfare = mix(
        (0, 1, run(guitar, "A3 D4 F#4 A4 B4", 0.085, 0.8)),
        (0.48, 0.7, run(guitar, "D3 A3 D4 F#4 D5", 0.018, 1.6)),
        (0.48, 0.4, run(bell, "D5 F#5 A5 D6", 0.11, 1.3)),
    )
    return room(fanfare, 0.4, 0.4)


def into_climax() -> Signal:
    """A roll and a horn call grow as the old tune fades. Their chord is the new one's first."""
    beat = MUSIC_FADE_SECONDS
    roll = [(beat * i / 8, 0.3 + 0.07 * i, drum(hertz("A2"), 0.2)) for i in range(8)]
    call = run(horn, "A4 A4 B4", beat / 3, beat / 2)
    chord = run(horn, "D4 A4 D5", 0, 0.9)
    return room(
        mix(*roll, (0, 0.7, call), (beat, 0.5, chord), (beat, 1, drum(hertz("D2"), 0.6))), 0.8, 0.3
    )


def into_close() -> Signal:
    """A guitar climbs as the old tune fades, and its top rings on under the new one."""
    climb = run(guitar, "D3 A3 D4 E4 F#4 A4", MUSIC_FADE_SECONDS / 6, 1.8)
    return room(
        mix((0, 1, climb), (MUSIC_FADE_SECONDS, 0.7, run(bell, "D5 A5", 0.02, 2))), 0.8, 0.3
    )


def slide() -> Signal:
    dice = Random("slide")
    scrape = mix(*((i * 0.025, dice.uniform(0.6, 1), grain(dice)) for i in range(40)))
    return at_loudness(wrap(scrape, 1.0), -35)


def grain(dice: Random) -> Signal:
    return fade(noise(dice, held(dice.uniform(800, 1_700), 0.1), 0.9), 0.05, 0.05)


# Name: recipe, loudness in decibels, and one note for each take. The more often, the quieter.
# Even the loudest are low, so that eight at once over the music do not clip.
VARIED: dict[str, tuple[Callable[[Random, float], Signal], float, str]] = {
    "jump": (jump, -27, "A4 A4 B4 F#4"),
    "air_jump": (air_jump, -26, "A4 B4 D5"),
    "wall_jump": (wall_jump, -27, "B4 D5 E5"),
    "land_soft": (land_soft, -33, "A2 B2 D3 A2"),
    "land_hard": (land_hard, -29, "E2 F#2 A2"),
    "step": (step, -40, "D3 E3 F#3 A3"),
    "step_nimble": (step_nimble, -42, "D4 E4 F#4 A4"),
    "land_soft_nimble": (land_soft_nimble, -35, "A3 B3 D4 E4"),
    "land_hard_nimble": (land_hard_nimble, -31, "D3 E3 F#3"),
    "step_heavy": (step_heavy, -38, "D2 E2 F#2 A2"),
    "land_soft_heavy": (land_soft_heavy, -33, "B1 D2 E2 F#2"),
    "land_hard_heavy": (land_hard_heavy, -28, "A1 B1 D2"),
    "skid": (skid, -33, "A5 B5 D6"),
    "wind_up": (wind_up, -32, "A5 B5 D6"),
    "dash": (dash, -27, "A3 B3 D4"),
    "hit": (hit, -26, "D4 E4 F#4"),
    "die": (die, -24, "D2 E2"),
    "respawn": (respawn, -29, "D5"),
    "spring": (spring, -27, "D4 E4 F#4"),
    "gem": (gem, -26, "A5 B5 D6"),
    "gate": (gate, -26, "D5 E5"),
    "refill": (refill, -27, "A4 B4 D5"),
    "crumble": (crumble, -31, "A2 B2 D3"),
    "break": (smash, -27, "D2 E2 F#2"),
    "stomp": (stomp, -26, "D5 E5 F#5"),
    "firework": (firework, -28, "A1 D2 E2 F#2"),
    "menu_move": (lambda _, pitch: marimba(pitch, 0.14), -33, "A4 B4 D5"),
}


def takes() -> Iterator[tuple[str, list[Signal]]]:
    for name, (recipe, loudness, notes) in VARIED.items():
        dice = Random(name)
        yield name, [finish(recipe(dice, hertz(note)), loudness) for note in notes.split()]
    yield "checkpoint", [finish(checkpoint(), -27)]
    yield "goal", [finish(goal(), -25)]
    yield "into_climax", [finish(into_climax(), -22)]
    yield "into_close", [finish(into_close(), -23)]
    yield "menu_select", [finish(run(marimba, "A4 D5", 0.06, 0.3), -28)]
    yield "menu_back", [finish(run(marimba, "A4 D4", 0.06, 0.25), -30)]
    yield "slide", [slide()]


def finish(signal: Signal, loudness: float) -> Signal:
    """Take out the offset that a short thump leaves, and end on silence."""
    return at_loudness(fade(high_pass(signal + [0.0] * samples(0.01), 40), 0.001, 0.01), loudness)
