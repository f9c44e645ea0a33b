"""The order of the questions when a pupil sets the pace."""

from collections import Counter
from collections.abc import Iterable

from tycoonkit.teach.assignment import Try

QUESTIONS_BETWEEN = 3  # before a missed one comes back, so that it is recalled and not copied


def still_to_do(count: int, tries: Iterable[tuple[int, Try]]) -> list[int]:
    """The items in the order in which they are to come. It follows from the tries alone."""
    waiting = list(range(count))
    for item, tried in tries:
        if item in waiting:
            waiting.remove(item)
            if not tried.stars:
                waiting.insert(QUESTIONS_BETWEEN, item)
    return waiting


def right_first_time(tries: Iterable[tuple[int, Try]]) -> int:
    firsts: dict[int, Try] = {}
    for item, tried in tries:
        firsts.setdefault(item, tried)
    return sum(tried.stars > 0 for tried in firsts.values())


def missed_items(tries: Iterable[tuple[int, Try]]) -> list[int]:
    """Those that were ever wrong, the most often first."""
    wrong = Counter(item for item, tried in tries if not tried.stars)
    return [item for item, _ in wrong.most_common()]
