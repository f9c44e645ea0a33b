"""Why one move is worse than another, told only in facts that are on the table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tycoonkit.core.text import Text, counted, joined, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.bots.evaluation import Terms, weighed
from tycoonkit.letters.bots.forecast import POWERS, Forecast
from tycoonkit.letters.components import COPIES, PRICES, VOWELS, without
from tycoonkit.letters.engine import buyable, paid
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Spell, Swap
from tycoonkit.letters.narration import DOUBLED_BY, amount, spelled
from tycoonkit.letters.scoring import royalties
from tycoonkit.letters.state import Phase
from tycoonkit.letters.teaching.values import (
    Values,
    ends_the_game,
    non_words,
    odd_letters,
    words_on_table,
)
from tycoonkit.letters.view import View, bonus_in, pay_in, unseen_cards
from tycoonkit.letters.word import HAND, POOL

_WORTH_SAYING = 1.0  # points
_AWKWARD = "BFJKVWXZ"
_NO_DISCARD = "no discard"
_MANY_CARDS = 3
_POWERS = {
    "B": text("doubles a word that begins and ends with a vowel"),
    "J": text("doubles a word that is at least half vowels"),
    "K": text("doubles a word with exactly one vowel"),
    "Q": text("lets you swap a card in every turn"),
    "V": text("lets you spell two words in a turn"),
    "X": text("lets you use a card twice"),
    "Z": text("lets you add an S to a word"),
}


class Explanation(NamedTuple):
    """The fault does not give the better move away, so it can be shown during a second try.

    theme: as in `Judge`. It is the letter of a power that was missed, or `_NO_DISCARD`.
    """

    fault: Text
    remedy: Text
    theme: str = ""


class _Edge(NamedTuple):
    """One way in which a word is better than another, and a guess at the points that is worth."""

    points: float
    fault: Text
    merit: Text
    power: str = ""  # that it wins, or keeps from a rival


def explain(view: View, values: Values, played: Move, best: Move) -> Explanation:
    if isinstance(best, Swap):
        return _missed_swap(view, values, played, best)
    if view.phase == Phase.ACT:
        return _action(view, played, best)
    if view.phase == Phase.BUY:
        return _purchase(view, played, best)
    if isinstance(played, Discard) and isinstance(best, Discard):
        return _discard(view, played, best)
    return _challenge(view, best)


def laying(move: Spell) -> Text:
    """The words, and the pool's cards, which tell two ways to lay them apart."""
    if not (cards := _taken(move, POOL)):
        return spelled(move.laid)
    return text("{words} ({cards} from the pool)", words=spelled(move.laid), cards=listed(cards))


def _action(view: View, played: Move, best: Move) -> Explanation:
    if isinstance(played, Swap):
        return Explanation(text("{card} was worth keeping.", card=played.card), _gain(view, best))
    if isinstance(played, Spell) and (wrong := non_words(view, played.words)):
        fault = text("{word} does not count, so one challenge takes away all the pay.")
        return Explanation(fault.fill(word=wrong[0]), _gain(view, best))
    if isinstance(played, Spell) and isinstance(best, Spell):
        return _word(view, played, best)
    if isinstance(played, Spell):
        fault = text("{words} gains less than it gives away in cards and royalties.")
        return Explanation(fault.fill(words=spelled(played.laid)), _gain(view, best))
    if isinstance(played, Discard) and isinstance(best, Discard):
        return _discard(view, played, best)
    return Explanation(text("A turn without a word earns nothing."), _gain(view, best))


def _missed_swap(view: View, values: Values, played: Move, best: Swap) -> Explanation:
    remedy = text("Swapping {card} first is a free chance of a better word.", card=best.card)
    if isinstance(played, Swap):
        return Explanation(text("{card} was worth keeping.", card=played.card), remedy)
    value, plain = next(pair for pair in values.ranked if not isinstance(pair[1], Swap))
    if value - values.of(played) < _WORTH_SAYING:
        return Explanation(text("The Q patent went unused."), remedy)
    worse = _action(view, played, plain)
    return worse._replace(remedy=joined(worse.remedy, remedy))


