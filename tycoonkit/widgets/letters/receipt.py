"""The receipt: what a word, a patent or a discard will come to."""

from collections.abc import Sequence

from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import PRICES
from tycoonkit.letters.scoring import Pay, base_pay, royalties
from tycoonkit.letters.state import Holdings
from tycoonkit.letters.view import View
from tycoonkit.letters.word import ADDED, COPY, Word
from tycoonkit.widgets.framework.commands import Scene

_EXTRAS = {
    COPY: (rulebook.POWER_X, text("X uses {letter} twice")),
    ADDED: (rulebook.POWER_Z, text("Z adds the S")),
}


def row(label: object, rule: str | None = None, money: int = 0, stock: int = 0) -> Scene:
    return {"text": label, "rule": rule, "money": _dollars(money), "stock": str(stock or "")}


def note(sentence: object, rule: str, seat: int | None = None) -> Scene:
    return {"text": sentence, "rule": rule, "seat": seat}


def price_list() -> Scene:
    """What an empty receipt shows."""
    rule = rulebook.PAY_LENGTH.id
    rows = [row(text("{count} letters", count=n), rule, *base_pay(n)) for n in range(3, 8)]
    more = row(text("each one more"), rule) | {"stock": "+1"}
    return {
        "title": text("What words pay"),
        "rows": [*rows, more],
        "notes": [note(text("The Q card doubles a word’s pay."), rulebook.Q_CARD.id)],
    }


def for_words(title: Text, laid: Sequence[Word], pay: Pay, total: Text) -> Scene:
    extras = [
        row(sentence.fill(letter=letter), rule.id)
        for source, (rule, sentence) in _EXTRAS.items()
        for word in laid
        for letter in word.taken_from(source)
    ]
    return {
        "title": title,
        "rows": [row(line.sentence, line.rule, line.money, line.stock) for line in pay.lines]
        + extras,
        "total": row(total, None, pay.money, pay.stock),
        "notes": [],
    }


def royalty_notes(
    laid: Sequence[Word], holdings: Sequence[Holdings], speller: int, names: Sequence[str]
) -> list[Scene]:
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


def for_patent(view: View, letter: str) -> Scene:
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
    return {
        "title": text("The {letter} patent", letter=letter),
        "rows": [row(text("You have"), rule, buyer.money), row(text("Price"), rule, -price)],
        "total": row(text("Left")) | {"money": f"${buyer.money - price}"},
        "notes": notes,
    }


def drawing(cards: int) -> Text:
    return counted("You will draw {n} new card.", "You will draw {n} new cards.", cards)


def _dollars(money: int) -> str:
    return f"−${-money}" if money < 0 else f"${money}" if money else ""
