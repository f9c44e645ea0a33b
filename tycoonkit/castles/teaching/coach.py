"""Castles' side of `teach`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from tycoonkit.castles import rulebook
from tycoonkit.castles.castle import Built
from tycoonkit.castles.game import Game
from tycoonkit.castles.moves import Build, Pass, Take
from tycoonkit.castles.options import Rules
from tycoonkit.castles.teaching import puzzles
from tycoonkit.castles.teaching.analysis.judge import CastlesJudge
from tycoonkit.castles.teaching.hints import build_hints, hints
from tycoonkit.castles.teaching.tips import tips
from tycoonkit.castles.view import View, preview
from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import Line
from tycoonkit.core.text import Text, counted, text
from tycoonkit.teach import Chapter, Choice, Coach, Hint, Lesson
from tycoonkit.teach.coach import Finder

FIRST_GAME_SEED = 2  # simple rooms for sale, and cards and favors that are easy to count


class CastlesCoach(Coach):
    """Grades each tile built by its points, against those as cheap that complete as much."""

    def chapters(self) -> Sequence[Chapter]:
        # Late, since every lesson deals a game, and a board needs none of them.
        from tycoonkit.castles.teaching.lessons import CHAPTERS

        return CHAPTERS

    def first_game(self) -> tuple[AnyGame, Mapping[int, str]]:
        return Game(["Ada", "Bo"], FIRST_GAME_SEED), {1: "greedy"}

    def tips(self, game: AnyGame, seat: int) -> Iterable[Line]:
        assert isinstance(game, Game)
        return tips(game, seat)

    def hints(self, view: View) -> Sequence[Hint]:
        return hints(view)

    def leads(self, game: AnyGame, choice: Choice) -> Iterator[Hint]:
        return build_hints(preview(game.view(game.to_move), choice.move))

    def played(self, game: AnyGame, at: int) -> Choice | None:
        move, before = game.moves[at], game.engine.game_after(at)
        if not isinstance(move, Build):
            return None
        built = preview(before.view(before.to_move), move)
        return None if built.tile.kind == "passage" else _choice(built)

    def passes(self, move: object) -> bool:
        return isinstance(move, Take | Pass)

    def best(self, game: AnyGame, played: Choice) -> Choice | None:
        view = game.view(game.to_move)
        made = preview(view, played.move)
        costs = {ware.room: ware.price - ware.coins for ware in view.wares()}
        rooms = [room for room, cost in costs.items() if cost <= costs[made.tile.room]]
        options = (it for room in rooms if room.kind != "passage" for it in view.options(room))
        fair = (built for built in options if _prizes(built) >= _prizes(made))
        return _choice(max(fair, key=lambda it: (it.points, it.tile.room == made.tile.room)))

    def missed(self, game: AnyGame, played: Choice, best: Choice) -> Iterator[Line]:
        view = game.view(game.to_move)
        made, better = preview(view, played.move), preview(view, best.move)
        if made.tile.room != better.tile.room:
            sentence = text("The {room} cost no more.", room=better.tile.room.title)
            yield Line(rulebook.PAY.id, sentence)
        if better.tile.room.points > made.tile.room.points:
            sentence = text(
                "Its own points are {more}, against {fewer}.",
                more=better.tile.room.points,
                fewer=made.tile.room.points,
            )
            yield Line(rulebook.ROOM_POINTS.id, sentence)
        for line in made.lines:
            if line.points < 0 and line.sentence not in [it.sentence for it in better.lines]:
                sentence = text("You lost {points}: {reason}.", points=-line.points)
                yield Line(line.rule, sentence.fill(reason=line.sentence))
        for line in better.lines:
            extra = line.points > 0 and line.rule != rulebook.ROOM_POINTS.id
            if extra and line.sentence not in [it.sentence for it in made.lines]:
                sentence = text("You missed {points}: {reason}.", points=line.points)
                yield Line(line.rule, sentence.fill(reason=line.sentence))

    def judge(self, view: View) -> CastlesJudge:
        return CastlesJudge(view)

    def puzzle_arguments(self, level: str) -> Mapping[str, Any]:
        return {"rules": Rules(passages=True, new_rooms=True)} if level == "hard" else {}

    def finders(self, game: AnyGame) -> Sequence[Finder]:
        return [puzzles.best_place]

    def stored_puzzle(self, game: AnyGame, solution: Sequence[Any]) -> Lesson:
        return puzzles.stored(game, solution)

    def round_name(self, game: AnyGame) -> Text:
        return text("Round {n}", n=game.state.round or 1)


def _prizes(built: Built) -> int:
    """The rewards that are not points, and so are not in a build's worth."""
    return sum(tile.kind not in ("activity", "living") for tile in built.completed)


def _choice(built: Built) -> Choice:
    sentence = counted("{room}, for {n} point", "{room}, for {n} points", built.points)
    return Choice(Build.of(built.tile), built.points, sentence.fill(room=built.tile.room.title))
