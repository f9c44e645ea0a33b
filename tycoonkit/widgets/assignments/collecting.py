"""Adding the results that pupils hand in to an assignment's journal."""

from typing import TypedDict

from tycoonkit.core.files import MEGABYTE
from tycoonkit.core.text import Text, counted, excerpt, listed, text
from tycoonkit.tables.seats import LONGEST_NAME, checked
from tycoonkit.tables.table import TableError
from tycoonkit.teach.handing_in import MOST_BYTES, HandIn, find_hand_ins
from tycoonkit.widgets.assignments.sync import AssignmentSync
from tycoonkit.widgets.framework.commands import Refused

MOST_PROBLEMS = 40  # that are named


class Receipt(TypedDict):
    text: Text
    isProblem: bool


def collect(sync: AssignmentSync, pasted: str) -> list[Receipt]:
    """Says whose results were added, whose were known, and which could not be used."""
    added: dict[str, None] = {}
    known: dict[str, None] = {}
    problems: list[Text] = []
    found = _results_in(sync, pasted)
    with sync.visit.store.writing(sync.code):
        sync.catch_up()
        for result in found:
            if isinstance(result, Text):
                problems.append(result)
            elif obstacle := _obstacle(sync, result):
                problems.append(obstacle)
            else:
                problems += _doubts(sync, result)
                (added if _add(sync, result) else known)[result.name] = None
    receipts = []
    if added:
        sentence = counted("Read {n} result: {names}.", "Read {n} results: {names}.", len(added))
        receipts.append(Receipt(text=sentence.fill(names=listed(added)), isProblem=False))
    if repeated := [name for name in known if name not in added]:
        sentence = text("Counted already: {names}.", names=listed(repeated))
        receipts.append(Receipt(text=sentence, isProblem=False))
    return receipts + [Receipt(text=it, isProblem=True) for it in problems[:MOST_PROBLEMS]]


def _results_in(sync: AssignmentSync, pasted: str) -> list[HandIn | Text]:
    if sync.results.ended:
        raise Refused(text("This homework is closed. Open it again to read more results."))
    if len(pasted) > MOST_BYTES:
        cause = text("That is too much to read at once: the limit is {limit} MB.")
        raise Refused(cause.fill(limit=MOST_BYTES // MEGABYTE))
    if not (found := list(find_hand_ins(pasted))):
        raise Refused(text("There is no result in that. A result begins with [TK and ends with ]."))
    return found


def _obstacle(sync: AssignmentSync, result: HandIn) -> Text | None:
    name = excerpt(result.name, LONGEST_NAME)
    if result.code != sync.code:
        sentence = text("{name}’s result is for another assignment, {code}. Open that to read it.")
        return sentence.fill(name=name, code=excerpt(result.code))
    if not _is_name(result.name):
        return text("A result has a name that no pupil can have: “{name}”.", name=name)
    if sync.results.was_removed(result.name):
        return text("You removed {name}, so that result is left out.", name=name)
    return None


def _is_name(name: str) -> bool:
    try:
        return checked(name) == name
    except TableError:
        return False


def _doubts(sync: AssignmentSync, result: HandIn) -> list[Text]:
    if sync.results.pupil_at(_device(result)) or not sync.results.named(result.name):
        return []
    sentence = text("{name} has worked in two browsers, or two pupils share that name. Both count.")
    return [sentence.fill(name=result.name)]


def _add(sync: AssignmentSync, result: HandIn) -> bool:
    """Whether it held anything new."""
    before = sync.entries_read
    for key, record in result.records():
        sync.visit.store.journals.append(sync.code, _device(result), key, record)
    sync.catch_up()
    return sync.entries_read > before


def _device(result: HandIn) -> str:
    """Its prefix keeps it apart from every real device, such as the teacher's."""
    return f"handed in {excerpt(result.browser, 16)}"
