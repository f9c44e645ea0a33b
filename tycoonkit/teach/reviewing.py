"""Going over a game: each turn beside the best one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import Line
from tycoonkit.core.text import text
from tycoonkit.teach.attempt import PASSED, Attempt
from tycoonkit.teach.coach import Choice, coach_for
from tycoonkit.teach.lesson import Lesson, Need, Words


@dataclass(frozen=True)
class Turn:
    """One graded decision. `game` is the position in which it was made."""

    name: Words
    game: AnyGame
    played: Choice
    best: Choice
    missed: tuple[Line, ...]

    @property
    def loss(self) -> int:
        """How many points more the best move was worth."""
        return self.best.worth - self.played.worth

    def again(self) -> Lesson:
        """This turn as a lesson, to try once more."""
        coach = coach_for(self.game.kind)

        def choice(attempt: Attempt) -> Choice | None:
            return coach.played(attempt.game, len(attempt.game.moves) - 1)

        def passed(attempt: Attempt) -> bool:
            return coach.passes(attempt.moves[-1])

        return Lesson(
            id=f"turn-{len(self.game.moves)}",
            title=self.name,
            intro=text("Last time: {played}.", played=self.played.sentence),
            task=text("Find the move that is worth most."),
            game=self.game,
            solution=[self.best.move],
            until=lambda attempt: choice(attempt) or passed(attempt),
            needs=[Need(lambda attempt: not passed(attempt), "", PASSED)],
            worth=lambda attempt: made.worth if (made := choice(attempt)) else 0,
            hints=[
                hint.sentence for hint in coach.leads(self.game, self.best) if hint.move is None
            ],
        )


class Review(NamedTuple):
    """One seat's turns, and everyone's scores at the start and after each round."""

    turns: tuple[Turn, ...]
    scores: tuple[tuple[int, ...], ...]


def review(game: AnyGame, seat: int) -> Review:
    """Grade the turns that `seat` has had in a game."""
    game.view(seat)  # refuses a seat that is not there
    coach, turns = coach_for(game.kind), []
    for at in range(len(game.moves)):
        before = game.engine.game_after(at)
        name = coach.round_name(before)
        is_own = before.to_move == seat and at not in game.timeline.interventions.timed_out
        if is_own and (played := coach.played(game, at)):
            best = coach.best(before, played)
            if best and best.worth > played.worth:
                missed = tuple(coach.missed(before, played, best))
                turns.append(Turn(name, before, played, best, missed))
            else:
                turns.append(Turn(name, before, played, played, ()))
    return Review(tuple(turns), round_scores(game))


def round_scores(game: AnyGame) -> tuple[tuple[int, ...], ...]:
    """Everyone's scores at the start and after each round."""
    coach = coach_for(game.kind)
    rounds: dict[Words, tuple[int, ...]] = {}
    for at in range(len(game.moves)):
        before = game.engine.game_after(at)
        rounds.setdefault(coach.round_name(before), before.scores)
    return (*rounds.values(), game.scores)
