"""What one seat may know, and what it may do."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache
from itertools import islice, zip_longest
from random import Random

from tycoonkit.core.game import Game
from tycoonkit.core.players import default_name
from tycoonkit.core.records import record_of
from tycoonkit.letters.components import COPIES, GOALS
from tycoonkit.letters.engine import buyable
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Pass, Swap
from tycoonkit.letters.options import Rules, uses_targets
from tycoonkit.letters.rack import selections
from tycoonkit.letters.scoring import NO_BONUS, Bonus, Pay, pay_for
from tycoonkit.letters.solver import Play, candidates, every_spell, ranked_plays
from tycoonkit.letters.state import Holdings, Offer, Phase, State
from tycoonkit.letters.word import Word
from tycoonkit.words import Lexicon
from tycoonkit.words.bundled import inoffensive
from tycoonkit.words.inflections import forms_of
from tycoonkit.words.lexicon import LEVELS


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """All that one seat may know. A bot chooses its move from this alone. It draws itself.

    seat: whose view it is. A spectator's is None, with an empty hand.
    hand, pool, discards: cards, as capitals in alphabetical order.
    holdings, hand_sizes: each seat's money, stock and patents, and how many cards it holds.
    deck_size: how many cards are left to draw.
    laid: the words on the table, from when they are spelled until a patent is bought.
    phase, to_move: what is being decided, and by which seat. Once the game is over, by None.
    turn: the seat whose turn it is. While its word may be challenged, a rival is to move.
    first: the seat that starts each round.
    round, last_round: the round's number, from 1, and whether the game ends after it.
    swapped: whether the Q patent has been used this turn.
    overruled: each word that the table has ruled on, and whether it counts.
    rules, lexicon, targets, glosses: as given to the `Game`.
    offer: under `deal_targets`, the target `word` that this turn began with, and the cards that
        came `to_hand` and `to_pool`. Rivals see the pool's, and how many were `exchanged`.
    """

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
    lexicon: Lexicon = field(compare=False)
    targets: Lexicon = field(compare=False)
    glosses: Mapping[str, str] = field(compare=False)
    offer: Offer | None = None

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
        return moves_within(self, self.lexicon, allowed=[word for word, ok in self.overruled if ok])

    def best_plays(self, limit: int | None = 10) -> list[Play]:
        """This hand's best plays, in the words that the rules let bots and hints use."""
        return list(islice(ranked(self, known_words(self)), limit))

    def imagine(self, rng: Random) -> Game[State, Move, View]:
        """A game with no history that looks like this view, with the hidden cards guessed."""
        game: Game[State, Move, View] = record_of("letter-tycoon").imagined(self, rng)
        return game

    def _repr_svg_(self) -> str:
        from tycoonkit.letters.art import pictures  # which imports this module

        return pictures.table(self, [default_name(seat) for seat in range(len(self.holdings))])

    def __setstate__(self, state: list[object]) -> None:
        for each, value in zip_longest(fields(self), state):  # an older kit pickled no offer
            object.__setattr__(self, each.name, value)

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        hand = "" if self.seat is None else f"hand {self.hand}, "
        return f"<View of {who}, round {self.round}, {self.phase}: {hand}pool {self.pool}>"


def view_of(
    state: State,
    seat: int | None,
    rules: Rules,
    lexicon: Lexicon,
    targets: Lexicon,
    glosses: Mapping[str, str],
) -> View:
    offer = state.offer
    if offer and seat != state.turn:
        offer = offer._replace(word="", to_hand="")
    return View(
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
        offer,
    )


def bonus_in(view: View) -> Bonus:
    return Bonus(view.rules.target_bonus, view.targets) if view.rules.target_bonus else NO_BONUS


def pay_in(view: View, laid: Sequence[Word]) -> Pay:
    """What these words pay the seat whose turn it is."""
    return pay_for(laid, view.holdings[view.turn].patents, view.rules.doubling, bonus_in(view))


def unseen_cards(view: View) -> str:
    """The cards in the deck and in other hands."""
    seen = "".join([view.hand, view.pool, view.discards, *[word.cards for word in view.laid]])
    return "".join([card * (copies - seen.count(card)) for card, copies in COPIES.items()])


