"""The table's overrulings of the dictionary, as a state holds them."""

from __future__ import annotations

from collections.abc import Collection, Iterator

Overruling = tuple[str, bool]  # a word, and whether it counts


class Overrulings(Collection[Overruling]):
    """Equal to the sorted tuple of each word's latest overruling.

    A game keeps every state, so a tuple in each would take memory by the square of their number.
    These share one list that only grows, and each knows how much of it is its own.
    """

    def __init__(self, made: list[Overruling]) -> None:
        self._made, self._count = made, len(made)

    def followed_by(self, latest: Overruling) -> Overrulings:
        is_undone = self._count < len(self._made)
        made = list(self) if is_undone else self._made
        made.append(latest)
        return Overrulings(made)

    def _sorted(self) -> tuple[Overruling, ...]:
        return tuple(sorted(dict(self._made[: self._count]).items()))

    def __iter__(self) -> Iterator[Overruling]:
        return iter(self._sorted())

    def __len__(self) -> int:
        return len(self._sorted())

    def __getitem__(self, at: int) -> Overruling:
        return self._sorted()[at]

    def __contains__(self, item: object) -> bool:
        return item in self._sorted()

    def __eq__(self, other: object) -> bool:
        return self._sorted() == other

    def __hash__(self) -> int:
        return hash(self._sorted())

    def __repr__(self) -> str:
        return repr(self._sorted())