def _gain(view: View, best: Move) -> Text:
    """What the best move has over playing no word."""
    if not isinstance(best, Spell):
        return text("It was better to play no word, and choose the cards for the next turn.")
    merits = [_pays(view, best)]
    terms, letter = weighed(Forecast(view), best)
    if letter and terms.patent >= _WORTH_SAYING:
        merits.append(_buys(letter))
    return text("Playing {words} {does}.", words=spelled(best.laid), does=_clauses(merits))


def _word(view: View, played: Spell, best: Spell) -> Explanation:
    """The largest difference between the two, and the next if that also matters."""
    edges = sorted(_edges(view, played, best), key=lambda edge: -edge.points)
    told = edges[:1] + [edge for edge in edges[1:2] if edge.points >= _WORTH_SAYING]
    given_up = _total_pay(view, played) - _total_pay(view, best)
    if sum(edge.points for edge in told) <= max(0, given_up):
        told = [_Edge(0, _rest(view, played), _rest(view, best))]
    fault = text("It {does}.", does=_clauses([edge.fault for edge in told]))
    if any(word in view.targets for word in played.words):
        fault = joined(text("A target word is good practice, whatever it pays."), fault)
    words = laying(best) if set(best.words) == set(played.words) else spelled(best.laid)
    merits = _clauses([edge.merit for edge in told])
    if given_up > 0:
        remedy = text("Playing {words} pays less, but {does}.", words=words, does=merits)
    else:
        remedy = text("Playing {words} {does}.", words=words, does=merits)
    return Explanation(fault, remedy, next((it.power for it in told if it.power), ""))


def _edges(view: View, played: Spell, best: Spell) -> Iterator[_Edge]:
    forecast = Forecast(view)
    (ours, _), (theirs, letter) = weighed(forecast, played), weighed(forecast, best)
    gain = Terms(*(better - worse for better, worse in zip(theirs, ours, strict=True)))
    if gain.pay > 0:
        pay = pay_in(view, played.laid)
        fault = text("pays only {pay}", pay=amount(pay.money, pay.stock))
        yield _Edge(gain.pay, fault, _pays(view, best))
    owed, fewer = (len(royalties(it.laid, forecast.rival_patents)) for it in (played, best))
    if owed > fewer:
        yield _Edge((owed - fewer) / len(forecast.rivals), _owes(owed), _owes(fewer))
    left, rest = (without(view.pool, _taken(it, POOL)) for it in (played, best))
    gifts = _powers_for_sale(forecast, without(left, rest))[:1]
    for card in gifts:
        fault = text("leaves {card} in the pool, where a rival can get its patent", card=card)
        merit = _buys(card) if card == letter else text("takes that {card}", card=card)
        yield _Edge(forecast.earnings(card), fault, merit, card)
    offers = _offers(view, played)
    if letter and letter not in offers + gifts and gain.patent > 0:
        fault = (
            text("misses a better patent") if offers else text("reaches no patent that you can buy")
        )
        yield _Edge(gain.patent, fault, _buys(letter), _power(letter))
    kept, spared = (without(view.hand, _taken(it, HAND)) for it in (played, best))
    if gain.hand > 0 and (lost := sorted(set(spared) - set(kept))):
        fault = text("spends {cards}, which a later word could use", cards=listed(lost))
        yield _Edge(gain.hand, fault, _leaves(spared))
    if gain.pool > 0 and not gifts and (awkward := _awkward(forecast, without(rest, left))):
        merit = text("leaves the awkward {cards} in the pool for the next player")
        fault = text("leaves the next player an easier pool")
        yield _Edge(gain.pool, fault, merit.fill(cards=listed(awkward)))


