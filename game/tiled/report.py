"""What the terminal is told about a map."""

from game.tiled.layers import listed
from game.tiled.model import Use
from game.tiled.stage import Stage


def report(stage: Stage) -> list[str]:
    """A line for a guess at the ground, a line for a guess at the start, and then its notices."""
    lines = []
    if stage.ground_is_guess:
        whole = [layer for layer, use in stage.uses.items() if use >= Use.ON]
        marked = [layer for layer, use in stage.uses.items() if use is Use.MARKED]
        in_part = f", and what is marked in {listed(marked)}" if marked else ""
        lines.append(
            f"The ground is a guess. Layers that collide: {listed(whole)}{in_part}."
            " See Layers in the pause menu, or use --solid."
        )
    if stage.start_is_guess and not stage.no_ground:
        lines.append(stage.why_start)
    return [*lines, *stage.notices]
