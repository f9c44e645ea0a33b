"""Letter Tycoon as small actions and numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, partial

from tycoonkit.envs.encoder import Route, counts, padded, seats_from
from tycoonkit.letters.components import ALPHABET, LONGEST_WORD, SHORTEST_WORD, without
from tycoonkit.letters.moves import Discard, Move, Spell
from tycoonkit.letters.rack import ByNeed, Laying, Rack, selections
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View, open_swaps, spellable
from tycoonkit.letters.word import ADDED, COPY, HAND, POOL, Word

_SOURCES = {HAND: "hand", POOL: "pool", COPY: "copy", ADDED: "add"}
_BY_LETTER = ("hand {}", "pool {}", "copy {}", "discard {}", "buy {}", "swap {}", "swap ({})")


class LettersEncoder:
    actions: tuple[str, ...] = (
        *(action.format(letter) for action in _BY_LETTER for letter in ALPHABET),
        *("add S", "next word", "spell", "draw", "bluff", "challenge", "pass"),
    )

    def __init__(self, opening: View) -> None:
        """Every game has the same actions."""

    def routes(self, view: View) -> Iterator[Route]:
        if view.phase != Phase.ACT:
            yield from map(_route, view.legal_moves())
            return
        yield from _spellings(view)
        yield from map(_route, open_swaps(view))
        yield from map(_route, map(Discard, selections(view.hand)))
        if view.rules.judge == "challenge" and len(view.hand + view.pool) >= SHORTEST_WORD:
            yield Route(("bluff",), partial(_bluffs, view, Word("", "")))

    def features(self, view: View) -> dict[str, Sequence[float]]:
        seats = seats_from(view.seat or 0, len(view.holdings))
        holdings = [view.holdings[seat] for seat in seats]
        laid: list[float] = []
        for word in view.laid:
            cards = zip(word.letters, word.sources, strict=True)
            codes = [(ALPHABET.index(it) + 1, [*_SOURCES].index(by) + 1) for it, by in cards]
            laid += padded([code for pair in codes for code in pair], 2 * LONGEST_WORD)
        return {
            "hand": counts(view.hand, ALPHABET),
            "pool": counts(view.pool, ALPHABET),
            "discards": counts(view.discards, ALPHABET),
            "laid": padded(laid, 4 * LONGEST_WORD),
            "money": [each.money for each in holdings],
            "stock": [each.stock for each in holdings],
            "patents": [owned for each in holdings for owned in counts(each.patents, ALPHABET)],
            "hand_sizes": [view.hand_sizes[seat] for seat in seats],
            "to_move": counts([view.to_move], seats),
            "turn": counts([view.turn], seats),
            "first": counts([view.first], seats),
            "phase": counts([view.phase], Phase),
            "swapped": [view.swapped],
            "deck_size": [view.deck_size],
            "round": [view.round],
            "last_round": [view.last_round],
        }


def _route(move: Move) -> Route:
    if isinstance(move, Discard):
        return Route((*(f"discard {card}" for card in move.cards), "draw"), move)
    return Route((str(move),), move)


def _cards(word: Word) -> list[str]:
    cards = zip(word.letters, word.sources, strict=True)
    return [f"{_SOURCES[source]} {letter}" for letter, source in cards]


def _spellings(view: View) -> Iterator[Route]:
    """Second words are listed only once a first is chosen: there are far too many pairs."""
    rack = Rack(view.hand, view.pool, view.patents)
    words = [it for it in spellable(view, view.lexicon) if SHORTEST_WORD <= len(it) <= LONGEST_WORD]
    layings = rack.by_need(words)

    @cache
    def leaves_a_word(need: int) -> bool:
        return "V" in view.patents and any(rack.pairs({need: layings[need]}, layings))

    for need, group in layings.items():
        for laying in group:
            word = laying.word()
            cards = _cards(word)
            yield Route((*cards, "spell"), Spell((word,)))
            if leaves_a_word(need):
                yield Route((*cards, "next word"), partial(_second_words, rack, laying, layings))


def _second_words(rack: Rack, first: Laying, layings: ByNeed) -> Iterator[Route]:
    for _, second in rack.pairs({first.need: [first]}, layings):
        word = second.word()
        yield Route((*_cards(word), "spell"), Spell((first.word(), word)))


def _bluffs(view: View, word: Word) -> Iterator[Route]:
    """Any card can come next, whether or not it leads to a word."""
    if len(word.letters) >= SHORTEST_WORD and HAND in word.sources:
        yield Route(("spell",), Spell((word,)))
    for source, cards in ((HAND, view.hand), (POOL, view.pool)):
        for card in dict.fromkeys(without(cards, word.taken_from(source))):
            longer = Word(word.letters + card, word.sources + source)
            yield Route((_cards(longer)[-1],), partial(_bluffs, view, longer))
