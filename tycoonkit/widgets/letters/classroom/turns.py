"""What the table companion shows at each step of a turn."""

from __future__ import annotations

from collections.abc import Collection

from tycoonkit.core.text import Text, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.classroom.ledger import Ledger
from tycoonkit.letters.components import PRICES
from tycoonkit.letters.engine import buyable
from tycoonkit.letters.narration import amount
from tycoonkit.letters.options import Rules
from tycoonkit.letters.scoring import pay_for
from tycoonkit.letters.state import Phase
from tycoonkit.letters.word import Word
from tycoonkit.widgets.framework.commands import Button, button
from tycoonkit.widgets.letters import receipt
from tycoonkit.widgets.letters.classroom.checking import Check, CheckedWords
from tycoonkit.widgets.letters.classroom.entry import Entry
from tycoonkit.widgets.letters.market import PatentScene, market
from tycoonkit.widgets.scores.receipt import ReceiptNote, note
from tycoonkit.words import Lexicon

SWITCHABLE = "BJKVXZ"  # the patents that bear on a word or its pay
CHECKING_PROMPT = text("Does it count, and what does it pay?")
_BUY_NOTHING = button(text("Buy nothing"), "buy", letter="")


class CompanionTurn(CheckedWords, total=False):
    seat: int
    prompt: Text
    payments: list[ReceiptNote]
    market: list[PatentScene]
    offers: list[PatentScene]
    advice: ReceiptNote
    actions: list[Button]


def checking(entry: Entry, patents: str, lexicon: Lexicon, rules: Rules) -> CompanionTurn:
    """A word by itself, with no score kept."""
    switches = [it for it in market({}, (), (), patents) if it["letter"] in SWITCHABLE]
    asked = CompanionTurn(prompt=CHECKING_PROMPT, market=switches)
    return {**Check(entry, patents, lexicon, rules).scene(), **asked}


def spelling(game: Ledger, entry: Entry, challenger: int | None, lexicon: Lexicon) -> CompanionTurn:
    state, names = game.state, game.players
    # A verdict before the challenge would give a bluff away.
    is_judged = game.agreed.judge == "referee" or challenger is not None
    patents = state.holdings[state.turn].patents
    check = Check(entry, patents, lexicon if is_judged else None, game.rules)
    is_listed = all(word.letters in lexicon for word in check.laid)
    if check.laid and challenger is not None:
        decision = _challenged(challenger, names[challenger], is_listed)
    else:
        prompt = text("{name}, what is your word?", name=names[state.turn])
        actions = _settling(game, check.laid, is_listed)
        decision = CompanionTurn(seat=state.turn, prompt=prompt, actions=actions)
    return {
        **check.scene(receipt.royalty_notes(check.laid, state.holdings, state.turn, names)),
        "payments": _payments(game),
        "market": _patents(game, (), ()),
        **decision,
    }


def buying(game: Ledger, chosen: str) -> CompanionTurn:
    state = game.state
    offered = buyable(state.laid, state.holdings, state.turn)
    decision = CompanionTurn(actions=[_BUY_NOTHING])
    if chosen in offered:
        label = text("Buy {letter} for ${price}", letter=chosen, price=PRICES[chosen])
        decision = CompanionTurn(
            actions=[button(label, "buy", style="primary", letter=chosen), _BUY_NOTHING],
            receipt=receipt.for_patent(game.view(state.turn), chosen),
        )
    return {
        "seat": state.turn,
        "prompt": text("{name}, will you buy a patent?", name=game.players[state.turn]),
        "payments": _payments(game),
        "offers": [it for it in _patents(game, offered, chosen) if it["lit"]],
        **decision,
    }


def _settling(game: Ledger, laid: tuple[Word, ...], is_listed: bool) -> list[Button]:
    if not laid:
        return [button(text("Discard instead"), "discard")]
    state, names, is_refereed = game.state, game.players, game.agreed.judge == "referee"
    pay = pay_for(laid, state.holdings[state.turn].patents, game.rules.doubling)
    paid = amount(pay.money, pay.stock)
    if is_refereed and not is_listed:
        return [button(text("The table allows it: pay {pay}", pay=paid), "settle", stands=True)]
    rivals = [(state.turn + step) % len(names) for step in range(1, len(names))]
    challenges = [
        button(text("{name} challenges", name=names[seat]), "challenge", seat=seat)
        for seat in rivals
        if not is_refereed
    ]
    return [
        button(text("Pay {pay}", pay=paid), "settle", style="primary", stands=True),
        *challenges,
    ]


def _challenged(seat: int, name: str, is_listed: bool) -> CompanionTurn:
    """The dictionary's verdict comes first, and the table may overrule it."""
    labels = {True: text("The word stands"), False: text("The word falls")}
    rule = rulebook.WORD_STANDS if is_listed else rulebook.WORD_FALLS
    return CompanionTurn(
        seat=seat,
        prompt=text("{name} challenges. What does the table decide?", name=name),
        advice=note(rule.statement, rule.id),
        actions=[
            button(labels[is_listed], "settle", style="primary", stands=is_listed),
            button(labels[not is_listed], "settle", stands=not is_listed),
            button(text("Cancel"), "challenge", seat=-1),
        ],
    )


def _payments(game: Ledger) -> list[ReceiptNote]:
    """The latest turn in words, for whoever hands out the coins."""
    states = game.timeline.states
    began = max((at for at, state in enumerate(states[:-1]) if state.phase == Phase.ACT), default=0)
    lines = (line for step in range(began + 1, len(states)) for line in game.engine.log_of(step))
    notes = [note(line.sentence, line.rule, line.seat) for line in lines]
    if any(state.phase == Phase.PENALTY for state in states[began:]):
        seat = states[began].turn
        sentence = text("{name} takes the cards back, discards one and draws one.")
        notes.append(note(sentence.fill(name=game.players[seat]), rulebook.WORD_FALLS.id, seat))
    return notes


def _patents(game: Ledger, lit: Collection[str], chosen: Collection[str]) -> list[PatentScene]:
    holdings = game.state.holdings
    owners = {letter: seat for seat, each in enumerate(holdings) for letter in each.patents}
    return market(owners, game.players, lit, chosen)
