"""Why the expert plays a move, told from the terms that it weighed."""

from math import inf

from tycoonkit.core.rule import Line
from tycoonkit.core.text import Text, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.bots.evaluation import Terms, weighed
from tycoonkit.letters.bots.forecast import Forecast
from tycoonkit.letters.components import without
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Spell, Swap
from tycoonkit.letters.narration import amount, spelled
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View, doubts, open_patents, pay_in

_EDGES = {
    "royalties": (
        rulebook.ROYALTY,
        text("Playing {words} pays less than {other}, but gives fewer royalties."),
    ),
    "patent": (
        rulebook.BUY,
        text("Playing {words} pays less than {other}, but can buy the {letter} patent."),
    ),
    "hand": (
        rulebook.REFILL,
        text("Playing {words} pays less than {other}, but keeps better cards."),
    ),
    "pool": (
        rulebook.WORD_CARDS,
        text("Playing {words} pays less than {other}, but leaves rivals a worse pool."),
    ),
}
CLEARLY = 1.0  # points; a learner is not steered away from the best pay for less


def expert_reason(view: View, move: Move) -> Text:
    forecast = Forecast(view)
    match move:
        case Spell():
            line = trade_off(view, move, margin=-inf)
            return line.sentence if line else best_paid(view, move)
        case Buy(letter):
            return _for_buying(forecast, letter)
        case Swap(card):
            return text("The word does not need {card}, so a new card may help.", card=card)
        case Challenge():
            return text("The dictionary does not have it, so a challenge takes away the pay.")
        case Discard(cards) if view.phase != Phase.ACT:
            return _for_discarding(forecast, cards)
    if view.phase == Phase.CHALLENGE:
        if doubts(view, view.lexicon):
            return text("It is not a word, but its royalties are worth at least its pay.")
        return text("The dictionary has it, so a challenge would fail.")
    if view.phase == Phase.BUY:
        if any(map(forecast.ends_the_game, open_patents(view))):
            return text("Buying nothing keeps the game going, as ending it now would likely lose.")
        return text("The money is worth more than any of these patents.")
    return no_word() if view.phase == Phase.ACT else _for_discarding(forecast, "")


def no_word() -> Text:
    return text("These cards spell no word that the bot would play.")


def play_values(view: View, move: Spell) -> dict[str, Text]:
    pay = pay_in(view, move.laid)
    return {"words": spelled(move.laid), "pay": amount(pay.money, pay.stock)}


def best_paid(view: View, move: Spell) -> Text:
    sentence = text("Playing {words} pays {pay}, and no word that the bot knows pays more.")
    return sentence.fill(**play_values(view, move))


def trade_off(view: View, move: Spell, margin: float = 0.0) -> Line | None:
    """What a play gains most by paying less than the best, if it is `margin` points better."""
    forecast, richest = Forecast(view), next((play.move for play in view.best_plays(1)), move)
    (terms, letter), (other, _) = weighed(forecast, move), weighed(forecast, richest)
    if terms.pay >= other.pay or sum(terms) < sum(other) + margin:
        return None
    edge = max(Terms._fields[1:], key=lambda name: getattr(terms, name) - getattr(other, name))
    rule, sentence = _EDGES["hand" if edge == "patent" and not letter else edge]
    words, others = spelled(move.laid), spelled(richest.laid)
    return Line(rule.id, sentence.fill(words=words, other=others, letter=letter))


def _for_buying(forecast: Forecast, letter: str) -> Text:
    points = round(forecast.earnings(letter))
    if forecast.ends_the_game(letter):
        sentence = text("Buying {letter} starts the last round, with a lead that should hold.")
    elif not forecast.turns:
        sentence = text("Buying {letter} costs no points, and patents break a tie.")
    elif points < 2:
        sentence = text("Buying {letter} will earn little, but a patent keeps its price as points.")
    else:
        sentence = text("Buying {letter} should earn about {points} more points by the end.")
    return sentence.fill(letter=letter, points=points)


def _for_discarding(forecast: Forecast, cards: str) -> Text:
    kept = without(forecast.view.hand, cards)
    if not forecast.turns:
        return text("This is the last turn, so the cards no longer matter.")
    if forecast.view.phase == Phase.PENALTY:
        return text("One card must go, and {card} will be missed least.", card=cards)
    prize = max(kept, key=forecast.prize, default="")
    if forecast.prize(prize) > 1:
        if cards:
            sentence = text("Discarding {cards} keeps {card}, for a chance to buy its patent.")
            return sentence.fill(cards=listed(cards), card=prize)
        return text("Keeping every card keeps {card}, for a chance to buy its patent.", card=prize)
    if not cards:
        return text("These cards promise more than new ones would, so all are kept.")
    sentence = text("Discarding {cards} makes room for cards that promise more.")
    return sentence.fill(cards=listed(cards))
