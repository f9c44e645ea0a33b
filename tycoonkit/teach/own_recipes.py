"""The recipe for a chapter that a notebook holds, so that every kernel which runs it agrees.

Nothing of the lessons is stored but their seeds, and a digest that tells when they have changed.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tycoonkit.core import saves
from tycoonkit.core.files import BadFile, field
from tycoonkit.core.text import speaking, text
from tycoonkit.teach.lesson import Chapter, Lesson


def recipe_of_chapter(chapter: Chapter) -> dict[str, Any]:
    seeds = [lesson.game.seed for lesson in chapter.lessons]
    return {"version": 1, "chapter": _digest(chapter), "seeds": seeds}


def is_own(recipe: Mapping[str, Any]) -> bool:
    return "chapter" in recipe


def own_lessons(recipe: Mapping[str, Any], chapters: Sequence[Chapter]) -> list[Lesson]:
    seeds = field(recipe, "seeds", list, of=int)
    for chapter in chapters:
        if _digest(chapter) == recipe["chapter"]:
            return [_dealt(it, seed) for it, seed in zip(chapter.lessons, seeds, strict=True)]
    raise BadFile(
        text(
            "The notebook’s lessons have changed since they were assigned. "
            "The teacher can change them back, or assign them again."
        )
    )


def _digest(chapter: Chapter) -> str:
    """Wording is left out: it differs between languages, and mending it harms nobody's marks."""
    with speaking("en"):
        facts = [
            [
                lesson.id,
                lesson.game.engine.setup(),
                [str(move) for move in (*lesson.game.moves, *lesson.solution, *lesson.replies)],
                len(lesson.prediction.choices) if lesson.prediction else 0,
                len(lesson.needs),
            ]
            for lesson in chapter.lessons
        ]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()


def _dealt(lesson: Lesson, seed: int) -> Lesson:
    """A game that was given no seed is dealt differently in each kernel."""
    if lesson.game.seed == seed:
        return lesson
    save = json.loads(lesson.game.engine.encode()) | {"seed": seed}
    return replace(lesson, game=saves.decode(json.dumps(save).encode()))
