"""What one seat may know, and what it may do."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from tycoonkit.letters.components import COPIES, GOALS
from tycoonkit.letters.engine import buyable
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Pass, Swap
from tycoonkit.letters.options import Rules
from tycoonkit.letters.rack import selections
from tycoonkit.letters.solver import Play, candidates, every_spell, ranked_plays
from tycoonkit.letters.state import Holdings, Phase, State
from tycoonkit.letters.word import Word
from tycoonkit.words import Lexicon

if TYPE_CHECKING:
    from tycoonkit.letters.game import Game


@dataclass(frozen=True, slots=True)
class View:
    """The table as `seat` sees it. A spectator's seat is None, with an empty hand."""

    seat: int | None
    hand: str
    pool: str
    holdings: tuple[Holdings, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    discards: str
    laid: tuple[Word, ...]
    phase: Phase
    to_move: int | None
    turn: int
    first: int
    round: int
    last_round: bool
    swapped: bool
    overruled: tuple[tuple[str, bool], ...]
    rules: Rules
    lexicon: Lexicon = field(compare=False, repr=False)
    targets: Lexicon = field(compare=False, repr=False)
    glosses: Mapping[str, str] = field(compare=False, repr=False)

    @classmethod
    def _of(
        cls,
        state: State,
        seat: int | None,
        rules: Rules,
        lexicon: Lexicon,
        targets: Lexicon,
        glosses: Mapping[str, str],
    ) -> View:
        return cls(
            seat,
            "" if seat is None else state.hands[seat],
            state.pool,
            state.holdings,
            tuple(map(len, state.hands)),
            len(state.deck),
            state.discards,
            state.laid,
            state.phase,
            state.to_move,
            state.turn,
            state.first,
            state.round,
            state.last_round,
            state.swapped,
            tuple(state.overruled),
            rules,
            lexicon,
            targets,
            glosses,
        )

    @property
    def goal(self) -> int:
        """The patent value that starts the last round."""
        return GOALS[len(self.holdings)]

    @property
    def patents(self) -> str:
        """This seat's patents."""
        return "" if self.seat is None else self.holdings[self.seat].patents

    def legal_moves(self) -> Iterator[Move]:
        """The moves open to this seat: none unless it is to move.

        Bluffs, Y readings other than the best, and overrulings can be played but are not listed.
        """
        return self._moves(self.lexicon, allowed=[word for word, ok in self.overruled if ok])

    def best_plays(self, limit: int | None = 10) -> list[Play]:
        """This hand's best plays, in the words that the rules let bots and hints use."""
        return list(islice(self._ranked(self._spellable(self._vocabulary)), limit))

    def imagine(self, rng: Random) -> Game:
        """A game with no history that looks like this view, with the hidden cards guessed."""
        from tycoonkit.letters.guessing import Imagined  # which imports this module

        return Imagined(self, rng)

    @property
    def _unseen(self) -> str:
        """The cards in the deck and in other hands."""
        seen = "".join([self.hand, self.pool, self.discards, *[word.cards for word in self.laid]])
        return "".join([card * (copies - seen.count(card)) for card, copies in COPIES.items()])

    @property
    def _vocabulary(self) -> Lexicon:
        return self.lexicon.vocabulary(self.rules.vocabulary)

    def _spellable(self, lexicon: Lexicon) -> list[str]:
        words = candidates(self.hand + self.pool, self.patents, lexicon)
        if self.overruled:
            overruled = dict(self.overruled)
            return [word for word in words if overruled.get(word, True)]
        return words

    def _ranked(self, words: list[str]) -> Iterator[Play]:
        return ranked_plays(words, self.hand, self.pool, self.patents, self.rules.doubling)

    def _target_plays(self) -> list[Play]:
        """Each target word that can be laid by itself, the best paid first."""
        if not self.targets:
            return []
        words = self._spellable(self.targets.vocabulary())
        counting = [word for word in words if word in self.lexicon]
        alone = self.patents.replace("V", "")
        return list(ranked_plays(counting, self.hand, self.pool, alone, self.rules.doubling))

    def _swaps(self) -> list[Swap]:
        if "Q" not in self.patents or self.swapped or self.phase != Phase.ACT:
            return []
        pool = self.pool if self.rules.q_swaps_pool else ""
        swaps = [Swap(card) for card in self.hand] + [Swap(card, from_pool=True) for card in pool]
        return list(dict.fromkeys(swaps))

    def _buyable(self) -> list[str]:
        return buyable(self.laid, self.holdings, self.turn) if self.phase == Phase.BUY else []

    def _doubts(self, lexicon: Lexicon) -> bool:
        """Whether a word on the table is unknown to `lexicon`, overrulings considered."""
        overruled = dict(self.overruled)
        return not all(overruled.get(word.letters, word.letters in lexicon) for word in self.laid)

    def _moves(self, lexicon: Lexicon, allowed: list[str]) -> Iterator[Move]:
        if self.seat is None or self.seat != self.to_move:
            return
        match self.phase:
            case Phase.ACT:
                words = list(dict.fromkeys(self._spellable(lexicon) + allowed))
                yield from every_spell(words, self.hand, self.pool, self.patents)
                yield from self._swaps()
                yield from map(Discard, selections(self.hand))
            case Phase.CHALLENGE:
                yield from (Pass(), Challenge())
            case Phase.BUY:
                yield from map(Buy, self._buyable())
                yield Pass()
            case Phase.REFILL:
                yield from map(Discard, selections(self.hand))
            case Phase.PENALTY:
                yield from map(Discard, dict.fromkeys(self.hand))
