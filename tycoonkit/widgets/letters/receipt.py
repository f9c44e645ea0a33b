"""The receipt: what a word, a patent or a discard will come to."""

from collections.abc import Sequence

from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import PRICES
from tycoonkit.letters.scoring import Pay, base_pay, royalties
from tycoonkit.letters.state import Holdings
from tycoonkit.letters.view import View
from tycoonkit.letters.word import ADDED, COPY, Word
from tycoonkit.widgets.framework.commands import Words
from tycoonkit.widgets.scores.receipt import ReceiptNote, ReceiptRow, ReceiptScene, dollars, note

_EXTRAS = {
    COPY: (rulebook.POWER_X, text("X uses {letter} twice")),
    ADDED: (rulebook.POWER_Z, text("Z adds the S")),
}
_COLUMNS: list[Words] = [text("Money"), text("Stock")]


def price_list(notes: Sequence[ReceiptNote] = (), target_bonus: int = 0) -> ReceiptScene:
    """What an empty receipt shows. `notes` replace its own."""
    rule = rulebook.PAY_LENGTH.id
    rows = [_row(text("{count} letters", count=n), rule, *base_pay(n)) for n in range(3, 8)]
    rows.append(ReceiptRow(text=text("each one more"), rule=rule, amounts=["", "+1"]))
    if target_bonus:
        rows.append(_row(text("Bonus for a target word"), rulebook.TARGET_BONUS.id, target_bonus))
    q_card = note(text("The Q card doubles a word’s pay."), rulebook.Q_CARD.id)
    return ReceiptScene(
        title=text("What words pay"),
        columns=_COLUMNS,
        rows=rows,
        totals=[],
        notes=list(notes) or [q_card],
    )


def for_words(
    title: Text,
    laid: Sequence[Word],
    pay: Pay,
    total: Text,
    notes: Sequence[ReceiptNote] = (),
    void: Text | None = None,
) -> ReceiptScene:
    """`total` is the wording of the last row, and `void` says why it is not paid."""
    rows = [_row(line.sentence, line.rule, line.money, line.stock) for line in pay.lines]
    for source, (rule, sentence) in _EXTRAS.items():
        letters = [letter for word in laid for letter in word.taken_from(source)]
        rows += [_row(sentence.fill(letter=letter), rule.id) for letter in letters]
    return ReceiptScene(
        title=title,
        columns=_COLUMNS,
        rows=rows,
        totals=[_row(total, None, pay.money, pay.stock)],
        notes=list(notes),
        void=void,
    )


def royalty_notes(
    laid: Sequence[Word], holdings: Sequence[Holdings], speller: int, names: Sequence[str]
) -> list[ReceiptNote]:
    sentence = text("{name} gets ${money} from the bank for {cards}.")
    return [
        note(
            sentence.fill(name=names[seat], money=len(cards), cards=listed(cards)),
            rulebook.ROYALTY.id,
            seat,
        )
        for seat, rival in enumerate(holdings)
        if seat != speller and (cards := royalties(laid, rival.patents))
    ]


def for_patent(view: View, letter: str) -> ReceiptScene:
    buyer, price, rule = view.holdings[view.turn], PRICES[letter], rulebook.BUY.id
    value = buyer.patent_value + price
    earns = text("You earn $1 each time a rival plays {letter}.", letter=letter)
    notes = [note(earns, rulebook.ROYALTY.id)]
    if power := rulebook.POWERS.get(letter):
        notes.append(note(power.statement, power.id))
    progress = (
        text("Your patents reach ${value}: that makes this the last round.")
        if value >= view.goal
        else text("Your patents would be worth ${value} of the ${goal} goal.")
    )
    notes.append(note(progress.fill(value=value, goal=view.goal), rulebook.GOAL.id))
    notes.append(note(text("Its price still counts in your score."), rulebook.FINAL_SCORE.id))
    left = ReceiptRow(text=text("Left"), rule=None, amounts=[dollars(buyer.money - price), ""])
    return ReceiptScene(
        title=text("The {letter} patent", letter=letter),
        columns=_COLUMNS,
        rows=[_row(text("You have"), rule, buyer.money), _row(text("Price"), rule, -price)],
        totals=[left],
        notes=notes,
    )


def drawing(cards: int) -> Text:
    return counted("You will draw {n} new card.", "You will draw {n} new cards.", cards)


def _row(label: Words, rule: str | None, money: int = 0, stock: int = 0) -> ReceiptRow:
    amounts: list[Words] = [dollars(money) if money else "", str(stock or "")]
    return ReceiptRow(text=label, rule=rule, amounts=amounts)
