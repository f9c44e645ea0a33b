"""`tycoonkit words`: the best plays for a hand."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from unicodedata import east_asian_width

from tycoonkit.cli.arguments import BadInput, add, count
from tycoonkit.core.files import BadFile
from tycoonkit.core.text import text
from tycoonkit.letters import best_plays
from tycoonkit.letters.options import STANDARD
from tycoonkit.letters.rulebook import PAY_LENGTH
from tycoonkit.letters.scoring import pay_for
from tycoonkit.letters.solver import Play
from tycoonkit.letters.word import ADDED, COPY, POOL
from tycoonkit.words import Lexicon
from tycoonkit.words.lexicon import LEVELS
from tycoonkit.words.wordlist import read_word_list, warnings_of


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_words)
    add(parser, "hand", text("the cards in your hand, such as TYCOONS"), metavar="HAND")
    add(parser, "--pool", text("the shared cards, such as ERA"), metavar="CARDS", default="")
    add(parser, "--patents", text("your patents, such as VZ"), metavar="LETTERS", default="")
    add(parser, "--list", text("use only the words in this file"), metavar="FILE", type=Path)
    limit = text("how many plays to print (default: %(default)s)")
    add(parser, "--limit", limit, metavar="N", type=count, default=10)
    level = text("how unusual a word may be (default: %(default)s)")
    add(parser, "--vocabulary", level, choices=LEVELS, default="all")


def _own_list(path: Path) -> Lexicon:
    try:
        found = read_word_list(path)
        warnings = warnings_of(found)
    except (BadFile, OSError) as error:
        raise BadInput(f"{path}: {getattr(error, 'strerror', None) or error}") from error
    for warning in warnings:
        print(f"tycoonkit: {warning}", file=sys.stderr)
    return Lexicon(found.words)


def _words(args: argparse.Namespace) -> None:
    lexicon = Lexicon.default() if args.list is None else _own_list(args.list)
    vocabulary = lexicon.vocabulary(args.vocabulary)
    try:
        plays = best_plays(args.hand, args.pool, args.patents, vocabulary, args.limit)
    except ValueError as error:
        raise BadInput(error) from error
    if not plays:
        print(text("No word can be spelled with these cards. A word needs a card from the hand."))
        return
    rare = {word for play in plays for word in play.words if lexicon.tier(word) == "rare"}
    rows: list[Sequence[object]] = [(text("Words"), text("Money"), text("Stock"), text("How"))]
    for play in plays:
        words = " + ".join(f"{word}*" if word in rare else word for word in play.words)
        rows.append((words, f"${play.money}", play.stock, " + ".join(_how(play, args.patents))))
    _print_table(rows, alignments="<>><")
    if rare:
        print(f"\n* {text('a rare word')}")


def _how(play: Play, patents: str) -> Iterator[str]:
    """For each word, what it takes beyond the hand, and what doubles it."""
    doublers: list[list[object]] = []
    for line in pay_for(play.move.laid, patents.upper(), STANDARD.doubling).lines:
        if line.rule == PAY_LENGTH.id:  # the first line of each word's receipt
            doublers.append([])
        elif line.points:
            doublers[-1].append(line)
    for word, doubled_by in zip(play.move.laid, doublers, strict=True):
        notes = []
        if pool := word.taken_from(POOL):
            notes.append(text("{cards} from the pool", cards=" ".join(pool)))
        if copy := word.taken_from(COPY):
            notes.append(text("X reuses {card}", card=copy))
        if word.taken_from(ADDED):
            notes.append(text("Z adds S"))
        yield "; ".join(map(str, [*(notes or [text("all from the hand")]), *doubled_by]))


def _print_table(rows: Sequence[Sequence[object]], alignments: str) -> None:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, alignments, widths, strict=True)
        padded = (f"{c!s:{align}{width - _width(c) + len(str(c))}}" for c, align, width in cells)
        print("  ".join(padded).rstrip())


def _width(cell: object) -> int:
    """A Chinese character takes two of a terminal's columns."""
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in str(cell))
