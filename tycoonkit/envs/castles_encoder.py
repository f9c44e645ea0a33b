"""Castles as small actions and numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tycoonkit.castles.castle import Castle
from tycoonkit.castles.components import SWAN_COLOURS
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.moves import Build, Claim, Keep, Move, Sell, Stack
from tycoonkit.castles.rooms import HALLWAY, KINDS, MOAT, MOATS, PASSAGES, PIECES, STAIRS, Room
from tycoonkit.castles.shapes import SIZES
from tycoonkit.castles.state import Offer, Phase
from tycoonkit.castles.view import View
from tycoonkit.envs.encoder import Route, counts, padded, seats_from

SPAN = 64  # the columns, and the rows, that have an action of their own
_MARKS = 1_000
_TILE_NUMBERS = 6
_REWARDS = (*KINDS, "ring")
_SEARCHES = ("sleeping", "ring")
_STACKS: tuple[int | str, ...] = (*SIZES, "hallway", "stairs", "moat")


class CastlesEncoder:
    def __init__(self, opening: View) -> None:
        rooms = [room.name for room in opening.rules.tile_set]
        pieces = [piece.name for piece in PIECES.values()]
        self._numbers = {name: number for number, name in enumerate(pieces + rooms, 1)}
        self._rooms = rooms
        # Enough for a castle that is given everything in the box.
        built = max(len(it.castle.tiles + it.castle.passages) for it in opening.players)
        corridors = opening.stacks["hallway"] + opening.stacks["stairs"]
        self._most_tiles = built + len(rooms) + corridors + len(MOATS) + len(PASSAGES)
        # Those that depend on the tile set come last, so the rest keep their numbers.
        self.actions: tuple[str, ...] = (
            *("take", "pass", "done"),
            *(f"turns {turns}" for turns in range(4)),
            *(f"{axis} {at}" for axis in "xy" for at in range(-SPAN // 2, SPAN // 2)),
            *(f"{axis} {sign}{SPAN}" for axis in "xy" for sign in "+-"),
            *(f"moat {side}" for side in MOATS),
            *(f"keep {card}" for card in BONUS_CARDS),
            *(f"sell {colour}" for colour in SWAN_COLOURS),
            *(str(Claim(it)) for it in KINDS if it not in (*_SEARCHES, "downstairs")),
            *(str(Claim(reward, size)) for reward in _SEARCHES for size in SIZES),
            *(f"build {piece.name}" for piece in (HALLWAY, STAIRS, *PASSAGES)),
            *(f"{verb} {room}" for verb in ("build", "price", "stack") for room in rooms),
        )

    def routes(self, view: View) -> Iterator[Route]:
        return (Route(_steps(move), move) for move in view.legal_moves())

    def features(self, view: View) -> dict[str, Sequence[float]]:
        seats, turn = seats_from(view.seat or 0, len(view.players)), view.turn
        players = [view.players[seat] for seat in seats]
        slots = zip(view.prices, view.market, strict=True)
        on_deck = [self._number(room) or -1 for room in view.on_deck]
        return {
            "castles": [number for each in players for number in self._castle(each.castle)],
            "money": [each.money / _MARKS for each in players],
            "points": [each.points for each in players],
            "swans": [held for each in players for held in counts(each.swans, SWAN_COLOURS)],
            "bonus_counts": [view.bonus_counts[seat] for seat in seats],
            "bonus": counts(view.bonus, BONUS_CARDS),
            "drawn": counts(view.drawn, BONUS_CARDS),
            "looking_at": counts((room.name for room in view.looking_at), self._rooms),
            "on_deck": padded(on_deck, len(self._rooms)),
            "favors": counts(view.favors, FAVORS),
            "market": [number for slot in slots for number in self._slot(*slot)],
            "priced": [view.priced],
            "stacks": [view.stacks.get(stack, 0) for stack in _STACKS],
            "deck_size": [view.deck_size],
            "bonus_left": [view.bonus_left],
            "to_move": counts([view.to_move], seats),
            "builder": counts([view.builder], seats),
            "phase": counts([view.phase], Phase),
            "rewards": counts(turn.rewards, _REWARDS),
            "acted": [turn.acted],
            "had_corridor": [turn.had_corridor],
            "swans_sold": [turn.swans_sold],
            "cellar": [self._number(turn.cellar.room if turn.cellar else None)],
            "round": [view.round],
            "last_round": [view.last_round],
        }

    def _number(self, room: Room | None) -> int:
        return self._numbers[room.name] if room else 0

    def _castle(self, castle: Castle) -> list[float]:
        numbers: list[float] = []
        for tile in castle.tiles + castle.passages:
            numbers += (self._number(tile.room), *tile[1:], tile in castle.completed)
        return padded(numbers, self._most_tiles * _TILE_NUMBERS)

    def _slot(self, price: int, offer: Offer | None) -> list[float]:
        room, coins, swans = offer or (None, 0, ())
        return [price / _MARKS, self._number(room), coins / _MARKS, *counts(swans, SWAN_COLOURS)]


def _steps(move: Move) -> tuple[str, ...]:
    match move:
        case Build(room, x, y, turns) if room != MOAT.name:
            return (f"build {room}", f"turns {turns}", *_along("x", x), *_along("y", y))
        case Keep(cards):
            return tuple(f"keep {card}" for card in cards)
        case Stack(rooms):
            return (*(f"stack {room}" for room in rooms), "done")
        case Sell(swans):
            return (*(f"sell {colour}" for colour in swans), "done")
    return (str(move),)


def _along(axis: str, at: int) -> list[str]:
    """A castle has no edge, so a far place is reached by leaps: 70 is +64, then 6."""
    leaps, rest = divmod(at + SPAN // 2, SPAN)
    leap = f"{axis} {SPAN if leaps > 0 else -SPAN:+}"
    return [*[leap] * abs(leaps), f"{axis} {rest - SPAN // 2}"]
