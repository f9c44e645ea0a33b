"""What an analysis has found so far, as a part of the review's scene."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypedDict

from tycoonkit.core.text import current_language, text
from tycoonkit.teach import Analysis, Decision
from tycoonkit.teach.summary import OVERSTATED, Tally, overstates, repeats, tallies_of
from tycoonkit.widgets.board.controller import BoardController
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.teaching.progress import Stars, stars


class KindCost(TypedDict):
    name: Words
    wrong: Words
    points: str
    share: float  # of the dearest kind's cost


class DecisionScene(TypedDict):
    at: int
    name: Words
    caption: Words | None
    grade: Words
    played: Words
    best: Words | None
    reason: Words | None
    retry: Button | None  # only for a mistake
    stars: Stars | None


class MovePicture(TypedDict):
    label: Words | None
    svg: str


class DearDecision(DecisionScene):
    pictures: list[MovePicture]
    repeats: Words | None


class ReviewFindings(TypedDict):
    count: int  # of the decisions that have been costed
    summary: Words
    costs: list[KindCost]
    caveat: Words | None
    heading: Words | None
    dearest: list[DearDecision]
    others: list[DecisionScene]


class FindingsBuilder:
    """For one game. A review is drawn after every step of its work, so pictures are kept."""

    def __init__(self, controller: type[BoardController]) -> None:
        self._controller = controller
        self._pictures: dict[tuple[int, str, str], str | None] = {}

    def build(
        self, analysis: Analysis, answers: bool, retried: Mapping[int, int]
    ) -> ReviewFindings:
        """Without `answers`, the best moves and the reasons are left out."""
        dearest, tallies = analysis.dearest, tallies_of(analysis.decisions)
        scenes = {
            it.at: self._decision(it, answers, retried.get(it.at, 0)) for it in analysis.decisions
        }
        heading = text("What cost most") if analysis.done else text("What cost most, so far")
        is_overstated = overstates(analysis.game, analysis.seat, tallies)
        return ReviewFindings(
            count=len(analysis.decisions),
            summary=analysis.summary,
            costs=_costs(tallies),
            caveat=OVERSTATED if analysis.done and is_overstated else None,
            heading=heading if dearest else None,
            dearest=[
                {
                    **scenes[it.at],
                    "pictures": self._shown(it, answers),
                    "repeats": repeats(it, analysis.decisions),
                }
                for it in dearest
            ],
            others=[scenes[it.at] for it in analysis.decisions if it not in dearest],
        )

    def _decision(self, decision: Decision, answers: bool, earned: int) -> DecisionScene:
        is_mistake = decision.loss > 0
        shows_best = answers and is_mistake
        cost = text("−{loss:.1f} points", loss=decision.loss)
        retry = button(text("Try it again"), "try_again", at=decision.at)
        return DecisionScene(
            at=decision.at,
            name=text("{round} · {kind}", round=decision.name, kind=decision.title),
            caption=self._controller.caption(decision.game) if is_mistake else None,
            grade=cost if is_mistake else text("No mistake"),
            played=text("Played: {play}", play=decision.played_name),
            best=text("Best: {play}", play=decision.best_name) if shows_best else None,
            reason=decision.reason if shows_best else None,
            retry=retry if is_mistake else None,
            stars=stars(earned) if earned else None,
        )

    def _shown(self, decision: Decision, answers: bool) -> list[MovePicture]:
        """The position, or a picture of each move where they look different."""
        played = self._picture(decision, decision.played)
        best = self._picture(decision, decision.best) if answers else played
        if played and best and played != best:
            return [
                MovePicture(label=text("As played"), svg=played),
                MovePicture(label=text("Best"), svg=best),
            ]
        return [MovePicture(label=None, svg=played)] if played else []

    def _picture(self, decision: Decision, move: object) -> str | None:
        key = decision.at, str(move), current_language()
        if key not in self._pictures:
            self._pictures[key] = self._controller.decision_picture(decision.game, move)
        return self._pictures[key]


def _costs(tallies: list[Tally]) -> list[KindCost]:
    most = max((it.cost for it in tallies), default=0) or 1
    return [
        KindCost(name=it.title, wrong=it.wrong, points=f"{it.cost:.1f}", share=it.cost / most)
        for it in tallies
    ]
