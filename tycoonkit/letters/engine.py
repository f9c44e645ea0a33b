"""The course of a turn: a pure step from one state to the next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import excerpt, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import (
    GOALS,
    HAND_SIZE,
    POOL_SIZE,
    PRICES,
    in_order,
    without,
)
from tycoonkit.letters.deck import exchange
from tycoonkit.letters.dictionary import Dictionary
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Overrule, Pass, Spell, Swap
from tycoonkit.letters.options import Rules
from tycoonkit.letters.overrulings import Overrulings
from tycoonkit.letters.scoring import Bonus, pay_for, royalties
from tycoonkit.letters.spelling import check_shape, lay
from tycoonkit.letters.state import Holdings, Phase, State
from tycoonkit.letters.word import HAND, POOL, Word

T = TypeVar("T")


def step(
    state: State, move: Move, rules: Rules, dictionary: Dictionary, bonus: Bonus
) -> tuple[Move, State]:
    """The move with its cards settled, and the state after it."""
    match state.phase, move:
        case Phase.ACT, Spell(words):
            laid = lay(words, state.hands[state.turn], state.pool, _patents(state))
            return Spell(laid), _spell(state, laid, rules, dictionary, bonus)
        case Phase.ACT | Phase.REFILL, Discard(cards):
            return move, _end_turn(_redraw(state, cards), rules)
        case Phase.ACT | Phase.REFILL, Pass():
            return step(state, Discard(), rules, dictionary, bonus)
        case Phase.BUY, Buy(letter):
            return move, _clear_table(_buy(state, letter), rules)
        case Phase.BUY, Pass():
            return move, _clear_table(state, rules)
        case Phase.ACT, Swap():
            return move, _swap(state, move, rules)
        case Phase.CHALLENGE, Pass():
            return move, _ask_next_rival(state, rules, bonus)
        case Phase.CHALLENGE, Challenge():
            return move, _challenge(state, rules, dictionary, bonus)
        case Phase.PENALTY, Discard(cards) if len(cards) == 1:
            return move, _end_turn(_redraw(state, cards), rules)
        case phase, Overrule() if phase != Phase.OVER:
            return move, _overrule(state, move)
    raise _out_of_place(state, move, rules)


def buyable(laid: Sequence[Word], holdings: Sequence[Holdings], seat: int) -> list[str]:
    """The patents that `seat` can buy after laying these words."""
    owned = "".join([player.patents for player in holdings])
    cards = set("".join([word.cards for word in laid]))
    money = holdings[seat].money
    return sorted([card for card in cards if card not in owned and PRICES[card] <= money])


def paid(
    laid: Sequence[Word], holdings: Sequence[Holdings], seat: int, rules: Rules, bonus: Bonus
) -> tuple[Holdings, ...]:
    """Everyone's holdings once `seat` has the pay for these words, and rivals their royalties."""
    pay = pay_for(laid, holdings[seat].patents, rules.doubling, bonus)
    return tuple(
        Holdings(money + pay.money, stock + pay.stock, patents)
        if each == seat
        else Holdings(money + len(royalties(laid, patents)), stock, patents)
        for each, (money, stock, patents) in enumerate(holdings)
    )


def _spell(
    state: State, laid: tuple[Word, ...], rules: Rules, dictionary: Dictionary, bonus: Bonus
) -> State:
    if rules.judge == "referee":
        for word in laid:
            if not dictionary.accepts(word.letters, state):
                raise dictionary.refusal(word.letters, state)
    hand = without(state.hands[state.turn], _taken(laid, HAND))
    state = state._replace(
        hands=_put(state.hands, state.turn, hand),
        pool=without(state.pool, _taken(laid, POOL)),
        laid=laid,
    )
    if rules.judge == "referee":
        return _pay_out(state, rules, bonus)
    return _ask_next_rival(state, rules, bonus)


def _ask_next_rival(state: State, rules: Rules, bonus: Bonus) -> State:
    assert state.to_move is not None
    rival = (state.to_move + 1) % len(state.hands)
    if rival == state.turn:
        return _pay_out(state, rules, bonus)
    return state._replace(phase=Phase.CHALLENGE, to_move=rival)


def _challenge(state: State, rules: Rules, dictionary: Dictionary, bonus: Bonus) -> State:
    assert state.to_move is not None
    if all(dictionary.accepts(word.letters, state) for word in state.laid):
        fine = min(1, state.holdings[state.to_move].money)
        holdings = _credit(_credit(state.holdings, state.to_move, -fine), state.turn, 1)
        return _pay_out(state._replace(holdings=holdings), rules, bonus)
    hand = in_order(state.hands[state.turn] + _taken(state.laid, HAND))
    return state._replace(
        hands=_put(state.hands, state.turn, hand),
        pool=in_order(state.pool + _taken(state.laid, POOL)),
        laid=(),
        phase=Phase.PENALTY,
        to_move=state.turn,
    )


def _pay_out(state: State, rules: Rules, bonus: Bonus) -> State:
    holdings = paid(state.laid, state.holdings, state.turn, rules, bonus)
    state = state._replace(holdings=holdings, phase=Phase.BUY, to_move=state.turn)
    return state if buyable(state.laid, holdings, state.turn) else _clear_table(state, rules)


def _buy(state: State, letter: str) -> State:
    if letter not in buyable(state.laid, state.holdings, state.turn):
        raise _cannot_buy(state, letter)
    money, stock, patents = state.holdings[state.turn]
    buyer = Holdings(money - PRICES[letter], stock, in_order(patents + letter))
    return state._replace(
        holdings=_put(state.holdings, state.turn, buyer),
        last_round=state.last_round or buyer.patent_value >= GOALS[len(state.hands)],
    )


