"""What the table companion shows at each step of a turn."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import Text, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.classroom.ledger import Ledger, check_playable
from tycoonkit.letters.components import PRICES
from tycoonkit.letters.dictionary import Dictionary
from tycoonkit.letters.engine import buyable
from tycoonkit.letters.narration import amount
from tycoonkit.letters.options import Rules
from tycoonkit.letters.position import Position, set_out
from tycoonkit.letters.scoring import pay_for
from tycoonkit.letters.state import Phase
from tycoonkit.letters.word import Word
from tycoonkit.widgets.board import frame
from tycoonkit.widgets.framework.commands import Scene, button
from tycoonkit.widgets.letters import cards, receipt
from tycoonkit.widgets.letters.classroom.entry import LONGEST_ENTRY, Entry
from tycoonkit.widgets.letters.market import market
from tycoonkit.words import Lexicon

SWITCHABLE = "BJKVXZ"  # the patents that bear on a word or its pay
_NO_OVERRULINGS = set_out(Position(), 2, 0)


def checking(entry: Entry, patents: str, lexicon: Lexicon, rules: Rules) -> Scene:
    """A word by itself, with no score kept."""
    scene, _ = _word(entry, patents, lexicon, rules)
    stalls = [stall for stall in market({}, (), (), patents) if stall["letter"] in SWITCHABLE]
    return scene | {"prompt": text("Does it count, and what does it pay?"), "market": stalls}


def spelling(game: Ledger, entry: Entry, challenger: int | None, lexicon: Lexicon) -> Scene:
    state, names = game.state, game.players
    patents, refereed = state.holdings[state.turn].patents, game.agreed.judge == "referee"
    # A verdict before the challenge would give a bluff away.
    judged = refereed or challenger is not None
    scene, laid = _word(entry, patents, lexicon if judged else None, game.rules)
    scene["prompt"] = text("{name}, what is your word?", name=names[state.turn])
    scene["market"] = _stalls(game, (), ())
    if not laid:
        return scene | {"actions": [button(text("Discard instead"), "discard")]}
    scene["receipt"]["notes"] = receipt.royalty_notes(laid, state.holdings, state.turn, names)
    listed = all(word.letters in lexicon for word in laid)
    if challenger is not None:
        return scene | _challenged(names[challenger], listed) | {"seat": challenger}
    pay = pay_for(laid, patents, game.rules.doubling)
    accepted = listed or not refereed
    label = text("Pay {pay}") if accepted else text("The table allows it: pay {pay}")
    label = label.fill(pay=amount(pay.money, pay.stock))
    rivals = [(state.turn + step) % len(names) for step in range(1, len(names))]
    challenges = [
        button(text("{name} challenges", name=names[seat]), "challenge", seat=seat)
        for seat in rivals
        if not refereed
    ]
    settle = button(label, "settle", style="primary" * accepted, stands=True)
    return scene | {"actions": [settle, *challenges]}


def buying(game: Ledger, chosen: str) -> Scene:
    state = game.state
    offered = buyable(state.laid, state.holdings, state.turn)
    scene: Scene = {
        "prompt": text("{name}, will you buy a patent?", name=game.players[state.turn]),
        "offers": [stall for stall in _stalls(game, offered, chosen) if stall["lit"]],
        "actions": [button(text("Buy nothing"), "buy", letter="")],
    }
    if chosen in offered:
        label = text("Buy {letter} for ${price}", letter=chosen, price=PRICES[chosen])
        scene["actions"].insert(0, button(label, "buy", style="primary", letter=chosen))
        scene["receipt"] = receipt.for_patent(game.view(state.turn), chosen)
    return scene


def payments(game: Ledger) -> list[Scene]:
    """The latest turn in words, for whoever hands out the coins."""
    states = game.timeline.states
    began = max((at for at, state in enumerate(states[:-1]) if state.phase == Phase.ACT), default=0)
    steps = range(began + 1, len(states))
    lines: list[Scene] = [frame.line_scene(it) for step in steps for it in game.engine.log_of(step)]
    if any(state.phase == Phase.PENALTY for state in states[began:]):
        seat = states[began].turn
        sentence = text("{name} takes the cards back, discards one and draws one.")
        sentence = sentence.fill(name=game.players[seat])
        lines.append(receipt.note(sentence, rulebook.WORD_FALLS.id, seat))
    return lines


def _word(
    entry: Entry, patents: str, lexicon: Lexicon | None, rules: Rules
) -> tuple[Scene, tuple[Word, ...]]:
    """The field, verdicts and receipt for an entry, and its words if they can be played."""
    placeholder = text("Type one word, or two") if "V" in patents else text("Type a word")
    scene: Scene = {
        "field": {"value": entry.typed, "label": placeholder, "longest": LONGEST_ENTRY},
        "verdicts": [],
        "receipt": receipt.price_list(),
    }
    if not entry.words:
        return scene, ()
    try:
        laid = entry.laid()
        scene["words"] = [
            {"cards": _named(tiles), "marks": list(entry.marks(row, patents))}
            for row, tiles in enumerate(cards.laid_out(laid))
        ]
        if lexicon is not None:
            scene["verdicts"] = [_look_up(word.letters, lexicon) for word in laid]
        check_playable(laid, patents)
    except IllegalMove as refusal:
        scene["verdicts"].append(_verdict(refusal.sentence, refusal.rule, False))
        return scene, ()
    counts = all(verdict["good"] for verdict in scene["verdicts"])
    total = text("It pays") if counts else text("It would pay")
    pay = pay_for(laid, patents, rules.doubling)
    return scene | {"receipt": receipt.for_words(text("Receipt"), laid, pay, total)}, laid


def _challenged(challenger: str, listed: bool) -> Scene:
    stands = button(text("The word stands"), "settle", style="primary" * listed, stands=True)
    falls = button(text("The word falls"), "settle", style="primary" * (not listed), stands=False)
    rule = rulebook.WORD_STANDS if listed else rulebook.WORD_FALLS
    return {
        "prompt": text("{name} challenges. What does the table decide?", name=challenger),
        "advice": receipt.note(rule.statement, rule.id),
        "actions": [
            *((stands, falls) if listed else (falls, stands)),
            button(text("Cancel"), "challenge", seat=-1),
        ],
    }


def _look_up(word: str, lexicon: Lexicon) -> Scene:
    if word in lexicon:
        sentence = text("{word} is in the dictionary.", word=word)
    else:
        sentence = Dictionary(lexicon).refusal(word, _NO_OVERRULINGS).sentence
    return _verdict(sentence, rulebook.DICTIONARY.id, word in lexicon)


def _verdict(sentence: Text, rule: str, good: bool) -> Scene:
    source = text("Rule: {title}", title=rulebook.RULES[rule].title)
    return {"text": sentence, "rule": rule, "source": source, "good": good}


def _named(tiles: Sequence[Scene]) -> list[Scene]:
    """Nobody has said which cards came from the hand, so a real card is just its letter."""
    return [tile if tile["ghost"] else tile | {"label": tile["letter"]} for tile in tiles]


def _stalls(game: Ledger, lit: Collection[str], chosen: Collection[str]) -> list[Scene]:
    holdings = game.state.holdings
    owners = {letter: seat for seat, each in enumerate(holdings) for letter in each.patents}
    return market(owners, game.players, lit, chosen)
