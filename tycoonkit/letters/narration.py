"""The game in words. Everything said here is public."""

from collections.abc import Iterator, Sequence

from tycoonkit.core.chance import Chance
from tycoonkit.core.rule import Line, Rule
from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import GOALS, PRICES
from tycoonkit.letters.deck import draw_for_first, nearest_z
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Overrule, Pass, Spell, Swap
from tycoonkit.letters.options import Rules
from tycoonkit.letters.scoring import Bonus, pay_for, royalties
from tycoonkit.letters.state import Phase, State
from tycoonkit.letters.targets import DealList
from tycoonkit.letters.view import View
from tycoonkit.letters.word import ADDED, COPY, Word

_MOST_NAMED = 30  # words in one line of the log


def amount(money: int, stock: int) -> Text:
    if stock:
        return text("${money} and {stock} stock", money=money, stock=stock)
    return text("${money}", money=money)


def spelled(laid: Sequence[Word]) -> Text:
    return listed(word.letters for word in laid)


class Narrator:
    """Tells the set-up and each move, naming the players."""

    def __init__(self, names: Sequence[str], rules: Rules, bonus: Bonus) -> None:
        self._names, self._rules, self._bonus = names, rules, bonus

    def opening(self, seed: int) -> Iterator[Line]:
        draws, _ = draw_for_first(len(self._names), Chance(seed))
        for draw in draws:
            cards = listed(
                text("{name} draws {card}", name=self._names[seat], card=card)
                for seat, card in draw.items()
            )
            if draw is draws[-1]:
                sentence = text("{draws}. {name} is nearest Z, and starts.", draws=cards)
                yield self._line(rulebook.FIRST_PLAYER, sentence, nearest_z(draw))
            else:
                yield Line(rulebook.FIRST_PLAYER.id, text("{draws}: a tie.", draws=cards))

    def first_turn(self, state: State, listed_words: DealList) -> Iterator[Line]:
        if never := listed_words.never:
            sentence = counted(
                "{n} target word can never be dealt: {words}.",
                "{n} target words can never be dealt: {words}.",
                len(never),
            )
            more = "…" if len(never) > _MOST_NAMED else ""
            named = ", ".join(never[:_MOST_NAMED]) + more
            yield Line(rulebook.DEAL_TARGETS.id, sentence.fill(words=named))
        yield from self._exchange(state)

    def _exchange(self, state: State) -> Iterator[Line]:
        offer, rule = state.offer, rulebook.DEAL_TARGETS
        if not offer:
            return
        if offer.reshuffled:
            yield Line(rule.id, text("The discards are shuffled back into the deck."))
        if offer.from_rival:
            sentence = text("A rival gives up a card that the target words need, and draws anew.")
            yield Line(rule.id, sentence)
        if offer.to_pool:
            sentence = text("For a long target word, the pool gets {cards} from the deck.")
            yield Line(rule.id, sentence.fill(cards=listed(offer.to_pool)))
        if offer.exchanged:
            sentence = counted(
                "{name} exchanges {n} card with the deck, and can spell a target word.",
                "{name} exchanges {n} cards with the deck, and can spell a target word.",
                offer.exchanged,
            )
            yield self._line(rule, sentence, state.turn)

    def move(self, before: State, move: Move, after: State) -> Iterator[Line]:
        assert before.to_move is not None
        yield from self._decision(before, move, after, before.to_move)
        laid = move.laid if isinstance(move, Spell) else before.laid
        judged = isinstance(move, Spell) or before.phase == Phase.CHALLENGE
        if judged and after.phase not in (Phase.CHALLENGE, Phase.PENALTY):
            yield from self._payout(before, laid)
        if after.chance != before.chance:
            yield Line(rulebook.RESHUFFLE.id, text("The discards are shuffled into a new deck."))
        if after.last_round and not before.last_round:
            sentence = text(
                "{name} has reached ${goal} in patents. This is the last round.",
                goal=GOALS[len(self._names)],
            )
            yield self._line(rulebook.GOAL, sentence, before.turn)
        if after.phase == Phase.OVER:
            yield ending(after)
        elif after.turn != before.turn:
            yield from self._exchange(after)

    def _decision(self, before: State, move: Move, after: State, seat: int) -> Iterator[Line]:
        match move:
            case Spell(laid):
                if after.phase == Phase.CHALLENGE:
                    sentence = text("{name} lays {words}.", words=spelled(laid))
                    yield self._line(rulebook.WORD_CARDS, sentence, seat)
            case Discard(cards) if cards:
                rules = {Phase.ACT: rulebook.DISCARD, Phase.REFILL: rulebook.REFILL}
                sentence = text("{name} discards {cards}.", cards=listed(cards))
                yield self._line(rules.get(before.phase, rulebook.WORD_FALLS), sentence, seat)
            case Discard() if before.phase == Phase.ACT:
                yield self._line(rulebook.DISCARD, text("{name} passes."), seat)
            case Swap(card, from_pool):
                sentence = (
                    text("{name} uses the Q patent to swap the pool’s {card}.")
                    if from_pool
                    else text("{name} uses the Q patent to swap {card}.")
                )
                yield self._line(rulebook.POWER_Q, sentence.fill(card=card), seat)
            case Buy(letter):
                sentence = text("{name} buys the {letter} patent for ${price}.")
                sentence = sentence.fill(letter=letter, price=PRICES[letter])
                yield self._line(rulebook.BUY, sentence, seat)
            case Pass() if before.phase == Phase.BUY:
                yield self._line(rulebook.BUY, text("{name} buys no patent."), seat)
            case Challenge():
                yield self._challenge(before, after, seat)
            case Overrule(word, allowed):
                sentence = (
                    text("The table agrees that {word} counts.")
                    if allowed
                    else text("The table agrees that {word} does not count.")
                )
                yield Line(rulebook.DICTIONARY.id, sentence.fill(word=word))

    def _challenge(self, before: State, after: State, seat: int) -> Line:
        rule = rulebook.WORD_STANDS
        if after.phase == Phase.PENALTY:
            rule = rulebook.WORD_FALLS
            sentence = text("{name} challenges {words}, and is right. {speller} earns nothing.")
        elif before.holdings[seat].money:
            sentence = text("{name} challenges {words}, is wrong, and pays {speller} $1.")
        else:
            sentence = text("{name} challenges {words}, and is wrong. The bank pays {speller} $1.")
        sentence = sentence.fill(words=spelled(before.laid), speller=self._names[before.turn])
        return self._line(rule, sentence, seat)

    def _payout(self, before: State, laid: Sequence[Word]) -> Iterator[Line]:
        seat = before.turn
        pay = pay_for(laid, before.holdings[seat].patents, self._rules.doubling)
        helps = [DOUBLED_BY[line.rule] for line in pay.lines if line.rule in DOUBLED_BY]
        helps += [by for mark, by in _ADDED_BY.items() if any(mark in w.sources for w in laid)]
        sentence = (
            text("{name} spells {words} for {pay}, using {helps}.", helps=listed(helps))
            if helps
            else text("{name} spells {words} for {pay}.")
        )
        sentence = sentence.fill(words=spelled(laid), pay=amount(pay.money, pay.stock))
        yield self._line(rulebook.PAY_LENGTH, sentence, seat, pay.money + pay.stock)
        for word in laid:
            if money := self._bonus.of(word.letters):
                sentence = text("{name} earns a bonus of ${money} for the target word {word}.")
                sentence = sentence.fill(money=money, word=word.letters)
                yield self._line(rulebook.TARGET_BONUS, sentence, seat, money)
        for rival, holdings in enumerate(before.holdings):
            if rival != seat and (cards := royalties(laid, holdings.patents)):
                sentence = text("{name} earns ${money} in royalties on {cards}.")
                sentence = sentence.fill(money=len(cards), cards=listed(cards))
                yield self._line(rulebook.ROYALTY, sentence, rival, len(cards))

    def _line(self, rule: Rule, sentence: Text, seat: int, points: int = 0) -> Line:
        return Line(rule.id, sentence.fill(name=self._names[seat]), points, seat)


def ending(table: State | View) -> Line:
    """Why the game is over."""
    if table.last_round:
        return Line(rulebook.GOAL.id, text("The last round is over."))
    sentence = text("The game stops at its round limit of {limit}.", limit=table.round)
    return Line(rulebook.STALEMATE.id, sentence)


DOUBLED_BY = {
    rulebook.Q_CARD.id: text("the Q card"),
    rulebook.POWER_B.id: text("the B patent"),
    rulebook.POWER_J.id: text("the J patent"),
    rulebook.POWER_K.id: text("the K patent"),
}
_ADDED_BY = {COPY: text("the X patent"), ADDED: text("the Z patent")}
