"""The form of an example, and the facts that it can read off a game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tycoonkit.castles.castle import Castle
from tycoonkit.castles.game import Game
from tycoonkit.castles.options import BASE, Rules
from tycoonkit.castles.position import Position
from tycoonkit.castles.rooms import PIECES
from tycoonkit.castles.shapes import Cell, facing
from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.teach.example import NAMES, SEED, Example


@dataclass(frozen=True)
class Case(Example[Game]):
    """Without moves, the position is scored as if the game ended there.

    shades: the ground to light up.
    """

    shades: Callable[[Castle], Iterable[Cell]] = lambda castle: ()


def case(
    story: Text,
    *moves: str,
    built: Sequence[str] = (),
    rivals: Sequence[Sequence[str]] = (),
    players: int = 2,
    rules: Rules = BASE,
    reads: Callable[[Game], Iterable[Text]] = Case.reads,
    shades: Callable[[Castle], Iterable[Cell]] = Case.shades,
    **position: Any,
) -> Case:
    """Ada has `built` these, and the rooms in her moves are for sale. "build" may be left out."""
    named = dict.fromkeys(move.partition(" @")[0] for move in moves if "@" in move)
    position.setdefault("market", [name for name in named if name.casefold() not in PIECES])
    table = Position(castles=[_in_full(built), *map(_in_full, rivals)], **position)
    start = partial(Game, NAMES[:players], SEED, rules=rules, position=table)
    return Case(story, start, _in_full(moves), reads, shades)


def new_game(players: int) -> Callable[[], Game]:
    return partial(Game, NAMES[:players], SEED)


def _in_full(moves: Iterable[str]) -> list[str]:
    return [f"build {move}" if "@" in move else move for move in moves]


def doorsteps(castle: Castle) -> list[Cell]:
    return [facing(door)[:2] for _, door in castle.entrances]


def courtyards(castle: Castle) -> list[Cell]:
    return [cell for yard in castle.courtyards for cell in yard]


def score(game: Game) -> Iterator[Text]:
    yield text("{name}’s score is {points}.", name=game.players[0], points=game.scores[0])


def deck(game: Game) -> Iterator[Text]:
    yield counted("The deck has {n} card.", "The deck has {n} cards.", game.view().deck_size)


def size(game: Game) -> Iterator[Text]:
    castle = game.state.players[0].castle
    sentence = text("Area: {area:,} sq ft. Completed rooms: {done}. Courtyards: {yards}.")
    yield sentence.fill(area=castle.area, done=len(castle.completed), yards=len(castle.courtyards))


def gate(game: Game) -> Iterator[Text]:
    castle = game.state.players[0].castle
    done = castle.tiles[0] in castle.completed
    yield text("The barbican is complete.") if done else text("The barbican is not complete.")


def prices(game: Game) -> Iterator[Text]:
    view = game.view()
    for price, offer in zip(view.prices, view.market, strict=True):
        if offer:
            yield text("{room} {price:,}", room=offer.room.title, price=price)


def winner(game: Game) -> Iterator[Text]:
    if game.over:
        for name, points, player in zip(game.players, game.scores, game.state.players, strict=True):
            sentence = text("{name} scores {points}, with a castle of {area:,} sq ft.")
            yield sentence.fill(name=name, points=points, area=player.castle.area)
        yield text("Won by {names}", names=listed(game.players[seat] for seat in game.winners))
