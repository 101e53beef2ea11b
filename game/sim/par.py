"""Medal times for a map that gives only a par: the time of a fast route."""

from collections.abc import Mapping

TIMES_PAR = {"gold": 1.25, "silver": 1.6, "bronze": 2.2}
_SPARE_SECONDS = 0.5  # for short trials, where a share alone would be a few ticks


def medal_seconds(stated: Mapping[str, float]) -> dict[str, float]:
    """From the seconds that a map states, the best medal first."""
    par = stated.get("par")
    seconds = {}
    for medal, share in TIMES_PAR.items():
        if most := stated.get(medal, par and round((par * share + _SPARE_SECONDS) * 10) / 10):
            seconds[medal] = most
    return seconds
