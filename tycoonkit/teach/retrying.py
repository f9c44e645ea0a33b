"""A decision as a lesson, in which each try is costed as the decision was."""

from __future__ import annotations

from copy import copy
from typing import Any

from tycoonkit.core.text import text
from tycoonkit.teach.attempt import Attempt
from tycoonkit.teach.coach import coach_for
from tycoonkit.teach.costing import Costing
from tycoonkit.teach.lesson import CheckedLesson, Lesson, Words


def retry(costing: Costing, played: Any, best: Any) -> Lesson:
    """It is solved by `best`, and by any move that loses nothing.

    `best` may have been stored by an earlier kit. If it is not today's, it gets no explanation.
    """
    game, judge = costing.game, costing.judge
    before = costing.candidate(played)
    _, title = judge.kind_of(played)
    is_todays = str(best) == str(costing.best(played).move)

    def check(attempt: Attempt) -> tuple[bool, Words]:
        move = attempt.moves[-1]
        if str(move) == str(best):
            return True, text("That is the best move.")
        if game.engine.needs_consent(move):
            return False, text("“{move}” is the table’s decision, so it has no value.", move=move)
        if not (loss := costing.candidate(move).loss):
            return True, text("That is as good as the best: {best}.", best=judge.name(best))
        return False, _shortfall(loss, before.loss, judge.fault(move, best))

    return CheckedLesson(
        id=f"decision-{len(game.moves)}",
        title=text("{round} · {kind}", round=coach_for(game.kind).round_name(game), kind=title),
        intro=text("Last time: {played}.", played=before.name),
        task=text("Find a better move.") if before.loss else text("Find the best move."),
        moral=judge.reason(played, best) if is_todays and before.loss else "",
        game=copy(game),
        solution=[best],
        hints=judge.hints(best) if is_todays else (),
        check=check,
        answer=judge.name(best),
    )


def _shortfall(loss: float, last_time: float, fault: Words) -> Words:
    if loss < last_time:
        sentence = text("That is better, but still gives away {loss:.1f} points. {fault}")
    else:
        sentence = text("That gives away {loss:.1f} points. {fault}")
    return sentence.fill(loss=loss, fault=fault)
