"""A game's marks: in each pupil's turn, the target words that were there, and what came of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache

from tycoonkit.letters.game import Game
from tycoonkit.letters.history import actions, played_words
from tycoonkit.letters.targets import headwords
from tycoonkit.letters.view import target_plays
from tycoonkit.teach.marking import Note
from tycoonkit.teach.marks import Mark
from tycoonkit.words import Lexicon

# The share of letters that match in order: 0.67 for KAT and CAT, and 0.6 for ANGLE and APPLE.
LEAST_ALIKE = 0.66

_headwords = lru_cache(4)(headwords)  # every table of a class has the same words


def meant(written: str, targets: Collection[str]) -> str | None:
    """The nearest of these words, if any is near. The start of a word is no misspelling of it."""
    if any(target.startswith(written) for target in targets):
        return None
    return next(iter(get_close_matches(written, targets, 1, LEAST_ALIKE)), None)


class WordMarker:
    """A form counts for the word that the teacher listed: GEESE for goose."""

    def __init__(self, game: Game) -> None:
        self._game = game
        given: Lexicon | tuple[()] = game.engine.arguments().get("listed", ())
        self._heads = _headwords(game.targets, frozenset([*game.glosses, *given]))
        self._solved: dict[Hashable, list[str]] = {}

    def listed(self) -> dict[str, str]:
        """A game keeps the teacher's order only for the words that have meanings."""
        heads, glosses = set(self._heads.values()), self._game.glosses
        in_order = [*(word for word in glosses if word in heads), *sorted(heads)]
        return {word: glosses.get(word, "") for word in in_order}

    def marks(self, pupils: Collection[tuple[int, str]], notes: Sequence[Note]) -> list[Mark]:
        turns: dict[tuple[int, str], list[Note]] = defaultdict(list)
        for note in (*self._chances(pupils), *notes, *self._words(pupils)):
            if note.item in self._heads:
                turns[note.round, note.pupil].append(note)
        return [mark for turn in sorted(turns) for mark in self._marks_of_turn(turns[turn])]

    def _marks_of_turn(self, notes: Sequence[Note]) -> Iterator[Mark]:
        """Each listed word has one chance in a turn, and at most one mark of each kind."""
        pupil, events = notes[0].pupil, dict[tuple[str, str], Mark]()
        for _, _, event, word, given in notes:
            item = self._heads[word]
            events.setdefault((item, "chance"), Mark(pupil, item, "chance"))
            events.setdefault((item, event), Mark(pupil, item, event, given))
        yield from events.values()

    def _chances(self, pupils: Collection[tuple[int, str]]) -> Iterator[Note]:
        game = self._game
        for at in actions(game):
            state, name = game.timeline.states[at], game.mover(at)
            if (state.turn, name) in pupils:
                yield from (Note(name, state.round, "chance", it) for it in self._spellable(at))

    def _words(self, pupils: Collection[tuple[int, str]]) -> Iterator[Note]:
        for turn in played_words(self._game):
            name = self._game.mover(turn.at)
            if turn.awaiting or (turn.seat, name) not in pupils:
                continue
            for laid in turn.laid:
                word = laid.letters.lower()
                if word in self._heads:
                    if not turn.fell:
                        yield Note(name, turn.round, "right", word)
                elif word not in self._game.lexicon:  # whether it fell, stood or was allowed
                    target = meant(word, self._spellable(turn.at))
                    yield Note(name, turn.round, "wrong", target or "", word)

    def _spellable(self, at: int) -> list[str]:
        """The target words that were there before this move. Each rack is solved once."""
        state = self._game.timeline.states[at]
        rack = state.hands[state.turn], state.pool, state.holdings[state.turn].patents
        key = rack, tuple(state.overruled)
        if key not in self._solved:
            plays = target_plays(self._game.engine.view(state, state.turn))
            self._solved[key] = [play.words[0].lower() for play in plays]
        return self._solved[key]
