"""What each of Letter Tycoon's decisions is worth."""

from __future__ import annotations

from collections.abc import Sequence

from tycoonkit.core.text import text
from tycoonkit.letters.bots.evaluation import Rated, rated_moves
from tycoonkit.letters.moves import Move
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View
from tycoonkit.teach import Judge

_KINDS = {
    Phase.ACT: ("word", text("Words")),
    Phase.BUY: ("patent", text("Patents")),
    Phase.CHALLENGE: ("challenge", text("Challenges")),
}


class LettersJudge(Judge):
    tolerance = 0.5

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.kind, self.title = _KINDS.get(view.phase, ("discard", text("Discards")))

    def shortlist(self) -> Sequence[Rated]:
        return rated_moves(self.view, listed=5)

    def estimate(self, move: Move) -> float:
        rated = rated_moves(self.view, listed=200)
        return next((value for value, it in rated if it == move), rated[-1][0])


def judge_for(view: View) -> Judge:
    return LettersJudge(view)