def bots_lexicon(view: View, widest: str = "all") -> Lexicon:
    """The words that the rules let bots and hints use, up to the level `widest`."""
    vocabulary = view.rules.vocabulary
    if isinstance(vocabulary, Lexicon):
        return _in_both(vocabulary.vocabulary(widest), view.lexicon)
    return view.lexicon.vocabulary(min(vocabulary, widest, key=LEVELS.index))


@lru_cache(16)
def _in_both(vocabulary: Lexicon, lexicon: Lexicon) -> Lexicon:
    words = set(vocabulary).intersection(lexicon)
    return vocabulary if len(words) == len(vocabulary) else Lexicon(words)


def spellable(view: View, lexicon: Lexicon) -> list[str]:
    """The words of `lexicon` that the hand and the pool may spell, bar any that were forbidden."""
    words = candidates(view.hand + view.pool, view.patents, lexicon)
    if view.overruled:
        overruled = dict(view.overruled)
        return [word for word in words if overruled.get(word, True)]
    return words


def known_words(view: View) -> list[str]:
    """The spellable words of the bots' vocabulary, and the targets if the rules reward them."""
    words = spellable(view, bots_lexicon(view))
    if not uses_targets(view.rules):
        return words
    targets = _spellable_targets(view)
    # A vocabulary has its own words' everyday forms, so one that it lacks is rare: RICED for RICE.
    rare = {form.upper() for word in set(targets) & set(words) for form in forms_of(word)}
    if view.offer:
        rare.discard(view.offer.word)
    return list(dict.fromkeys(words + [word for word in targets if word not in rare]))


def _spellable_targets(view: View) -> list[str]:
    # A teacher who sets "murder" as a target wants it practised, though no vocabulary has it.
    words = filter(inoffensive(), spellable(view, view.targets))
    return [word for word in words if word in view.lexicon]


def ranked(view: View, words: list[str]) -> Iterator[Play]:
    """The plays of these words, the best paid first."""
    return ranked_plays(
        words, view.hand, view.pool, view.patents, view.rules.doubling, bonus_in(view)
    )


def target_plays(view: View) -> list[Play]:
    """Each target word that can be laid by itself, the best paid first."""
    if not view.targets:
        return []
    words, alone = _spellable_targets(view), view.patents.replace("V", "")
    doubling, bonus = view.rules.doubling, bonus_in(view)
    return list(ranked_plays(words, view.hand, view.pool, alone, doubling, bonus))


def offered_play(view: View) -> Play | None:
    """The target that was dealt for this turn, unless a swap or an overruling has spoilt it."""
    if not view.offer:
        return None
    return next((play for play in target_plays(view) if play.words == (view.offer.word,)), None)


def open_swaps(view: View) -> list[Swap]:
    if "Q" not in view.patents or view.swapped or view.phase != Phase.ACT:
        return []
    pool = view.pool if view.rules.q_swaps_pool else ""
    swaps = [Swap(card) for card in view.hand] + [Swap(card, from_pool=True) for card in pool]
    return list(dict.fromkeys(swaps))


def open_patents(view: View) -> list[str]:
    return buyable(view.laid, view.holdings, view.turn) if view.phase == Phase.BUY else []


def doubts(view: View, lexicon: Lexicon) -> bool:
    """Whether a word on the table is unknown to `lexicon`, overrulings considered."""
    overruled = dict(view.overruled)
    return not all(overruled.get(word.letters, word.letters in lexicon) for word in view.laid)


def moves_within(view: View, lexicon: Lexicon, allowed: list[str]) -> Iterator[Move]:
    """The legal moves whose words are in `lexicon` or in `allowed`."""
    if view.seat is None or view.seat != view.to_move:
        return
    match view.phase:
        case Phase.ACT:
            words = list(dict.fromkeys(spellable(view, lexicon) + allowed))
            yield from every_spell(words, view.hand, view.pool, view.patents)
            yield from open_swaps(view)
            yield from map(Discard, selections(view.hand))
        case Phase.CHALLENGE:
            yield from (Pass(), Challenge())
        case Phase.BUY:
            yield from map(Buy, open_patents(view))
            yield Pass()
        case Phase.REFILL:
            yield from map(Discard, selections(view.hand))
        case Phase.PENALTY:
            yield from map(Discard, dict.fromkeys(view.hand))
