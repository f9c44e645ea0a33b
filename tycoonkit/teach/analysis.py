"""Why a game was won or lost: what each of a seat's decisions cost."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from time import monotonic

from tycoonkit.core.game import AnyGame
from tycoonkit.core.handovers import holders
from tycoonkit.core.output.paper import table, tag
from tycoonkit.core.text import Text, excerpt, joined, text
from tycoonkit.teach.costing import Costing, check_game
from tycoonkit.teach.decision import Decision
from tycoonkit.teach.lesson import Words
from tycoonkit.teach.summary import (
    OVERSTATED,
    explanation,
    overstates,
    repeats,
    result,
    tallies_of,
)

_DEAREST = 3


class Analysis:
    """One player's decisions, each with its cost. It draws itself. `analyse` makes a whole one.

    Made directly, it starts empty and grows with each `step`, so that a page need not freeze.

    decisions: those costed so far, in order of play. Forced moves are left out, as are those that
        a timer or another holder of the seat made.
    total: how many decisions there will be.
    """

    def __init__(self, game: AnyGame, seat: int, player: str | None = None) -> None:
        check_game(game)
        if seat is None:
            raise TypeError(text("Give the number of the seat to analyse."))
        game.view(seat)  # refuses a seat that is not there
        self.game, self.seat = copy(game), seat
        self.player = game.players[seat] if player is None else player
        if self.player not in (names := holders(seat, game.players, game.timeline.handovers)):
            cause = text("“{name}” did not play in that seat. Choose from: {names}.")
            raise ValueError(cause.fill(name=excerpt(player), names=", ".join(names)))
        self.decisions: tuple[Decision, ...] = ()
        self._costings = [it for it in self._own_positions() if not it.judge.is_forced()]
        self.total = len(self._costings)
        self._steps: Iterator[None] | None = None

    @property
    def done(self) -> bool:
        """Whether every decision has been costed."""
        return len(self.decisions) == self.total

    def step(self, seconds: float = 0.1) -> None:
        """Work for about so long. The results are the same however the work is divided."""
        deadline = monotonic() + seconds
        # If a step fails or is interrupted, the next starts that decision afresh.
        steps, self._steps = self._steps or self._work(), None
        for _ in steps:
            if monotonic() >= deadline and not self.done:
                self._steps = steps
                return

    @property
    def costs(self) -> dict[str, float]:
        """The points lost by each kind of decision, dearest first."""
        return {it.kind: it.cost for it in tallies_of(self.decisions)}

    @property
    def titles(self) -> dict[str, Words]:
        """A heading for each kind in `costs`."""
        return {decision.kind: decision.title for decision in self.decisions}

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The decisions that lost points, dearest first."""
        return tuple(sorted((it for it in self.decisions if it.loss), key=lambda it: -it.loss))

    @property
    def dearest(self) -> tuple[Decision, ...]:
        """The three mistakes to study. Of those with one `theme`, only the dearest is here."""
        firsts: dict[str | int, Decision] = {}
        for mistake in self.mistakes:
            firsts.setdefault(mistake.theme or mistake.at, mistake)
        return tuple(firsts.values())[:_DEAREST]

    @property
    def summary(self) -> Text:
        """The result, and how much of it the decisions explain. Until `done`, only the result."""
        standing = result(self.game, self.seat, self.player)
        if not self.done:
            return standing
        return joined(standing, explanation(self.game, self.seat, tallies_of(self.decisions)))

    def _own_positions(self) -> Iterator[Costing]:
        game, timeline = self.game, self.game.timeline
        for at, move in enumerate(timeline.moves):
            is_own = timeline.states[at].to_move == self.seat and game.mover(at) == self.player
            is_chosen = at not in timeline.interventions.timed_out
            if is_own and is_chosen and not game.engine.needs_consent(move):
                yield Costing(game.engine.game_after(at))

    def _work(self) -> Iterator[None]:
        for costing in self._costings[len(self.decisions) :]:
            played = self.game.moves[len(costing.game.moves)]
            yield from costing.prepare(played)
            self.decisions += (Decision(costing, played),)
            yield

    def __repr__(self) -> str:
        line = text("{round}, −{loss:.1f}: {played}. {reason}")
        lines = [
            line.fill(round=it.name, loss=it.loss, played=it.played_name, reason=it.reason)
            for it in self.dearest
        ]
        return "\n".join(map(str, [self.summary, *lines]))

    def _repr_html_(self) -> str:
        tallies = tallies_of(self.decisions)
        headings = [text("Decisions"), text("Mistakes"), text("Points lost")]
        costs = [(it.title, it.wrong, f"{it.cost:.1f}") for it in tallies]
        dearest = [
            tag(
                "li",
                tag("b", text("{round}, −{loss:.1f}", round=it.name, loss=it.loss)),
                tag("div", text("Played: {play}", play=it.played_name)),
                tag("div", text("Best: {play}", play=it.best_name)),
                tag("p", it.reason, " ", repeats(it, self.decisions)),
            )
            for it in self.dearest
        ]
        return tag(
            "div",
            tag("p", tag("b", self.summary)),
            table(headings, costs, "costs") if costs else None,
            tag("p", OVERSTATED) if overstates(self.game, self.seat, tallies) else None,
            tag("ol", dearest) if dearest else None,
        )


def analyse(game: AnyGame, seat: int, player: str | None = None) -> Analysis:
    """Cost each decision of `seat` against the best alternative, by what that seat could see.

    The game may be unfinished. The same game always gives the same numbers.
    player: if the seat changed hands, whose decisions. By default, its last holder's.
    """
    analysis = Analysis(game, seat, player)
    analysis.step(float("inf"))
    return analysis
