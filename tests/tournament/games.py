"""A game so short that its results can be worked out on paper."""

from typing import NamedTuple

from tycoonkit import SimpleGame


class State(NamedTuple):
    secrets: tuple[int, ...]
    bids: tuple[int, ...] = ()
    to_move: int | None = 0


class View(NamedTuple):
    seat: int | None
    secret: int | None
    notes: list[str]

    def legal_moves(self):
        return range(10)


class Bids(SimpleGame):
    """Each player is dealt a secret number, and bids once from 0 to 9. The higher bid wins."""

    def start(self, chance):
        return State(tuple(7_000_000 + (self.seed >> 8 * seat) % 999_983 for seat in (0, 1)))

    def step(self, state, move):
        return State(state.secrets, (*state.bids, move), None if state.bids else 1)

    def seen(self, state, seat):
        return View(seat, None if seat is None else state.secrets[seat], [])

    def points(self, state, seat):
        return state.bids[seat] if seat < len(state.bids) else 0


def bidding(number):
    """The text of a bot's file."""
    return f"def bot(view, rng):\n    return {number}\n"


def write(folder, **files):
    for name, code in files.items():
        (folder / f"{name}.py").write_text(code, encoding="utf-8")
    return folder
