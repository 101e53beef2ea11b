"""Undo. A step holds only the values to go back to, so it stays right whatever else happens."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.app.tuning.reload import renamed
from game.app.tuning.state import Layer, TuningState, Values

_MOST = 200


class Step(NamedTuple):
    values: Layer
    overrides: Values
    switched_off: frozenset[str]

    @classmethod
    def between(cls, now: TuningState, wanted: TuningState) -> "Step":
        names = {**now.edits, **now.challenge_edits, **wanted.edits, **wanted.challenge_edits}
        values = {name: wanted.tuned(name).differences(now.tuned(name)) for name in names}
        changed = {name: each for name, each in values.items() if each}
        return cls(changed, wanted.overrides, wanted.switched_off)

    def applied_to(self, state: TuningState) -> TuningState:
        for name in filter(state.has, self.values):
            state = state.with_values(name, self.values[name])
        return replace(state, overrides=self.overrides, switched_off=self.switched_off)


class Steps:
    def __init__(self) -> None:
        self.undos: list[Step] = []
        self.redos: list[Step] = []

    def add(self, step: Step) -> None:
        self.undos = [*self.undos, step][-_MOST:]
        self.redos = []

    def keys(self, name: str) -> list[str]:
        """The settings of that preset which the panel has changed."""
        return [key for step in self.undos for key in step.values.get(name, {})]

    def rename(self, names: Mapping[str, str]) -> None:
        for stack in (self.undos, self.redos):
            stack[:] = [step._replace(values=renamed(step.values, names)) for step in stack]
