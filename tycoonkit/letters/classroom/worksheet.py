"""Puzzles on paper, with an answer key on a page of its own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tycoonkit.core.output.paper import Markup, Paper, sheet, table, tag
from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.art import cards
from tycoonkit.letters.art.paper import emblem
from tycoonkit.letters.scoring import doubling_patents, pay_for
from tycoonkit.letters.solver import Play
from tycoonkit.letters.teaching.meanings import gloss, labelled, pronunciation, senses
from tycoonkit.letters.teaching.puzzles import WordPuzzle
from tycoonkit.words import Lexicon
from tycoonkit.words.inflections import forms_of

_GAP = 5
_STYLE = """
.tk-paper .sheet .blanks { display: flex; flex-wrap: wrap; gap: 4mm; margin: 6mm 0 2mm; }
.tk-paper .sheet .blank { flex: 1 0 14mm; border-bottom: 1px solid; font-size: 9pt; }
.tk-paper .sheet .how { font-size: 9pt; }
.tk-paper .sheet .puzzle { padding: 2.5mm 0; border-top: 1px solid #c9c2ae; break-inside: avoid; }
.tk-paper .sheet .puzzle h2 { margin: 0; font-size: 11pt; }
.tk-paper .sheet .deal { display: flex; flex-wrap: wrap; gap: 2mm 5mm; align-items: end; }
.tk-paper .sheet .deal svg { display: block; width: auto; height: min(15mm, 16cqw); }
.tk-paper .sheet .answer { display: grid; flex: 1 0 35mm; gap: 7mm; align-self: stretch; }
.tk-paper .sheet .answer .blank { align-self: end; }
.tk-paper .sheet .legend { padding-top: 1.5mm; border-top: 1px solid #c9c2ae; }
.tk-paper .sheet .key thead th:first-child { width: 16mm; }
.tk-paper .sheet .key thead th:last-child { width: 30%; }
.tk-paper .sheet .meaning { font-size: 9pt; }
"""


def worksheet(puzzles: Sequence[WordPuzzle], edition: Text) -> Paper:
    """`edition` is printed on both parts, so that a key can be matched to its sheet."""
    title, numbered = text("Word puzzles"), list(enumerate(puzzles, 1))
    blanks = [tag("span.blank", label) for label in (text("Name"), text("Class"), text("Date"))]
    how = tag("p.how", [[sentence, " "] for sentence in _instructions(puzzles)])
    mark = tag("small", edition)
    questions = [_puzzle(*each) for each in numbered]
    answers = [[number, _answers(puzzle), _working(puzzle)] for number, puzzle in numbered]
    key = table([text("Puzzle"), text("Answer"), text("How it pays")], answers, "key")
    sheets = [
        sheet(emblem(), title, tag("div.blanks", blanks, mark), how, questions, _legend(puzzles)),
        sheet(emblem(), text("Answer key"), mark, key),
    ]
    return Paper(title, sheets, _STYLE)


def _instructions(puzzles: Sequence[WordPuzzle]) -> Iterator[Text]:
    """All that a pupil must know for the key's answers to be the only ones."""
    for rule in (rulebook.WORD_CARDS, rulebook.HAND_CARD, rulebook.PAY_LENGTH, rulebook.Q_CARD):
        yield rule.statement
    yield text("A stock is worth $1.")
    view = puzzles[0].game.view()
    if not all(word in view.lexicon for word in Lexicon.default().vocabulary("basic")):
        yield text("Only the words on your teacher’s list count.")
        listed_words = view.lexicon
    elif any(puzzle.asks_for_target for puzzle in puzzles):
        yield text("Target words are the words on your teacher’s list.")
        listed_words = view.targets
    else:
        return
    # A list without inflections may still have a few, such as "gardening" beside "garden".
    forms = {form for word in listed_words for form in forms_of(word)}
    if 2 * sum(form in listed_words for form in forms) > len(forms):
        yield text("Their other forms count too, such as plurals and past tenses.")


def _puzzle(number: int, puzzle: WordPuzzle) -> Markup:
    view, powers = puzzle.game.view(puzzle.game.to_move), _powers(puzzle)
    owned = powers and counted(
        "Your patent: {letters}", "Your patents: {letters}", len(powers), letters=listed(powers)
    )
    answer = tag("div.answer", tag("small", owned or None), tag("span.blank", text("Answer")))
    deal = [_cards(text("Your hand"), view.hand), _cards(text("Pool"), view.pool), answer]
    task = text("{number}. {task}", number=number, task=puzzle.task)
    return tag("div.puzzle", tag("h2", task), tag("div.deal", deal))


def _powers(puzzle: WordPuzzle) -> list[str]:
    """Not Q: on paper there is no deck to swap with."""
    patents = puzzle.game.view(puzzle.game.to_move).patents
    return [letter for letter in patents if letter in rulebook.POWERS and letter != "Q"]


def _legend(puzzles: Sequence[WordPuzzle]) -> Markup | None:
    """What each patent on the sheet does."""
    powers = sorted({letter for puzzle in puzzles for letter in _powers(puzzle)})
    notes: list[object] = [
        [tag("b", text("Patent {letter}:", letter=it)), " ", rulebook.POWERS[it].statement, " "]
        for it in powers
    ]
    if doubling_patents("".join(powers)):
        notes += [rulebook.Y_CARD.statement]
    return tag("small.legend", notes) if notes else None


def _cards(label: Text, letters: str) -> Markup:
    width, height = cards.CARD_WIDTH, cards.CARD_HEIGHT
    # An outline, because cream prints as white.
    edge = f'<rect width="{width}" height="{height}" rx="5" fill="none" stroke="{cards.INK}"/>'
    faces = [
        tag("g", Markup(cards.card(letter) + edge), transform=f"translate({at * (width + _GAP)})")
        for at, letter in enumerate(letters)
    ]
    box = f"-1 -1 {len(letters) * (width + _GAP) - _GAP + 2} {height + 2}"
    picture = tag("svg", faces, viewBox=box, role="img", aria_label=" ".join(letters))
    return tag("div", tag("small", label), picture)


def _answers(puzzle: WordPuzzle) -> list[Text | str]:
    """A teacher must not mark a rarer word wrong because the key lacks it."""

    def worth(play: Play) -> int:
        return play.money + play.stock

    others = list(puzzle.other_answers())
    groups = {
        text("Also right: {words}"): [it for it in others if worth(it) == worth(puzzle.answer)],
        text("Even better: {words}"): [it for it in others if worth(it) > worth(puzzle.answer)],
    }
    return [puzzle.moral, *_meanings(puzzle)] + [
        tag("small", label.fill(words=", ".join(" + ".join(play.words) for play in plays)))
        for label, plays in groups.items()
        if plays
    ]


def _meanings(puzzle: WordPuzzle) -> Iterator[Markup]:
    """Each word of the answer with its sound, and the teacher's meaning or else the likeliest."""
    for word in map(str.lower, puzzle.answer.words):
        if found := senses(word, puzzle.game.view().glosses):
            sound = tag("span.sound", pronunciation(found))
            meaning = labelled(word, found[0], gloss(found[0]))
            yield tag("div.meaning", tag("b", word), " ", sound, " ", meaning)


def _working(puzzle: WordPuzzle) -> list[Markup]:
    view = puzzle.game.view(puzzle.game.to_move)
    pay = pay_for(puzzle.answer.move.laid, view.patents, view.rules.doubling)
    return [tag("small", line.sentence) for line in pay.lines]
