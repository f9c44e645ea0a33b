"""The review of a finished game: each player's analysis, worked out while it is on show."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import TypedDict

from tycoonkit.core.game import AnyGame
from tycoonkit.core.handovers import holders
from tycoonkit.core.text import counted, text
from tycoonkit.teach import Analysis
from tycoonkit.teach.mistakes import Mistake
from tycoonkit.teach.reviewing import round_scores
from tycoonkit.widgets.board.screens import Screen, ScreenStack
from tycoonkit.widgets.framework.commands import Button, Words, button, switch
from tycoonkit.widgets.teaching.exercise import Exercise
from tycoonkit.widgets.teaching.findings import FindingsBuilder, ReviewFindings
from tycoonkit.widgets.teaching.kept_mistakes import KeptMistakes

STEP_SECONDS, PAUSE_SECONDS = 0.15, 0.01  # in the pauses, the kernel takes in clicks
_HIDES_ANSWERS = "review-hides-answers"  # a setting


class ReviewProgress(TypedDict):
    working: bool
    total: int
    text: Words


class Keeping(TypedDict):
    """What becomes of the dearest mistakes."""

    text: Words | None
    offer: Button | None


class ScoreChart(TypedDict):
    title: Words
    names: list[str]
    series: list[list[int]]  # each seat's scores, round by round


class ReviewHeadings(TypedDict):
    costs: Words
    others: Words
    update: Words


class ReviewScene(TypedDict):
    place: Words
    tools: list[Button]
    seats: list[Button]
    headings: ReviewHeadings
    progress: ReviewProgress
    findings: ReviewFindings
    keeping: Keeping
    chart: ScoreChart


class Reviewing(Screen):
    """It shows every hand, so the game must be over. It can be left and shown again.

    people: the seats that were played at this device, whose mistakes may be kept as puzzles.
    """

    name = "review"

    def __init__(
        self, stack: ScreenStack, game: AnyGame, people: Sequence[int], kept: KeptMistakes
    ) -> None:
        super().__init__(stack)
        self._game, self._people, self._kept = copy(game), list(people), kept
        self._scores = round_scores(game)
        # The game must have a puzzles page, and a history to store.
        self._can_keep = bool(stack.coach.finders(game)) and not game.is_imagined
        self._is_storage_full = False
        self._analyses: dict[tuple[int, str], Analysis] = {}
        self._findings = FindingsBuilder(stack.controller_class)
        self._retried: dict[int, int] = {}  # the most stars earned, by the number of the move
        self._choose(min(people, default=0), "")

    def is_of(self, game: AnyGame, people: Sequence[int]) -> bool:
        ours, theirs = ((it.players, it.timeline.states) for it in (self._game, game))
        return self._people == list(people) and ours == theirs

    def resume(self) -> None:
        """The host drops the timer at a change of screen or position, and so stops the work."""
        if not self._analysis.done:
            self.stack.host.later(PAUSE_SECONDS, self._work)

    def _work(self) -> None:
        self._analysis.step(STEP_SECONDS)
        if self._analysis.done and len(self._people) == 1:
            self._do_keep()
        self.resume()

    def _do_seen(self, seen: bool) -> None:
        """The browser's tab has been hidden, or shown again."""
        self.stack.host.new_position()
        if seen:
            self.resume()

    def _do_seat(self, at: int, name: str = "") -> None:
        self._choose(at, name)
        self.stack.resume()

    def _choose(self, seat: int, name: str) -> None:
        """If the seat has changed hands, the decisions of one of its players."""
        self._game.view(seat)  # refuses a seat that is not there
        player = name if name in self._holders(seat) else self._game.players[seat]
        if (seat, player) not in self._analyses:
            self._analyses[seat, player] = Analysis(self._game, seat, player)
        self._analysis = self._analyses[seat, player]

    def _holders(self, seat: int) -> list[str]:
        return holders(seat, self._game.players, self._game.timeline.handovers)

    def _do_answers(self, shown: bool) -> None:
        self.stack.settings[_HIDES_ANSWERS] = "" if shown else "yes"
        self.stack.resume()

    def _do_try_again(self, at: int) -> None:
        back = button(text("Back to the review"), "back")
        for decision in self._analysis.mistakes:
            if decision.at == at:
                exercise = Exercise(
                    self.stack,
                    replace(decision.again(), parts=self.stack.controller_class.side_parts),
                    place=self._analysis.player,
                    tools=[back],
                    onward=back,
                    passed=partial(self._earn, at),
                )
                self.stack.push(exercise)

    def _earn(self, at: int, count: int) -> None:
        self._retried[at] = max(count, self._retried.get(at, 0))

    def _own_mistakes(self) -> list[Mistake]:
        """The dearest, if the player on show played at this device."""
        analysis = self._analysis
        seat = analysis.seat
        is_own = seat in self._people and analysis.player == self._game.players[seat]
        if not (is_own and analysis.done and self._can_keep):
            return []
        return [Mistake(it.game, it.played, it.best) for it in analysis.dearest]

    def _do_keep(self) -> None:
        self._kept.keep(self._own_mistakes())

    def _do_unkept(self) -> None:
        self._is_storage_full = True

    def scene(self) -> ReviewScene:
        analysis, names = self._analysis, self._game.players
        shows_answers = not self.stack.settings[_HIDES_ANSWERS]
        answers = text("Hide the answers") if shows_answers else text("Show the answers")
        on_show = analysis.seat, analysis.player
        return ReviewScene(
            place=text("Review"),
            tools=[
                button(answers, "answers", shown=not shows_answers),
                button(text("Back to the scores"), "back"),
            ],
            seats=[
                switch(name, (seat, name) == on_show, "seat", at=seat, name=name)
                for seat in range(len(names))
                for name in self._holders(seat)
            ],
            headings=ReviewHeadings(
                costs=text("Points lost"),
                others=text("The other decisions"),
                update=text("Show new results"),
            ),
            progress=self._progress(),
            findings=self._findings.build(analysis, shows_answers, self._retried),
            keeping=self._keeping(),
            chart=ScoreChart(
                title=text("Scores, round by round"),
                names=list(names),
                series=[list(each) for each in zip(*self._scores, strict=True)],
            ),
        )

    def _progress(self) -> ReviewProgress:
        analysis = self._analysis
        told = text("Decision {n} of {total}…", n=len(analysis.decisions) + 1, total=analysis.total)
        if analysis.done:
            told = counted(
                "Mistakes: {mistakes} in {n} decision",
                "Mistakes: {mistakes} in {n} decisions",
                analysis.total,
                mistakes=len(analysis.mistakes),
            )
        return ReviewProgress(working=not analysis.done, total=analysis.total, text=told)

    def _keeping(self) -> Keeping:
        """Where several people share a device, each chooses whether it keeps theirs."""
        own = self._own_mistakes()
        if own and self._is_storage_full:
            told = text("This browser’s storage is full or switched off, so these are not kept.")
            return Keeping(text=told, offer=None)
        if waiting := sum(it.key in self._kept.waiting for it in own):
            told = counted(
                "{n} mistake waits on the puzzles page until you solve it.",
                "{n} mistakes wait on the puzzles page until you solve them.",
                waiting,
            )
            return Keeping(text=told, offer=None)
        if all(map(self._kept.has, own)):
            return Keeping(text=None, offer=None)
        if not any(map(self._kept.fits, own)):
            told = text("This game is too large for the browser to keep these as puzzles.")
            return Keeping(text=told, offer=None)
        return Keeping(text=None, offer=button(text("Keep these as puzzles"), "keep"))
