"""What is added to the scores when the game ends."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from tycoonkit.castles import rulebook
from tycoonkit.castles.components import SWAN_POINTS
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS, Favor
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import Room, Tile
from tycoonkit.castles.scoring import ScoreLine
from tycoonkit.castles.shapes import SIZES
from tycoonkit.castles.state import Player, State, Supply
from tycoonkit.core.rule import Line
from tycoonkit.core.text import counted, text

FAVOR_POINTS = (8, 4, 2, 1)
EMPTY_STACK_POINTS = 2
MARKS_PER_POINT = 10_000


def favor_points(amounts: Sequence[int]) -> list[int]:
    """What each player gets from a favor, given how much of the thing each has."""
    ranked = sorted(amounts, reverse=True)

    def share(amount: int) -> int:
        first, tied = ranked.index(amount), ranked.count(amount)
        return sum(FAVOR_POINTS[first : first + tied]) // tied if amount else 0

    return [share(amount) for amount in amounts]


def swan_sets(swans: Iterable[str]) -> list[tuple[str, ...]]:
    """The best sets: as each further colour pays more than the last, the largest come first."""
    counts = Counter(swans)
    layers = range(max(counts.values(), default=0))
    return [tuple(colour for colour, count in counts.items() if count > layer) for layer in layers]


def swan_points(swans: Iterable[str]) -> int:
    return sum(SWAN_POINTS[len(each)] for each in swan_sets(swans))


def stack_of(room: Room) -> int | str:
    """The size of a room's stack, or the name of a piece's."""
    return room.piece or room.size


def stack_counts(supply: Supply, rules: Rules) -> dict[int | str, int]:
    counts: dict[int | str, int] = dict(zip(SIZES, map(len, supply.stacks), strict=True))
    counts |= {"hallway": supply.hallways, "stairs": supply.stairs}
    return counts | {"moat": supply.moats} if rules.moats else counts


def public_lines(
    players: Sequence[Player], favors: Sequence[str], empty: Collection[int | str], rules: Rules
) -> Iterator[Line]:
    """Everything but the bonus cards, as it would be scored now."""
    for seat, player in enumerate(players):
        if tiles := tuple(tile for tile in player.castle.tiles if stack_of(tile.room) in empty):
            yield stack_line(seat, len(tiles), tiles)
    for favor in map(FAVORS.__getitem__, favors):
        yield from favor_lines(favor, [favor.measure(player, rules) for player in players])
    for seat, player in enumerate(players):
        yield money_line(seat, player.money)
    for seat, player in enumerate(players):
        yield from (swan_line(seat, len(each)) for each in swan_sets(player.swans))


def stack_line(seat: int, count: int, tiles: tuple[Tile, ...] = ()) -> Line:
    sentence = counted("{n} tile from an empty stack", "{n} tiles from empty stacks", count)
    return ScoreLine(rulebook.STACKS.id, sentence, EMPTY_STACK_POINTS * count, seat, tiles)


def favor_lines(favor: Favor, amounts: Sequence[int]) -> Iterator[Line]:
    for seat, points in enumerate(favor_points(amounts)):
        sentence = text("{favor}: {amount:,}", favor=favor.title, amount=amounts[seat])
        yield Line(favor.rule.id, sentence, points, seat)


def money_line(seat: int, money: int) -> Line:
    sentence = text("{money:,} marks", money=money)
    return Line(rulebook.MONEY.id, sentence, money // MARKS_PER_POINT, seat)


def swan_line(seat: int, size: int) -> Line:
    sentence = counted("{n} swan by itself", "A set of {n} swans", size)
    return Line(rulebook.SWAN_SETS.id, sentence, SWAN_POINTS[size], seat)


def final_lines(state: State, rules: Rules) -> list[Line]:
    empty = [stack for stack, left in stack_counts(state.supply, rules).items() if not left]
    lines = list(public_lines(state.players, state.favors, empty, rules))
    for seat, player in enumerate(state.players):
        for card in map(BONUS_CARDS.__getitem__, state.bonus[seat]):
            lines.append(Line(rulebook.BONUS.id, card.title, card.worth(player, rules), seat))
    order = list(CATEGORIES)
    return sorted(lines, key=lambda line: order.index(category(line)))


CATEGORIES = {
    rulebook.STACKS.id: text("Empty stacks"),
    rulebook.FAVORS.id: text("Favors"),
    rulebook.BONUS.id: text("Bonus cards"),
    rulebook.MONEY.id: text("Money"),
    rulebook.SWAN_SETS.id: text("Swans"),
}


def category(line: Line) -> str:
    return rulebook.FAVORS.id if line.rule.startswith("favor.") else line.rule
