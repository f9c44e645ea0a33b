"""The house rule that deals target words: an exchange of cards as a turn begins.

Saves replay this, so the choice of word and of cards can never change.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from tycoonkit.core.chance import Chance
from tycoonkit.letters.components import COPIES, in_order, without
from tycoonkit.letters.moves import Move, Spell
from tycoonkit.letters.state import Meeting, Offer, Phase, State

# These keep a turn quick and a state small, however long the list or the game.
_MOST_CANDIDATES = 500
_MOST_MEETINGS = 200
_SHUFFLES_A_TURN = 4
_SCARCE = 4  # copies of a letter, at most
_FEWEST_IN_A_UNIT = 6  # words; for fewer, no rival has to give up a card


def steer(before: State, move: Move, after: State, words: Sequence[str]) -> State:
    """`after`, with the move's target words noted, and with a target dealt if a turn has begun."""
    if isinstance(move, Spell):
        played = [Meeting(word, seat=None) for word in move.words if word in words]
        after = after._replace(met=(*after.met, *played))
    if after.phase == Phase.ACT and after.turn != before.turn:
        return deal_target(after, words)
    return after


def deal_target(state: State, words: Sequence[str]) -> State:
    """Let the seat to move spell one of `words`, unless they are few and rivals block each."""
    # Counting down keeps these shuffles apart from the deck's own, which count up from 0.
    turn_number = state.round * len(state.hands) + state.turn
    chance = Chance(state.chance.seed, -_SHUFFLES_A_TURN * turn_number)
    stride = 1 + len(words) // _MOST_CANDIDATES
    candidates, chance = chance.shuffle(words[(chance.seed + turn_number) % stride :: stride])
    word = _least_met(state, candidates)
    if word is None:
        return state._replace(offer=None)
    met = (*state.met, Meeting(word, state.turn))[-_MOST_MEETINGS:]
    return _exchange(state, word, chance)._replace(met=met)


def _least_met(state: State, candidates: Sequence[str]) -> str | None:
    """The word that this seat has met least, then the table. Among those, one already in hand."""
    here = Counter(word for word, seat in state.met if seat in (None, state.turn))
    anywhere = Counter(word for word, _ in state.met)
    forbidden = {word for word, allowed in state.overruled if not allowed}
    free = Counter(state.deck + state.discards)
    missing = {word: _missing(state, word) for word in candidates if word not in forbidden}
    held = {word: Counter(cards) - free for word, cards in missing.items()}
    rivals_cards = {
        it for seat, hand in enumerate(state.hands) if seat != state.turn for it in hand
    }
    for letters in _letters_to_give_up(candidates):
        if words := [word for word in held if set(held[word]) <= letters & rivals_cards]:
            return min(
                words, key=lambda it: (here[it], anywhere[it], bool(held[it]), bool(missing[it]))
            )
    return None


def _letters_to_give_up(words: Sequence[str]) -> list[set[str]]:
    """What rivals may have to give up, and then what if that leaves no word."""
    if len(words) < _FEWEST_IN_A_UNIT:
        return [set()]
    return [_shared_letters(words), set(COPIES)]


def _shared_letters(words: Sequence[str]) -> set[str]:
    """The scarce letters of two thirds of the words or more: C and K in a unit on "ck".

    Whoever kept such a card would keep the whole unit from the others, so they must give it up.
    """
    uses = Counter(letter for word in words for letter in set(word))
    return {it for it in uses if COPIES[it] <= _SCARCE and 3 * uses[it] >= 2 * len(words)}


def _missing(state: State, word: str) -> str:
    """The cards that the seat to move lacks for this word."""
    hand = state.hands[state.turn]
    if missing := without(word, hand + state.pool):
        return missing
    return "" if set(word) & set(hand) else word[0]  # the pool alone may not spell a word


def _exchange(state: State, word: str, chance: Chance) -> State:
    """Trade spare cards for the missing ones. The pool is shared, so the hand's go first."""
    hand, pool = state.hands[state.turn], state.pool
    shuffled, chance = chance.shuffle(_missing(state, word))
    if not (missing := "".join(shuffled)):
        return state._replace(offer=Offer(word))
    spare, chance = chance.shuffle(without(hand, without(word, pool)))
    to_hand, to_pool = missing[: len(spare)], missing[len(spare) :]
    from_hand, from_pool = "".join(spare[: len(to_hand)]), without(pool, word)[: len(to_pool)]
    # The discards are public, so picking one out would show a card of the hand to the rivals.
    from_rivals = without(missing, state.deck + state.discards)
    needs_discards = without(missing, state.deck) != from_rivals
    source = state.deck + state.discards if needs_discards else state.deck
    deck, _ = chance.shuffle(without(source, missing) + from_hand + from_pool)
    hands = list(state.hands)
    hands[state.turn] = in_order(without(hand, from_hand) + to_hand)
    rivals = [(state.turn - step) % len(hands) for step in range(1, len(hands))]
    for card in from_rivals:
        holder = next(rival for rival in rivals if card in hands[rival])
        hands[holder] = in_order(without(hands[holder], card) + deck.pop())
    offer = Offer(
        word, in_order(to_hand), len(to_hand), in_order(to_pool), needs_discards, bool(from_rivals)
    )
    return state._replace(
        hands=tuple(hands),
        pool=in_order(without(pool, from_pool) + to_pool),
        deck="".join(deck),
        discards="" if needs_discards else state.discards,
        offer=offer,
    )
