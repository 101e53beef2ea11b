"""Undo. A step holds only the values to go back to, so a later save or reload cannot spoil it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.app.tuning.reload import renamed
from game.app.tuning.state import Layer, TuningState, Values


class Step(NamedTuple):
    values: Layer
    overrides: Values
    switched_off: frozenset[str]
    challenge_edits: Layer  # One of these may equal the shipped value, and so not be in `values`.

    @classmethod
    def between(cls, now: TuningState, wanted: TuningState) -> "Step":
        names = {**now.edits, **now.challenge_edits, **wanted.edits, **wanted.challenge_edits}
        values = {name: wanted.tuned(name).differences(now.tuned(name)) for name in names}
        changed = {name: each for name, each in values.items() if each}
        return cls(changed, wanted.overrides, wanted.switched_off, wanted.challenge_edits)

    def applied_to(self, state: TuningState) -> TuningState:
        now = state
        state = replace(now, challenge_edits=self.challenge_edits)
        for name in filter(now.has, {**self.values, **now.challenge_edits}):
            wanted = now.tuned(name).changed(self.values.get(name, {}))
            state = state.with_values(name, wanted.differences(state.tuned(name)))
        return replace(state, overrides=self.overrides, switched_off=self.switched_off)


class Steps:
    def __init__(self) -> None:
        self.undos: list[Step] = []
        self.redos: list[Step] = []

    def add(self, step: Step) -> None:
        self.undos.append(step)
        self.redos = []

    def keys(self, name: str) -> list[str]:
        """The keys of preset `name` that any undo step changes."""
        return [key for step in self.undos for key in step.values.get(name, {})]

    def rename(self, names: Mapping[str, str]) -> None:
        for stack in (self.undos, self.redos):
            stack[:] = [
                step._replace(
                    values=renamed(step.values, names),
                    challenge_edits=renamed(step.challenge_edits, names),
                )
                for step in stack
            ]
