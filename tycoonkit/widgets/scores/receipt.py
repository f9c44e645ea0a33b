"""A receipt: lines of a score, each citing its rule. js/receipt.js draws it for every widget."""

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import NotRequired, TypedDict

from tycoonkit.core.output import svg
from tycoonkit.core.rule import Line
from tycoonkit.core.text import current_language, signed, text
from tycoonkit.widgets.framework.commands import Words


class ReceiptRow(TypedDict):
    text: Words
    rule: str | None
    amounts: list[Words]  # one for each column
    seat: NotRequired[int | None]
    picture: NotRequired[str | None]  # SVG, which is put on the page as markup


class ReceiptNote(TypedDict):
    text: Words
    rule: str | None
    seat: int | None
    refused: NotRequired[bool]


class ReceiptScene(TypedDict):
    title: Words
    columns: list[Words]  # a lone column of points needs no heading
    rows: list[ReceiptRow]
    totals: list[ReceiptRow]
    notes: list[ReceiptNote]
    void: NotRequired[Words | None]  # why it does not count


def note(sentence: Words, rule: str | None = None, seat: int | None = None) -> ReceiptNote:
    return ReceiptNote(text=sentence, rule=rule, seat=seat)


def points_row(sentence: Words, rule: str | None, points: int) -> ReceiptRow:
    return ReceiptRow(text=sentence, rule=rule, amounts=[signed(points)])


def points_receipt(
    title: Words, lines: Sequence[Line], notes: Iterable[ReceiptNote] = ()
) -> ReceiptScene:
    """One player's lines, and their total if there are any."""
    rows = [points_row(line.sentence, line.rule, line.points) for line in lines]
    total = points_row(text("Total"), None, sum(line.points for line in lines))
    return ReceiptScene(
        title=title, columns=[], rows=rows, totals=[total] if lines else [], notes=list(notes)
    )


def receipt_picture(receipt: ReceiptScene) -> str:
    """The receipt as an SVG document, for a saved notebook."""
    bold = 'font-weight="bold"'
    entries: list[tuple[Words, Sequence[Words], str]] = [
        (receipt["title"], receipt["columns"], bold)
    ]
    entries += [(row["text"], row["amounts"], "") for row in receipt["rows"]]
    entries += [(row["text"], row["amounts"], bold) for row in receipt["totals"]]
    entries += [(each["text"], [], 'font-style="italic"') for each in receipt["notes"]]
    parts, y = [], 24
    for words, amounts, style in entries:
        for place, amount in enumerate(reversed(amounts)):
            parts.append(svg.words(amount, 448 - 52 * place, y, more=f'text-anchor="end" {style}'))
        for piece in wrap(str(words), 26 if current_language() == "zh-TW" else 48) or [""]:
            parts.append(svg.words(piece, 12, y, more=style))
            y += 20
    ink = 'font-family="sans-serif" font-size="13" fill="#1f2a30"'
    return svg.picture(receipt["title"], "".join(parts), 460, y - 6, ground="#fbf4e0", more=ink)


def dollars(money: int) -> str:
    return f"−${-money}" if money < 0 else f"${money}"
