"""Modules that have moved since a release. Its pickles still name them."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

MOVED = {
    "castles.appraisal": "castles.bots.evaluation",
    "castles.bitmap": "castles.geometry.bitmap",
    "castles.coach": "castles.teaching.coach",
    "castles.lessons": "castles.teaching.lessons",
    "castles.lookahead": "castles.bots.master",
    "castles.outdoors": "castles.geometry.outdoors",
    "castles.outlook": "castles.bots.forecast",
    "castles.placing": "castles.geometry.placing",
    "castles.plan": "castles.geometry.plan",
    "castles.pricing": "castles.bots.pricing",
    "castles.puzzles": "castles.teaching.puzzles",
    "castles.reasons": "castles.bots.reasons",
    "castles.search": "castles.geometry.search",
    "castles.siting": "castles.bots.placement",
    "castles.survey": "castles.bots.openings",
    "core.match": "core.simulation.match",
    "core.results": "core.simulation.results",
    "core.search": "core.simulation.search",
    "core.simulate": "core.simulation.simulate",
    "letters.appraisal": "letters.bots.evaluation",
    "letters.class_list": "letters.classroom.class_list",
    "letters.coach": "letters.teaching.coach",
    "letters.forecast": "letters.bots.win_model",
    "letters.goals": "letters.teaching.goals",
    "letters.ledger": "letters.classroom.ledger",
    "letters.lessons": "letters.teaching.lessons",
    "letters.master": "letters.bots.master",
    "letters.outlook": "letters.bots.forecast",
    "letters.puzzles": "letters.teaching.puzzles",
    "letters.reasons": "letters.bots.reasons",
    "letters.report": "letters.classroom.report",
    "letters.sightings": "letters.classroom.word_uses",
}


class MovedModules:
    """Answers an import of an old name with today's module.

    It has no base from `importlib.abc`, which imports `random`: under `python -m tycoonkit`, that
    could be a pupil's random.py, until `__main__` has put the working folder last.
    """

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader) if _new_name(name) else None

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's own will do."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_new_name(module.__name__))


def _new_name(name: str) -> str:
    """Empty if the module has not moved, by itself or with its package."""
    for old, new in MOVED.items():
        if f"{name}.".startswith(f"tycoonkit.{old}."):
            return name.replace(old, new, 1)
    return ""
