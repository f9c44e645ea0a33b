"""A class list in words: what was read, and the ways to use it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice
from typing import TypedDict

from tycoonkit.core.text import Text, counted, excerpt, text
from tycoonkit.letters.classroom.class_list import MOST_GLOSSES, SAMPLE_DEALS, ClassList
from tycoonkit.widgets.framework.commands import LabelledMenu
from tycoonkit.widgets.letters.options import TARGET_BONUS
from tycoonkit.words import WordList
from tycoonkit.words.wordlist import Rejected

MOST_WORDS, MOST_REJECTED, LONGEST_GLOSS = 100, 200, 30  # on the page
_USES = {
    "targets": (
        text("As target words"),
        text(
            "The usual words count too. Yours are highlighted, and hints and puzzles prefer them."
        ),
    ),
    "added": (
        text("Added to the dictionary"),
        text("Your words count too, and are treated like any other."),
    ),
    "only": (text("As the only dictionary"), text("No other word counts. This needs a long list.")),
}


class ListedWord(TypedDict):
    word: str
    gloss: str


class RejectedEntries(TypedDict):
    title: Text
    lines: list[Text]


class ListUse(TypedDict):
    use: str
    label: Text
    help: Text
    checked: bool


class TargetRules(TypedDict):
    deal: bool
    neverDealt: RejectedEntries | None
    bonus: LabelledMenu


class ListScene(TypedDict):
    words: list[ListedWord]
    more: Text | None
    rejected: RejectedEntries | None
    skipped: RejectedEntries | None
    notes: Sequence[Text]
    uses: list[ListUse]
    inflections: bool
    targetRules: TargetRules | None
    coverage: Text | None
    sparse: bool  # most hands would have no word


def list_scene(chosen: ClassList, read: WordList | None) -> ListScene:
    """`read` is the reading that has yet to be accepted, with its remarks."""
    words = list(islice(read.words if read else chosen.words, MOST_WORDS))
    more = text("These are the first {shown} of {total:,} words.", shown=len(words))
    only = chosen.use == "only"
    sparse = only and 2 * chosen.wordless_deals > SAMPLE_DEALS
    capped = text("Games keep only the first {limit:,} meanings.", limit=MOST_GLOSSES)
    return ListScene(
        words=[
            ListedWord(word=word, gloss=excerpt(chosen.glosses.get(word, ""), LONGEST_GLOSS))
            for word in words
        ],
        more=more.fill(total=len(chosen.words)) if len(chosen.words) > len(words) else None,
        rejected=_left_out(read.rejected, _unplayable) if read and read.rejected else None,
        skipped=_left_out(read.skipped, _skipped) if read and read.skipped else None,
        notes=[*(read.notes if read else ()), *[capped] * (len(chosen.glosses) > MOST_GLOSSES)],
        uses=[
            ListUse(use=use, label=label, help=help, checked=use == chosen.use)
            for use, (label, help) in _USES.items()
        ],
        inflections=chosen.inflections,
        targetRules=_target_rules(chosen) if chosen.use == "targets" else None,
        coverage=_coverage(chosen.wordless_deals, sparse) if only else None,
        sparse=sparse,
    )


def _target_rules(chosen: ClassList) -> TargetRules:
    never = [Rejected(word, reason) for word, reason in chosen.never_dealt.items()]
    return TargetRules(
        deal=chosen.deal_targets,
        neverDealt=_left_out(never, _never_dealt) if never and chosen.deal_targets else None,
        bonus=LabelledMenu(
            label=TARGET_BONUS.label,
            choices={str(money): label for money, label in TARGET_BONUS.choices.items()},
            value=str(chosen.target_bonus),
        ),
    )


def _never_dealt(n: int) -> Text:
    return counted("{n:,} word can never be dealt.", "{n:,} words can never be dealt.", n)


def _left_out(entries: Sequence[Rejected], title: Callable[[int], Text]) -> RejectedEntries:
    lines = [
        text("“{entry}”: {reason}", entry=each.entry, reason=each.reason)
        for each in entries[:MOST_REJECTED]
    ]
    if more := len(entries) - len(lines):
        lines.append(counted("There is {n:,} more.", "There are {n:,} more.", more))
    return RejectedEntries(title=title(len(entries)), lines=lines)


def _unplayable(n: int) -> Text:
    return counted(
        "{n:,} entry is left out of the game. A quiz still asks for a short phrase.",
        "{n:,} entries are left out of the game. A quiz still asks for short phrases.",
        n,
    )


def _skipped(n: int) -> Text:
    return counted("{n:,} line was skipped.", "{n:,} lines were skipped.", n)


def _coverage(wordless: int, sparse: bool) -> Text:
    sentence = (
        text(
            "Most hands would have no word: {count} of {deals} sample deals spelled nothing from "
            "this list. Target words will make a better game."
        )
        if sparse
        else text("{count} of {deals} sample deals spelled nothing from this list.")
    )
    return sentence.fill(count=wordless, deals=SAMPLE_DEALS)
