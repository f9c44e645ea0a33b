"""Spelling a word in the tray, with a receipt that follows each letter."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import SHORTEST_WORD
from tycoonkit.letters.engine import buyable, paid
from tycoonkit.letters.moves import Move, Spell
from tycoonkit.letters.narration import amount, spelled
from tycoonkit.letters.scoring import Pay
from tycoonkit.letters.spelling import lay
from tycoonkit.letters.view import View, bonus_in, open_swaps, pay_in
from tycoonkit.letters.word import ADDED, CONSONANT, COPY, HAND, POOL, VOWEL, Word
from tycoonkit.widgets.framework.commands import Button, button
from tycoonkit.widgets.letters import cards, offer, receipt
from tycoonkit.widgets.letters.glossary import entry
from tycoonkit.widgets.letters.tasks import Task, TaskParts, TrayRemark
from tycoonkit.widgets.scores.receipt import ReceiptScene, note


class Spelling(Task):
    def __init__(
        self, view: View, names: Sequence[str], check: Callable[[Move], object], strict: bool
    ) -> None:
        """`check` tries a move on the real game, and raises what playing it would raise."""
        super().__init__(view, names, strict)
        self._check = check
        self._copying = False

    def tap(self, card: str) -> None:
        tile = self.draft.find(card)
        if self._copying and tile:
            self.draft.row = next(at for at, row in enumerate(self.draft.rows) if tile in row)
            self.type(tile.letter)
        elif tile:
            self.draft.remove(card)
        else:
            self.draft.place(card)

    def type(self, letter: str) -> None:
        if self._copying:
            self.draft.add_ghost(letter)
        else:
            self.draft.type(letter)
            self._share_hand_cards()
        self._copying = False

    def erase(self) -> None:
        self.draft.backspace()

    def clear(self) -> None:
        self.draft.clear()
        self._copying = False

    def suggest(self, move: Move) -> None:
        if isinstance(move, Spell):
            self.draft.set_out(move.laid)

    def move(self) -> Move | None:
        return Spell(words) if (words := self.draft.words()) else None

    def _do_other_word(self) -> None:
        self.draft.other_word()

    def _do_open_word(self, row: int) -> None:
        if row != self.draft.row:
            self.draft.other_word()

    def _do_copy(self) -> None:
        self._copying = not self._copying

    def _do_add_s(self) -> None:
        added = [tile for tile, source in self.draft.sources().items() if source == ADDED]
        if added:
            self.draft.remove(added[0])
        else:
            self.draft.add_ghost("S")

    def _do_other_copy(self, card: str) -> None:
        if (tile := self.draft.find(card)) and (other := self.draft.other_copy(tile)):
            tile.id = other

    def _do_read_y(self, card: str, vowel: bool) -> None:
        if tile := self.draft.find(card):
            tile.y = VOWEL if vowel else CONSONANT

    def _share_hand_cards(self) -> None:
        """Typing gives the first word every hand card; the second may need one of them."""
        words, view = self.draft.words(), self.view
        if len(words) == 2 and HAND not in words[1].sources:
            plain = [Word.plain(word.letters) for word in words]
            with suppress(IllegalMove):
                self.draft.set_out(lay(plain, view.hand, view.pool, view.patents))

    def rows(self) -> list[list[cards.CardScene]]:
        sources = self.draft.sources()
        return [
            [cards.tile(it.id, it.letter, sources[it.id]) for it in row] for row in self.draft.rows
        ]

    def parts(self) -> TaskParts:
        self.draft.fill_missing()
        view, words = self.view, self.draft.words()
        refusal = self._refusal(words)
        is_playable = bool(words) and not refusal
        offers: Sequence[str] = ()
        meanings = []
        if is_playable:
            holdings = paid(words, view.holdings, view.turn, view.rules, bonus_in(view))
            offers = buyable(words, holdings, view.turn)
            if view.rules.judge == "referee":  # otherwise a meaning would give the verdict away
                meanings = [entry(word.letters, view) for word in words]
        prompt = text("{name}, spell a word from your hand and the pool.")
        if self._copying:
            prompt = text("{name}, tap the card in your word that you want to use twice.")
        label = text("Play {words}", words=spelled(words)) if words else text("Play word")
        discard = button(text("Discard instead"), "switch", task="discard")
        return TaskParts(
            prompt=prompt.fill(name=self.name),
            actions=[
                button(label, "confirm", style="primary", on=is_playable),
                button(text("Clear"), "clear") if words else discard,
            ],
            chips=list(self._chips(words, refusal)),
            verdict=self._verdict(words, refusal) if words else offer.exchange_remark(view),
            tappable=HAND + POOL,
            offers=offers,
            receipt=self._receipt(words, is_playable, offers),
            meanings=meanings,
            clue=offer.target_clue(view),
        )

    def _refusal(self, words: tuple[Word, ...]) -> IllegalMove | None:
        try:
            if words:
                self._check(Spell(words))
        except IllegalMove as refusal:
            return refusal
        return None

    def _pay(self, words: tuple[Word, ...]) -> Pay:
        return pay_in(self.view, words)

    def _verdict(self, words: tuple[Word, ...], refusal: IllegalMove | None) -> TrayRemark:
        if refusal:
            is_unfinished = refusal.rule == rulebook.WORD_LENGTH.id
            return TrayRemark(
                text=refusal.sentence, rule=refusal.rule, tone="" if is_unfinished else "bad"
            )
        pay = self._pay(words)
        earned = amount(pay.money, pay.stock)
        if self.view.rules.judge == "challenge":
            return {"text": text("Worth {pay}, unless a challenge brings it down.", pay=earned)}
        sentence = text("Good for {pay}.", pay=earned)
        if any(word.letters in self.view.targets for word in words):
            sentence = text("{verdict} A target word!", verdict=sentence)
        return TrayRemark(text=sentence, tone="good")

    def _receipt(
        self, words: tuple[Word, ...], is_playable: bool, offers: Sequence[str]
    ) -> ReceiptScene | None:
        if not words or any(len(word.letters) < SHORTEST_WORD for word in words):
            return None
        title, pay = text("Receipt"), self._pay(words)
        notes = receipt.royalty_notes(words, self.view.holdings, self.view.turn, self.names)
        if not is_playable:
            void = text("Not playable")
            return receipt.for_words(title, words, pay, text("It would pay"), notes, void)
        afterwards = text("No patent is within reach after this word.")
        if offers:
            afterwards = text("Patents within reach afterwards: {letters}.", letters=listed(offers))
        notes.append(note(afterwards, rulebook.BUY.id))
        return receipt.for_words(title, words, pay, text("You earn"), notes)

    def _chips(self, words: tuple[Word, ...], refusal: IllegalMove | None) -> Iterator[Button]:
        yield from self._power_chips()
        yield from self._y_chips(words)
        # One chip a letter is enough: which copy lies where in the word makes no difference.
        choices = {tile.letter: tile for tile in self.draft.tiles if self.draft.other_copy(tile)}
        for letter, tile in choices.items():
            from_pool = (self.draft.other_copy(tile) or "").startswith(POOL)
            label = text("Use the pool’s {letter}") if from_pool else text("Use my own {letter}")
            yield button(label.fill(letter=letter), "other_copy", card=tile.id)
        if refusal and refusal.rule == rulebook.DICTIONARY.id and not self.strict:
            label = text("The table allows {word}", word=refusal.at[0])
            yield button(label, "overrule", word=refusal.at[0], allowed=True)

    def _power_chips(self) -> Iterator[Button]:
        draft, patents = self.draft, self.view.patents
        used = set(draft.sources().values())
        if open_swaps(self.view):
            yield button(text("Q: swap a card"), "switch", task="swap", style="offer")
        if "V" in patents:
            label = text("V: second word") if len(draft.rows) == 1 else text("V: other word")
            yield button(label, "other_word", style="offer")
        if "X" in patents:
            style = "pressed" if self._copying else "offer"
            usable = bool(draft.tiles) and COPY not in used
            yield button(text("X: use a card twice"), "copy", style=style, on=usable)
        if "Z" in patents:
            style = "pressed" if ADDED in used else "offer"
            usable = bool(draft.rows[draft.row]) or ADDED in used
            yield button(text("Z: add an S"), "add_s", style=style, on=usable)

    def _y_chips(self, words: tuple[Word, ...]) -> Iterator[Button]:
        ys = [tile for tile in self.draft.tiles if tile.letter == "Y"]
        if not ys:
            return
        readings = "".join(word.ys for word in self._pay(words).laid)
        for number, (tile, reading) in enumerate(zip(ys, readings, strict=True), 1):
            name = "Y" if len(ys) == 1 else text("Y number {number}", number=number)
            label = text("{y} is a vowel") if reading == VOWEL else text("{y} is a consonant")
            yield button(
                label.fill(y=name), "read_y", card=tile.id, vowel=reading != VOWEL, style="switch"
            )


class SealedSpelling(Spelling):
    """Any word that is long enough can be given, and nothing says whether it is good."""

    def move(self) -> Move | None:
        words = self.draft.words()
        return super().move() if all(len(it.letters) >= SHORTEST_WORD for it in words) else None

    def parts(self) -> TaskParts:
        self.draft.fill_missing()
        words = self.draft.words()
        prompt = text("Spell your answer with these cards.")
        if self._copying:
            prompt = text("{name}, tap the card in your word that you want to use twice.")
        label = text("Answer {words}", words=spelled(words)) if words else text("Answer")
        discard = button(text("Discard instead"), "switch", task="discard")
        return TaskParts(
            prompt=prompt.fill(name=self.name),
            actions=[
                button(label, "confirm", style="primary", on=self.move() is not None),
                button(text("Clear"), "clear", on=bool(words)),
            ],
            chips=list(self._chips(words, None)) + ([] if words else [discard]),
            tappable=HAND + POOL,
        )
