"""The things that a player can be in the middle of, other than spelling."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from tycoonkit.core.text import counted, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import HAND_SIZE, PRICES
from tycoonkit.letters.moves import Buy, Discard, Move, Pass, Swap
from tycoonkit.letters.narration import spelled
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View, open_patents
from tycoonkit.letters.word import HAND, POOL
from tycoonkit.widgets.board.task import BoardTask
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.letters import receipt
from tycoonkit.widgets.letters.draft import Draft
from tycoonkit.widgets.letters.glossary import GlossaryEntry
from tycoonkit.widgets.scores.receipt import ReceiptScene


class TrayRemark(TypedDict):
    text: Words
    rule: NotRequired[str]
    tone: NotRequired[Literal["good", "bad", ""]]


@dataclass(frozen=True)
class TaskParts:
    """The parts of the controller's scene that a task decides."""

    prompt: Words
    actions: Sequence[Button] = ()
    chips: Sequence[Button] = ()  # small buttons under the tray
    verdict: TrayRemark | None = None
    tappable: str = ""  # the sources of the cards that can be tapped
    offers: Sequence[str] = ()  # patents within reach
    receipt: ReceiptScene | None = None  # by default, that of the word on the table
    meanings: Sequence[GlossaryEntry] = ()
    clue: Words | None = None  # to the target word that was dealt


class Task(BoardTask[View, Move]):
    """Waiting for somebody else."""

    def __init__(self, view: View, names: Sequence[str], strict: bool = False) -> None:
        """If `strict`, the dictionary cannot be overruled."""
        super().__init__(view, names)
        self.strict = strict
        self.draft = Draft(view.hand, view.pool, view.patents)

    def type(self, letter: str) -> None: ...

    def erase(self) -> None:
        del self.marked[-1:]

    def parts(self) -> TaskParts:
        view = self.view
        if view.to_move is None:
            return TaskParts(text("The game is over."))
        return TaskParts(_WAITING[view.phase].fill(name=self.name))


_WAITING = {
    Phase.ACT: text("{name} is looking for a word…"),
    Phase.CHALLENGE: text("{name} may challenge…"),
    Phase.BUY: text("{name} may buy a patent…"),
    Phase.REFILL: text("{name} is drawing new cards…"),
    Phase.PENALTY: text("{name} must discard a card…"),
}


class Marking(Task):
    """Picking cards from the hand."""

    sources = HAND
    just_one = False

    def tap(self, card: str) -> None:
        if card in self.draft.cards and card[0] in self.sources:
            self.toggle(card, most=1 if self.just_one else len(self.draft.cards))

    def type(self, letter: str) -> None:
        """Mark one more card with this letter; with all of them marked, unmark them."""
        cards = [c for c, its in self.draft.cards.items() if its == letter and c[0] in self.sources]
        unmarked = [card for card in cards if card not in self.marked]
        if unmarked:
            self.tap(unmarked[0])
        else:
            self.marked = [card for card in self.marked if card not in cards]

    def suggest(self, move: Move) -> None:
        self.clear()
        if isinstance(move, Discard | Swap):
            for letter in move.cards if isinstance(move, Discard) else move.card:
                self.type(letter)

    @property
    def letters(self) -> str:
        return "".join(self.draft.cards[card] for card in self.marked)


class Discarding(Marking):
    """Instead of a word, after a word, or as the price of a word that fell."""

    def __init__(self, view: View, names: Sequence[str], strict: bool = False) -> None:
        super().__init__(view, names, strict)
        self.just_one = view.phase == Phase.PENALTY

    def move(self) -> Move | None:
        return None if self.just_one and not self.marked else Discard(self.letters)

    def parts(self) -> TaskParts:
        view, count = self.view, len(self.marked)
        label = counted("Discard {n} and end turn", "Discard {n} and end turn", count)
        if not count:
            label = _NONE_MARKED[view.phase]
        actions = [button(label, "confirm", style="primary", on=self.move() is not None)]
        if view.phase == Phase.ACT:
            actions.append(button(text("Spell instead"), "switch", task="spell"))
        if view.phase == Phase.PENALTY and not self.strict:
            actions.append(button(text("The table allows the word"), "appeal"))
        draws = HAND_SIZE - len(view.hand) + count
        return TaskParts(
            prompt=_DISCARD_PROMPTS[view.phase].fill(name=self.name),
            actions=actions,
            verdict={"text": receipt.drawing(draws)} if draws else None,
            tappable=HAND,
        )