def _pays(view: View, move: Spell) -> Text:
    pay = pay_in(view, move.laid)
    total = amount(pay.money, pay.stock)
    if doublers := [DOUBLED_BY[line.rule] for line in pay.lines if line.rule in DOUBLED_BY]:
        doubled = text("pays {pay} (doubled by {doublers})", pay=total)
        return doubled.fill(doublers=listed(dict.fromkeys(doublers)))
    if any(line.rule == rulebook.TARGET_BONUS.id for line in pay.lines):
        return text("pays {pay} (with the bonus for a target word)", pay=total)
    return text("pays {pay}", pay=total)


def _owes(money: int) -> Text:
    if not money:
        return text("hands over no royalties")
    return text("hands over ${money} in royalties", money=money)


def _buys(letter: str) -> Text:
    return text("lets you buy the {letter} patent, which {use}", letter=letter, use=_use(letter))


def _leaves(cards: str) -> Text:
    if not cards:
        return text("brings a whole new hand")
    return text("leaves you {cards}", cards=listed(cards))


def _rest(view: View, move: Spell) -> Text:
    hand = _leaves(without(view.hand, _taken(move, HAND)))
    if pool := without(view.pool, _taken(move, POOL)):
        return _clauses([hand, text("leaves the next player {cards}", cards=listed(pool))])
    return _clauses([hand, text("gives the next player a whole new pool")])


def _clauses(clauses: list[Text]) -> Text:
    first, *second = clauses
    return text("{first}, and {second}", first=first, second=second[0]) if second else first


def _purchase(view: View, played: Move, best: Move) -> Explanation:
    forecast = Forecast(view)
    lead = forecast.me.score - max(rival.score for rival in forecast.rivals)
    ending = text("Buying {letter} starts the last round, {standing}.", standing=_standing(lead))
    ended, should_end = ends_the_game(view, played), ends_the_game(view, best)
    if not isinstance(best, Buy):
        remedy = text("It was better to keep the ${money}.", money=forecast.me.money)
    elif should_end and not ended:
        fault = text("It lets the game go on, when ending it was better.")
        return Explanation(fault, ending.fill(letter=best.letter))
    else:
        remedy = text("The {letter} patent {use}, and its ${price} still count as points.")
        remedy = remedy.fill(letter=best.letter, price=PRICES[best.letter], use=_use(best.letter))
    theme = _power(best.letter) if isinstance(best, Buy) else ""
    if not isinstance(played, Buy):
        return Explanation(text("Money that you keep earns nothing."), remedy, theme)
    earned = forecast.earnings(played.letter)
    if ended and not should_end:
        fault = ending
    elif isinstance(best, Buy) and forecast.earnings(best.letter) > earned:
        fault = text("The {letter} patent only {use}.", use=_use(played.letter))
    elif lead < 0 and 2 * forecast.me.patent_value >= view.goal:
        fault = text("Buying {letter} brings the end nearer, {standing}.", standing=_standing(lead))
    elif isinstance(best, Buy) and PRICES[best.letter] >= PRICES[played.letter]:
        fault = text("Another patent on offer does more for you than {letter}.")
    else:
        fault = text("Buying {letter} takes ${price} that a later patent may need.")
    return Explanation(fault.fill(letter=played.letter, price=PRICES[played.letter]), remedy, theme)


def _standing(lead: int) -> Text:
    if lead > 0:
        return counted("while you lead by {n} point", "while you lead by {n} points", lead)
    if lead < 0:
        return counted("while you are {n} point behind", "while you are {n} points behind", -lead)
    return text("while the scores are level")


def _use(letter: str) -> Text:
    royalty = text("earns $1 for each {letter} that a rival plays (the deck has {copies})")
    return _POWERS.get(letter) or royalty.fill(letter=letter, copies=COPIES[letter])


def _discard(view: View, played: Discard, best: Discard) -> Explanation:
    kept, better = without(view.hand, played.cards), without(view.hand, best.cards)
    if not best.cards:
        remedy = text("It was better to keep every card.")
    elif better:
        remedy = text("It was better to keep only {cards}.", cards=listed(better))
    else:
        remedy = text("It was better to draw a whole new hand.")
    fault = next(_hand_faults(Forecast(view), kept, better))
    return Explanation(fault, remedy, "" if played.cards else _NO_DISCARD)


