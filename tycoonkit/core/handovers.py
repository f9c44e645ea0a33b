"""Seats that change hands during a game, so that each move is credited to whoever made it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from tycoonkit.core.players import checked_name


class Handover(NamedTuple):
    """`name` gave up `seat` when `at` moves had been made. A game lists these oldest first."""

    at: int
    seat: int
    name: str


def names_at(move: int, players: Sequence[str], handovers: Sequence[Handover]) -> tuple[str, ...]:
    """Who had each seat for this move, counted from 0. `players` have the seats now."""
    names = list(players)
    for handover in reversed(handovers):
        if handover.at > move:
            names[handover.seat] = handover.name
    return tuple(names)


def successor(number: int, players: Sequence[str], handovers: Sequence[Handover]) -> str:
    """Who took the seat at this handover."""
    seat = handovers[number].seat
    return next((it.name for it in handovers[number + 1 :] if it.seat == seat), players[seat])


def holders(seat: int, players: Sequence[str], handovers: Sequence[Handover]) -> list[str]:
    """Everyone who has had a seat, in order and once each."""
    return list(dict.fromkeys([*(it.name for it in handovers if it.seat == seat), players[seat]]))


def rewound(handovers: Iterable[Handover], moves: int) -> tuple[Handover, ...]:
    """An undo leaves everyone where they sit, so the moves from here on are theirs."""
    return tuple(it._replace(at=min(it.at, moves)) for it in handovers)


def from_data(items: Iterable[Any], seats: int) -> tuple[Handover, ...]:
    """Raises `ValueError` or `TypeError` for what no game could have stored."""
    handovers = tuple(Handover(at, seat, checked_name(name)) for at, seat, name in items)
    earliest = 0
    for at, seat, _ in handovers:
        if type(at) is not int or type(seat) is not int or at < earliest or not 0 <= seat < seats:
            raise ValueError("handovers")
        earliest = at
    return handovers
