"""Seeing a puzzle in a position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from heapq import nlargest

from tycoonkit.castles import rulebook
from tycoonkit.castles.castle import Built, Castle
from tycoonkit.castles.engine import unused_passages
from tycoonkit.castles.game import Game
from tycoonkit.castles.moves import Build
from tycoonkit.castles.position import Position
from tycoonkit.castles.rooms import PASSAGES, Room
from tycoonkit.castles.state import Phase
from tycoonkit.castles.teaching.hints import neighbour_hints
from tycoonkit.castles.view import View, preview
from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import counted, listed, text
from tycoonkit.teach import Attempt, Lesson, Need

Answer = tuple[Built, ...]  # a room, and perhaps then a passage

CASTLE_SIZES = range(4, 12)  # in tiles: enough for a choice, and few enough to take in
FEWEST_PLACES = 6
# The fewest and most reasons in an answer's score, beside the room's printed points.
_REASONS = {"easy": range(1, 2), "medium": range(2, 4), "hard": range(3, 99)}
_PLAIN_REWARDS = ("activity", "living", "outdoor")  # those that ask for no decision


def best_place(game: AnyGame, level: str) -> Lesson | None:
    """One place for a room scores more than any other. A hard puzzle adds a passage, if it can."""
    view = game.view(game.to_move)
    if view.phase != Phase.TURN or view.turn.acted or len(view.castle.tiles) not in CASTLE_SIZES:
        return None
    with_passage = level == "hard" and view.rules.passages
    # With no place for a passage yet, the room must come first, and an answer has one order.
    if with_passage and any(_passages(view.castle, view)):
        return None
    for room in (offer.room for offer in view.market if offer):
        if len(places := view.options(room)) < FEWEST_PLACES:
            continue
        answers: list[Answer] = [(built,) for built in places]
        if with_passage:
            answers += [(built, it) for built in places for it in _passages(built.castle, view)]
        best, second = nlargest(2, answers, key=_points)
        # A passage to find is as hard as one more reason.
        fits = len(best) == 1 + with_passage and _reasons(best) + with_passage in _REASONS[level]
        if fits and _points(best) > max(_points(second), room.points) and _is_plain(best):
            return _puzzle(game, best)
    return None


def stored(game: AnyGame, solution: Sequence[object]) -> Lesson:
    """The puzzle that `best_place` once saw here."""
    played, answer = copy(game), []
    for move in solution:
        if not isinstance(move, Build):
            raise ValueError(text("A puzzle’s answer must be a tile to build."))
        answer.append(preview(played.view(played.to_move), move))
        played.play(move)
    return _puzzle(game, tuple(answer))


def _passages(castle: Castle, view: View) -> Iterator[Built]:
    for passage in unused_passages(castle, view.rules):
        yield from castle.options(passage, rules=view.rules)


def _points(answer: Answer) -> int:
    return sum(built.points for built in answer)


def _reasons(answer: Answer) -> int:
    return sum(line.rule != rulebook.ROOM_POINTS.id for built in answer for line in built.lines)


def _is_plain(answer: Answer) -> bool:
    """Nothing comes between the room and its passage."""
    return all(tile.kind in _PLAIN_REWARDS for built in answer[:-1] for tile in built.completed)


def _puzzle(game: AnyGame, answer: Answer) -> Lesson:
    room, points, moves = answer[0].tile.room, _points(answer), [Build.of(it.tile) for it in answer]
    lines = [line for built in answer for line in built.lines]
    rules = [it for it in dict.fromkeys(line.rule for line in lines) if it != "score.room"]
    task = (
        text("Score {points} with the {room}.")
        if len(answer) == 1
        else text("Score {points} with the {room} and one passage.")
    )
    needs = [
        Need(
            lambda attempt: _built(attempt, 0, [room]),
            rulebook.ACTION.id,
            text("This puzzle begins with the {room}.", room=room.title),
        ),
        Need(
            lambda attempt: len(answer) == 1 or _built(attempt, 1, PASSAGES),
            rulebook.PASSAGE_ENDS.id,
            text("No passage followed. Build the room so that one can reach a door of it."),
        ),
        Need(
            lambda attempt: attempt.gain >= points,
            rules[0],
            text("That is allowed, but it scores less than {points}.", points=points),
        ),
    ]
    titles = listed(text("“{title}”", title=rulebook.RULES[rule].title) for rule in rules)
    return Lesson(
        id=f"{game.seed}: {'; '.join(map(str, moves))}",
        title=text("Puzzle"),
        task=task.fill(points=points, room=room.title),
        moral=text("No other way scores as much."),
        game=_alone(game, room),
        solution=moves,
        needs=needs,
        parts=[],  # leaves more space for the castle
        hints=[
            counted(
                "The answer uses this rule: {rules}.",
                "The answer uses these rules: {rules}.",
                len(rules),
                rules=titles,
            ),
            *(hint.sentence for hint in neighbour_hints(answer[0])),
            *(text("Then lay the {room}.", room=it.tile.room.title) for it in answer[1:]),
        ],
    )


def _built(attempt: Attempt, at: int, rooms: Sequence[Room]) -> bool:
    names = [room.name for room in rooms]
    return any(isinstance(it, Build) and it.room in names for it in attempt.moves[at : at + 1])


def _alone(game: AnyGame, room: Room) -> Game:
    """The solver's castle in seat 0, with no history, and only this room for sale."""
    view = game.view(game.to_move)
    moves = [str(Build.of(tile)) for tile in view.castle.tiles[1:] + view.castle.passages]
    start = Position(castles=[moves], market=[room.name])
    return Game(game.players, game.seed, rules=view.rules, position=start)