def _hand_faults(forecast: Forecast, kept: str, better: str) -> Iterator[Text]:
    """What is wrong with keeping these cards in place of the better ones, the gravest first."""
    spare, lost = without(kept, better), without(better, kept)
    for card in _powers_for_sale(forecast, lost):
        if card not in kept:
            yield text("It throws away {card}, whose patent {use}.", card=card, use=_use(card))
    vowels, wanted = _vowels(kept), _vowels(better)
    if vowels > max(wanted, 3):
        yield text("It keeps {n} vowels, which leaves little room for consonants.", n=vowels)
    if len(kept) - vowels > max(len(better) - wanted, 4):
        yield text(
            "It keeps {n} consonants, which leaves little room for vowels.", n=len(kept) - vowels
        )
    if lost and wanted > vowels and "J" in forecast.me.patents:
        yield text("It throws away vowels, which your J patent needs.")
    to_draw = _powers_for_sale(forecast, unseen_cards(forecast.view))
    if to_draw and len(kept) - len(better) >= _MANY_CARDS:
        fault = text("It draws too few cards, when a new one may bring a power, such as {card}.")
        yield fault.fill(card=to_draw[0])
    for card in spare:
        if kept.count(card) > 1:
            yield text(
                "It keeps {n} of the letter {card}, which narrows your choice of words.",
                n=kept.count(card),
                card=card,
            )
    if awkward := [card for card in spare if card in _AWKWARD and card not in better]:
        yield text("It keeps {cards}, which few long words use.", cards=listed(awkward))
    if owned := [card for card in spare if card in forecast.rival_patents]:
        yield text("It keeps {cards}, on which a rival earns royalties.", cards=listed(owned))
    if lost:
        yield text("It throws away {cards}, which your next word could use.", cards=listed(lost))
    yield text("It keeps {cards}, when a new card promises more.", cards=listed(spare))


def _challenge(view: View, best: Move) -> Explanation:
    words, pay = words_on_table(view), pay_in(view, view.laid)
    if not (wrong := non_words(view, words)):
        fault = text("A challenge fails against a word that counts, such as {word}.", word=words[0])
        return Explanation(
            fault, text("A failed challenge gives the speller $1, from you if you have it.")
        )
    if odd := odd_letters(view, wrong[0]):
        fault = text("No word in the dictionary has the letters {letters} in a row.", letters=odd)
    else:
        fault = text("{word} does not count.", word=wrong[0])
    if isinstance(best, Challenge):
        remedy = text("A challenge takes away its pay of {pay}.")
        return Explanation(fault, remedy.fill(pay=amount(pay.money, pay.stock)))
    fault = text("A word that falls pays no royalties.")
    remedy = text("This one pays the speller {pay}, but also pays you ${money}.")
    own = len(royalties(view.laid, view.patents))
    return Explanation(fault, remedy.fill(pay=amount(pay.money, pay.stock), money=own))


def _offers(view: View, move: Spell) -> list[str]:
    holdings = paid(move.laid, view.holdings, view.turn, view.rules, bonus_in(view))
    return buyable(move.laid, holdings, view.turn)


def _powers_for_sale(forecast: Forecast, cards: str) -> list[str]:
    """The most valuable first. None, once there is no turn left to use one."""
    powers = [card for card in POWERS if card in cards and forecast.prize(card)]
    return sorted(powers, key=forecast.prize, reverse=True)


def _power(letter: str) -> str:
    return letter if letter in POWERS else ""


def _awkward(forecast: Forecast, cards: str) -> list[str]:
    """Those that few long words use, and that bring no power."""
    return [card for card in cards if card in _AWKWARD and not forecast.prize(card)]


def _total_pay(view: View, move: Spell) -> int:
    pay = pay_in(view, move.laid)
    return pay.money + pay.stock


def _taken(move: Spell, source: str) -> str:
    return "".join(word.taken_from(source) for word in move.laid)


def _vowels(cards: str) -> int:
    return sum(card in VOWELS for card in cards)