_DISCARD_PROMPTS = {
    Phase.ACT: text("{name}, pick the cards to discard. That ends your turn."),
    Phase.REFILL: text("{name}, pick any cards that you don’t want, then draw."),
    Phase.PENALTY: text("{name}, your word fell. Pick one card to discard."),
}
_NONE_MARKED = {
    Phase.ACT: text("Pass"),
    Phase.REFILL: text("Draw and end turn"),
    Phase.PENALTY: text("Pick a card"),
}


class Swapping(Marking):
    """Using the Q patent."""

    just_one = True

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__(view, names)
        self.sources = HAND + POOL if view.rules.q_swaps_pool else HAND

    def move(self) -> Move | None:
        return Swap(self.letters, self.marked[0][0] == POOL) if self.marked else None

    def parts(self) -> TaskParts:
        label = text("Swap {letter}", letter=self.letters) if self.marked else text("Pick a card")
        return TaskParts(
            prompt=text("{name}, pick a card to swap for the top of the deck.", name=self.name),
            actions=[
                button(label, "confirm", style="primary", on=bool(self.marked)),
                button(text("Cancel"), "switch", task="spell"),
            ],
            verdict={"text": text("Then you still take your turn."), "rule": rulebook.POWER_Q.id},
            tappable=self.sources,
        )


class Buying(Task):
    def type(self, letter: str) -> None:
        if letter in open_patents(self.view):
            self.toggle(letter)

    def suggest(self, move: Move) -> None:
        self.marked = [move.letter] if isinstance(move, Buy) else []

    def move(self) -> Move | None:
        return Buy(self.marked[0]) if self.marked else None

    def parts(self) -> TaskParts:
        view, offers = self.view, open_patents(self.view)
        label, bill = text("Pick a patent"), None
        if self.marked:
            [letter] = self.marked
            label = text("Buy {letter} for ${price}", letter=letter, price=PRICES[letter])
            bill = receipt.for_patent(view, letter)
        prompt = text("{name}, you have ${money}. Buy a patent on a letter of your word?")
        affordable = text("You can afford {letters}.", letters=listed(offers))
        return TaskParts(
            prompt=prompt.fill(name=self.name, money=view.holdings[view.turn].money),
            actions=[
                button(label, "confirm", style="primary", on=bool(self.marked)),
                button(text("Buy nothing"), "play", move="pass"),
            ],
            chips=[self._chip(letter) for letter in offers],
            verdict={"text": affordable, "rule": rulebook.BUY.id},
            offers=offers,
            receipt=bill,
        )

    def _chip(self, letter: str) -> Button:
        style = "pressed" if letter in self.marked else "offer"
        return button(f"{letter} ${PRICES[letter]}", "type", letter=letter, style=style)


class Challenging(Task):
    _default: Move = Pass()

    def suggest(self, move: Move) -> None:
        self._default = move

    def move(self) -> Move | None:
        return self._default

    def parts(self) -> TaskParts:
        view = self.view
        prompt = text("{name}, do you challenge {speller}’s {words}?", words=spelled(view.laid))
        stakes = text("If you are right, nobody is paid. If you are wrong, it costs you $1.")
        answers = {"pass": text("Let it stand"), "challenge": text("Challenge")}
        default = str(self._default)
        return TaskParts(
            prompt=prompt.fill(name=self.name, speller=self.names[view.turn]),
            actions=[
                button(label, "play", move=move, style="primary" if move == default else "")
                for move, label in answers.items()
            ],
            verdict={"text": stakes, "rule": rulebook.WORD_STANDS.id},
        )
