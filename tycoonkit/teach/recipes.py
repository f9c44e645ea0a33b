"""A recipe is a JSON value from which any kernel or browser makes the same lessons.

It holds each word's cards and clue, and each puzzle's position, so it opens the same after the
dictionary or the puzzle miner has changed.
"""

from __future__ import annotations

import json
import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from types import ModuleType
from typing import Any

from tycoonkit.core import saves
from tycoonkit.core.files import BadFile, as_damage, bad_field, field
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import Text, counted, text
from tycoonkit.teach import picking
from tycoonkit.teach.coach import Coach, coach_for
from tycoonkit.teach.lesson import Lesson, WordLesson, Words
from tycoonkit.teach.mining import LEVEL_NAMES, NAMES, puzzles

VERSION = 1
PUZZLES, MOST_ITEMS = 5, 100  # in one assignment
_QUICK_LEVELS = ("easy", "medium")  # hard ones would keep a class waiting while they are mined

Module = ModuleType | type[SimpleGame]
Recipe = dict[str, Any]


@dataclass
class Offer:
    """Something that a teacher can assign."""

    title: Words
    make: Callable[[], Recipe]

    @cached_property
    def recipe(self) -> Recipe:
        """Made only when it is wanted, since puzzles take a while to mine."""
        return self.make()


def offers(module: Module, arguments: Mapping[str, Any], words: object = None) -> list[Offer]:
    """A word list, the game's chapters, and its puzzles.

    Without `words`, the list is whatever the keywords for a game, `arguments`, give to practise.
    """
    coach, found = _coach(module), []
    if listed := coach.listed_words(words, arguments):
        title = counted("The list’s {n} word", "The list’s {n} words", len(listed))
        if name := getattr(words, "name", ""):
            title = counted("{name} ({n} word)", "{name} ({n} words)", len(listed), name=name)
        found.append(Offer(title, partial(recipe_of_words, module, listed)))
    for chapter in coach.chapters():
        ids = [lesson.id for lesson in chapter.lessons]
        found.append(Offer(chapter.title, partial(recipe_of_lessons, ids)))
    if coach.finders(module.Game(NAMES, seed=0)):
        for level in _QUICK_LEVELS:
            title = text("{count} puzzles: {level}", count=PUZZLES, level=LEVEL_NAMES[level])
            found.append(Offer(title, partial(_recipe_of_new_puzzles, module, level)))
    return found


def recipe_of_words(module: Module, meanings: Mapping[str, str]) -> Recipe:
    """A question for each word. Where its meaning is empty, the dictionary's is the clue."""
    return {"version": VERSION, "words": _coach(module).word_questions(meanings)}


def recipe_of_lessons(ids: Iterable[str]) -> Recipe:
    """Some of the game's own lessons."""
    return {"version": VERSION, "lessons": list(ids)}


def recipe_of_puzzles(mined: Iterable[Lesson]) -> Recipe:
    stored = [
        {"game": json.loads(it.game.engine.encode()), "solution": list(map(str, it.solution))}
        for it in mined
    ]
    return {"version": VERSION, "puzzles": stored}


def lessons_of(module: Module, recipe: Mapping[str, Any]) -> list[Lesson]:
    """Raises `BadFile`, naming the cause, if the recipe is damaged."""
    if field(recipe, "version", int) > VERSION:
        raise BadFile(text("This assignment is from a newer tycoonkit. Upgrade to open it."))
    name = next((each for each in ("words", "puzzles") if each in recipe), "lessons")
    items = field(recipe, name, list, of=str if name == "lessons" else dict)
    if not 0 < len(items) <= MOST_ITEMS:
        raise bad_field(name)
    with as_damage():
        if name == "words":
            return _coach(module).word_lessons(items)
        if name == "puzzles":
            return [_puzzle(module, stored, number) for number, stored in enumerate(items, 1)]
        return picking.lessons(module, *items)


def remarks(module: Module, recipe: Mapping[str, Any]) -> list[Text]:
    """What the teacher should know before assigning it."""
    return list(_coach(module).word_remarks(recipe.get("words", ())))


def meanings(recipe: Mapping[str, Any]) -> dict[str, str]:
    """The clue for each of its words, for a mark book."""
    return {it["word"]: it.get("meaning", "") for it in recipe.get("words", ())}


def item_names(lessons: Iterable[Lesson]) -> tuple[str, ...]:
    """What a mark book calls them. Two with one title are numbered, or their marks would merge."""
    seen: Counter[str] = Counter()
    names = []
    for lesson in lessons:
        name = lesson.word if isinstance(lesson, WordLesson) else str(lesson.title)
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return tuple(names)


def _coach(module: Module) -> Coach:
    return coach_for(module.Game.kind)


def _recipe_of_new_puzzles(module: Module, level: str) -> Recipe:
    return recipe_of_puzzles(islice(puzzles(module, level, secrets.randbits(30)), PUZZLES))


def _puzzle(module: Module, stored: Mapping[str, Any], number: int) -> Lesson:
    game = saves.decode(json.dumps(field(stored, "game", dict)).encode())
    solution = [game.engine.read(move) for move in field(stored, "solution", list, of=str)]
    if game.kind != module.Game.kind or not solution:
        raise bad_field("puzzles")
    puzzle = _coach(module).stored_puzzle(game, solution)
    return replace(puzzle, id=f"puzzle-{number}", title=text("Puzzle {n}", n=number))
