"""The best few moves of a position, with their values."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from pathlib import Path
from time import monotonic
from typing import Any, TypedDict

import traitlets

from tycoonkit.core.game import AnyGame
from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.text import text
from tycoonkit.teach.costing import Candidate, Costing, check_game
from tycoonkit.teach.decision import Decision
from tycoonkit.widgets.framework.commands import Button, Command, Words, button
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.framework.widget import InputWidget

_THEME = GameTheme(Path(__file__).parent / "js" / "candidates.js", dict, phrases={}, rules={})
_REST_SECONDS = 0.25  # before work begins, so that none is done on a position that is stepped past
_WORK_SECONDS = 0.05  # between chances to answer the page
_BREAK_SECONDS = 0.005
_REMEMBERED = 100  # positions


class CandidateRow(TypedDict):
    name: Words
    value: str
    noise: str
    verdict: Words | None
    played: Words | None
    shortfall: float  # as a share of the largest in the list
    mistake: bool
    chosen: bool
    choose: Command


class CandidatesScene(TypedDict):
    title: Words
    switch: Button
    working: bool
    status: Words | None  # in place of the rows
    rows: list[CandidateRow]
    reason: Words | None
    play: Button | None
    legend: Words


class Candidates(InputWidget):
    """The best few moves of the seat to move in any game, as `teach.candidates` values them.

    It works in short steps, and drops a position as soon as it is given another.

    position: a trait. A game, as it stands when it is given, or None.
    played: a trait. A move to list among them, however poor it is.
    value: the move that the reader has chosen, or None.
    hidden: a trait, which the reader can switch, to think before looking.
    """

    position: Any = traitlets.Any()
    played = traitlets.Any()
    value = traitlets.Any()
    hidden = traitlets.Bool(False)

    def __init__(self, position: AnyGame | None = None, played: object = None, **traits: Any):
        self._costings: deque[Costing] = deque(maxlen=_REMEMBERED)
        self._rows: dict[Candidate, Decision] = {}
        self._played: Any = None  # as the game would record it
        self._working = False
        self._on_play: list[Callable[[Any], object]] = []
        super().__init__(_THEME, "candidates", position=position, played=played, **traits)
        self.observe(self._start, ["position", "played", "hidden"])
        self._start()

    def on_play(self, callback: Callable[[Any], object]) -> None:
        """Offer a button that calls `callback` with the chosen move, such as a `Replay.play`."""
        self._on_play.append(callback)
        self._host.refresh()

    @traitlets.validate("position")
    def _a_game(self, proposal: Mapping[str, Any]) -> object:
        if proposal["value"] is not None:
            check_game(proposal["value"])
        return proposal["value"]

    def _start(self, _: object = None) -> None:
        with self._host.changing():
            self._host.new_position()  # which stops the work on the last one
            self._rows, self.value = {}, None
            self._working = bool(self.position and not self.position.over and not self.hidden)
            if self._working:
                steps = self._steps(copy(self.position), self.played)
                self._host.later(_REST_SECONDS, lambda: self._work(steps))

    def _work(self, steps: Iterator[None]) -> None:
        self._working = False  # in case a step fails
        deadline = monotonic() + _WORK_SECONDS
        for _ in steps:
            if monotonic() > deadline:
                self._working = True
                self._host.later(_BREAK_SECONDS, lambda: self._work(steps))
                return

    def _steps(self, game: AnyGame, played: object) -> Iterator[None]:
        costing = self._costing(game)
        self._played = _own_move(game, played)
        yield from costing.prepare(self._played, listed=True)
        self._rows = {it: Decision(costing, it.move) for it in costing.candidates(self._played)}

    def _costing(self, game: AnyGame) -> Costing:
        """Copies of one game share their states, so a position that comes back costs no work."""
        known = next((it for it in self._costings if it.game.state is game.state), None)
        if not known:
            self._costings.append(known := Costing(game))
        return known

    def _do_choose(self, at: int) -> None:
        move = list(self._rows)[at].move
        self.value = None if move == self.value else move

    def _do_play(self) -> None:
        if (move := self.value) is not None:
            for callback in self._on_play:
                callback(move)

    def _do_hide(self, hidden: bool) -> None:
        self.hidden = hidden

    def _is_timeless(self, command: str) -> bool:
        return command == "hide"

    def _draw(self) -> CandidatesScene:
        game, title = self.position, text("Candidates")
        if game and not game.over:
            title = text("{name}’s candidates", name=game.players[game.to_move])
        play = button(text("Play this move"), "play", on=self.value is not None)
        return CandidatesScene(
            title=title,
            switch=button(
                text("Show") if self.hidden else text("Hide"), "hide", hidden=not self.hidden
            ),
            working=self._working,
            status=self._status(),
            rows=[self._row(at, each) for at, each in enumerate(self._rows)],
            reason=self._reason(),
            play=play if self._rows and self._on_play else None,
            legend=text("Expected final points, against the best. ± is the noise."),
        )

    def _status(self) -> Words | None:
        if not self.position:
            return text("There is no position to analyse.")
        if self.position.over:
            return text("The game is over.")
        if self.hidden:
            return text("Hidden, so that you can think first.")
        return text("Comparing the moves…") if self._working else None

    def _row(self, at: int, candidate: Candidate) -> CandidateRow:
        largest = max(1.0, *(-each.value for each in self._rows))
        # A move that was played can outdo the analysis's own choice, and then they count as level.
        behind = max(0.0, -candidate.value)
        verdict = None if candidate.loss else text("Within the noise")
        return CandidateRow(
            name=candidate.name,
            value=f"−{behind:.1f}" if round(behind, 1) else "0",
            noise=f"±{candidate.noise:.1f}" if candidate.noise else "",
            verdict=verdict if at else text("Best"),
            played=text("Move played") if candidate.move == self._played else None,
            shortfall=round(behind / largest, 2),
            mistake=bool(candidate.loss),
            chosen=candidate.move == self.value,
            choose={"do": "choose", "at": at},
        )

    def _reason(self) -> Words | None:
        """About the move that is chosen, or else the one that was played, or else the best."""
        moves = {it.move: its for it, its in self._rows.items()}
        if not moves:
            return None
        best = next(iter(moves.values()))
        decision = moves.get(self.value) or moves.get(self._played) or best
        mistake = next((it for it in moves.values() if it.loss), None)
        if decision is best and mistake:
            sentence = text("Why not {move}? {reason}", move=mistake.played_name)
            return sentence.fill(reason=mistake.reason)
        return decision.reason

    def _picture(self) -> str:
        scene = self._draw()
        rows = [("", f"{row['name']}: {row['value']}") for row in scene["rows"]]
        return text_picture(scene["title"], rows or [("", scene["legend"])])


def _own_move(game: AnyGame, move: object) -> Any:
    """None for a decision of the whole table, which has no value."""
    if move is None:
        return None
    settled, _ = game.engine.step(game.state, game.engine.read(move))
    return None if game.engine.needs_consent(settled) else settled
