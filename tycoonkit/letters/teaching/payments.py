"""Who is paid for a word, card by card. No game is needed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from tycoonkit.core.output.svg import decoration
from tycoonkit.core.rule import IllegalMove, Rule
from tycoonkit.core.text import Text, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.art import cards
from tycoonkit.letters.components import GOALS, capitals, in_order
from tycoonkit.letters.options import STANDARD
from tycoonkit.letters.scoring import PayLine, pay_for, royalties
from tycoonkit.letters.spelling import check_shape
from tycoonkit.letters.word import ADDED, COPY, HAND, Word

NAMES = (text("You"), "Bo", "Cy", "Di", "Ed")


@dataclass(frozen=True, slots=True)
class CardLine(PayLine):
    """What one letter of a word pays a rival. It draws its card, faintly if there is none."""

    letter: str = ""
    source: str = HAND

    def _repr_svg_(self) -> str:
        face = f'<g opacity="{1 if self.source == HAND else 0.4}">{cards.card(self.letter)}</g>'
        return decoration(f"0 0 {cards.CARD_WIDTH} {cards.CARD_HEIGHT}", face)


def payments(word: str, patents: Sequence[str]) -> tuple[PayLine, ...]:
    """What the bank pays when you spell `word`: your own pay, then a line for each letter.

    patents: each seat's, yours first. The rivals are called Bo, Cy, Di and Ed.

    Each line has a `seat`, `money` and `stock`. Your X and Z patents are used wherever the word
    allows. A word that is too short or too long raises `IllegalMove`.
    """
    patents = checked_patents(patents)
    laid = _laid(capitals(word), patents)
    own = pay_for([laid], patents[0], STANDARD.doubling).lines
    return (*(replace(line, seat=0) for line in own), *_card_lines(laid, patents))


def checked_patents(patents: Sequence[str]) -> tuple[str, ...]:
    if isinstance(patents, str) or len(patents) not in GOALS:
        raise ValueError(text("Give a list of 2 to 5 players’ patents, with your own first."))
    held = tuple(in_order(capitals(each)) for each in patents)
    if len(set("".join(held))) < len("".join(held)):
        raise ValueError(text("There is only one patent for each letter."))
    return held


def owner(letter: str, patents: Sequence[str]) -> int | None:
    return next((seat for seat, held in enumerate(patents) if letter in held), None)


def _laid(letters: str, patents: Sequence[str]) -> Word:
    if not letters:
        raise IllegalMove(rulebook.WORD_LENGTH, text("Type a word to see who is paid."))
    word, rivals = Word.plain(letters), "".join(patents[1:])
    check_shape([word], "")
    repeats = [at for at, letter in enumerate(letters) if letter in letters[:at]]
    repeats.sort(key=lambda at: letters[at] not in rivals)  # a copy saves a royalty there
    for source, at in [(ADDED, len(letters) - 1), *((COPY, at) for at in repeats)]:
        if word.sources[at] == HAND:
            tried = word._replace(sources=word.sources[:at] + source + word.sources[at + 1 :])
            with suppress(IllegalMove):
                check_shape([tried], patents[0])
                word = tried
    return word


def _card_lines(word: Word, patents: Sequence[str]) -> Iterator[CardLine]:
    for at, (letter, source) in enumerate(zip(word.letters, word.sources, strict=True)):
        seat = owner(letter, patents)
        money = len(royalties([Word(letter, source)], patents[seat])) if seat else 0
        rule, reason = _reason(source, seat, again=letter in word.letters[:at])
        yield CardLine(rule.id, reason.fill(letter=letter), money, seat, money, 0, letter, source)


def _reason(source: str, seat: int | None, again: bool) -> tuple[Rule, Text]:
    if source == COPY:
        return rulebook.POWER_X, text("Your X patent copies it, so there is no card to pay for.")
    if source == ADDED:
        return rulebook.POWER_Z, text("Your Z patent adds it, so there is no card to pay for.")
    if seat is None:
        return rulebook.ROYALTY, text("Nobody owns {letter}.")
    if seat == 0:
        return rulebook.ROYALTY, text("You own {letter}, and your own word earns you no royalty.")
    if again:
        return rulebook.ROYALTY, text("{name} is paid again: each card counts.", name=NAMES[seat])
    return rulebook.ROYALTY, text("{name} owns {letter}.", name=NAMES[seat])