def _clear_table(state: State, rules: Rules) -> State:
    used = _taken(state.laid, HAND + POOL)
    drawn, deck, discards, chance = exchange(state, used, POOL_SIZE - len(state.pool))
    state = state._replace(
        pool=in_order(state.pool + drawn),
        deck=deck,
        discards=discards,
        chance=chance,
        laid=(),
        phase=Phase.REFILL,
    )
    return state if state.hands[state.turn] else _end_turn(_redraw(state, ""), rules)


def _redraw(state: State, cards: str) -> State:
    hand = state.hands[state.turn]
    if missing := without(cards, hand):
        rule = {Phase.REFILL: rulebook.REFILL, Phase.PENALTY: rulebook.WORD_FALLS}
        raise IllegalMove(
            rule.get(state.phase, rulebook.DISCARD),
            text("Your hand has no {letters} to discard.", letters=listed(sorted(set(missing)))),
            at=tuple(missing),
        )
    kept = without(hand, cards)
    drawn, deck, discards, chance = exchange(state, cards, HAND_SIZE - len(kept))
    hands = _put(state.hands, state.turn, in_order(kept + drawn))
    return state._replace(hands=hands, deck=deck, discards=discards, chance=chance)


def _swap(state: State, move: Swap, rules: Rules) -> State:
    cards = state.pool if move.from_pool else state.hands[state.turn]
    if "Q" not in _patents(state):
        sentence = text("Swapping a card needs the Q patent.")
    elif state.swapped:
        sentence = text("The Q patent swaps only one card a turn.")
    elif move.from_pool and not rules.q_swaps_pool:
        sentence = text("The Q patent swaps a hand card, not a pool card.")
    elif move.card not in tuple(cards):
        sentence = text("There is no {letter} there to swap.", letter=excerpt(move.card))
    elif not move.from_pool:
        return _redraw(state, move.card)._replace(swapped=True)
    else:
        drawn, deck, discards, chance = exchange(state, move.card, 1)
        pool = in_order(without(cards, move.card) + drawn)
        return state._replace(pool=pool, deck=deck, discards=discards, chance=chance, swapped=True)
    raise IllegalMove(rulebook.POWER_Q, sentence)


def _overrule(state: State, move: Overrule) -> State:
    check_shape([Word.plain(move.word)], "")
    earlier = state.overruled
    if not isinstance(earlier, Overrulings):
        earlier = Overrulings(list(earlier))
    return state._replace(overruled=earlier.followed_by((move.word, move.allowed)))


def _end_turn(state: State, rules: Rules) -> State:
    seat = (state.turn + 1) % len(state.hands)
    new_round = seat == state.first
    if new_round and (state.last_round or state.round >= rules.round_limit):
        return state._replace(phase=Phase.OVER, to_move=None, swapped=False)
    number = state.round + 1 if new_round else state.round
    return state._replace(phase=Phase.ACT, turn=seat, to_move=seat, round=number, swapped=False)


def _cannot_buy(state: State, letter: str) -> IllegalMove:
    if letter not in tuple(_taken(state.laid, HAND + POOL)):
        if letter == "S" and any(word.letters.endswith("S") for word in state.laid):
            return IllegalMove(
                rulebook.POWER_Z, text("An S added by the Z patent does not let you buy S.")
            )
        sentence = text("You can buy only a patent for a card in your word, and {letter} is not.")
    elif any(letter in player.patents for player in state.holdings):
        sentence = text("The {letter} patent is already owned.")
    else:
        sentence = text(
            "The {letter} patent costs ${price}, and you have ${money}.",
            price=PRICES[letter],
            money=state.holdings[state.turn].money,
        )
    return IllegalMove(rulebook.BUY, sentence.fill(letter=excerpt(letter)), at=(letter,))


def _out_of_place(state: State, move: Move, rules: Rules) -> IllegalMove:
    match state.phase, move:
        case Phase.OVER, _:
            rule = rulebook.GOAL if state.last_round else rulebook.STALEMATE
            sentence = text("The game is over.")
        case _, Challenge() if rules.judge == "referee":
            rule = rulebook.CHALLENGE_WHO
            sentence = text("The referee checks every word, so this game has no challenges.")
        case Phase.CHALLENGE, _:
            rule, sentence = rulebook.CHALLENGE_WHO, text("Challenge the word, or let it stand.")
        case _, Challenge():
            rule, sentence = rulebook.CHALLENGE_WHO, text("There is no word to challenge now.")
        case Phase.PENALTY, _:
            rule, sentence = rulebook.WORD_FALLS, text("Your word fell: discard exactly one card.")
        case _, Swap():
            rule, sentence = rulebook.POWER_Q, text("A card can be swapped only before you act.")
        case _, Buy():
            rule = rulebook.BUY
            sentence = text("You can buy one patent, straight after your word, if you can pay.")
        case Phase.BUY, _:
            rule, sentence = rulebook.BUY, text("First buy a patent, or pass.")
        case _:
            rule = rulebook.REFILL
            sentence = text("You have had your word. Discard any cards, or pass, to end the turn.")
    return IllegalMove(rule, sentence)


def _patents(state: State) -> str:
    return state.holdings[state.turn].patents


def _taken(laid: Sequence[Word], sources: str) -> str:
    return "".join([word.taken_from(sources) for word in laid])


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _credit(holdings: tuple[Holdings, ...], seat: int, money: int) -> tuple[Holdings, ...]:
    return _put(holdings, seat, holdings[seat]._replace(money=holdings[seat].money + money))
