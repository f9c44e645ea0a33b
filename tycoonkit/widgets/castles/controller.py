"""A seat at a game of Castles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from types import ModuleType
from typing import Any, ClassVar, TypedDict

from tycoonkit import castles
from tycoonkit.castles import history, rulebook
from tycoonkit.castles.art import pictures
from tycoonkit.castles.ending import CATEGORIES, category
from tycoonkit.castles.game import Game
from tycoonkit.castles.moves import Build, Move, Pass, Price, Sell, Take
from tycoonkit.castles.narration import ending
from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.state import Phase
from tycoonkit.castles.view import View, other_moves, preview, swan_sales
from tycoonkit.core.rule import Line
from tycoonkit.core.text import Text, counted, signed, text
from tycoonkit.widgets.board.controller import BoardController, Mark, Standing
from tycoonkit.widgets.castles.building import Building
from tycoonkit.widgets.castles.choices import ChoiceScene, swan_name
from tycoonkit.widgets.castles.goals import GoalsScene, goals
from tycoonkit.widgets.castles.options import BOT_LABELS, BOT_NAMES, OPTIONS
from tycoonkit.widgets.castles.placer import Placing
from tycoonkit.widgets.castles.plan import PlanScene, courtyard_cells, plan_scene
from tycoonkit.widgets.castles.tasks import Keeping, Pricing, Searching, Selling, Task
from tycoonkit.widgets.castles.theme import THEME
from tycoonkit.widgets.framework.commands import Button, Words, button, switch
from tycoonkit.widgets.scores.receipt import ReceiptScene, note, points_receipt

_SECRET = (Phase.KEEP, Phase.SEARCH, Phase.RING)


class CastlesScene(Placing, TypedDict):
    seat: int | None
    round: Words
    lastRound: bool
    prompt: Words
    choices: list[ChoiceScene]
    marked: list[str]  # the ids of the choices that have been picked
    sorting: bool
    pieces: list[Button]
    home: Button | None
    receipt: ReceiptScene  # on show unless the tile in hand is on a legal spot
    goals: GoalsScene
    picture: Button


class CastlesController(BoardController):
    module: ClassVar[ModuleType] = castles
    theme = THEME
    options = OPTIONS
    bot_labels = BOT_LABELS
    bot_names = BOT_NAMES
    parts = (*BoardController.parts, "receipt", "goals", "market", "plan", "actions")
    layout = ("players", ("table", ("receipt", "goals", "log")))
    side_parts = ("receipt", "goals")
    timeless = ("look", "picture")
    has_rounds = True
    game: Game

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self._task = self._task_for_phase()
        self._latest = history.latest_build(self.game)
        self.looking: int | None = None  # the seat whose castle was asked for
        self._coming: Tile | None = None  # what a bot is about to build

    @classmethod
    def needs_secrets(cls, view: View) -> bool:
        return view.phase in _SECRET

    @classmethod
    def pause(cls, view: View) -> float:
        if view.phase == Phase.KEEP:
            return 0.3
        return 0.8 if view.turn.acted else 1.5

    @classmethod
    def idle_move(cls, view: View) -> Move:
        """It builds and sells nothing."""
        moves = [move for move in other_moves(view) if not isinstance(move, Sell)]
        return next((move for move in moves if isinstance(move, Take | Pass)), moves[0])

    def _hinted_items(self, move: Move | None) -> Iterable[str]:
        rules = {Phase.KEEP: rulebook.BONUS, Phase.PRICE: rulebook.PRICE}
        return [rules.get(self.view.phase, rulebook.ACTION).id]

    def _task_for_phase(self) -> Task:
        game = self.game
        if not self.active:
            return Task(game.view(), game.players)
        # Most turns need no curtain: the mover's view serves the task, which sends no secret.
        view = game.view(game.to_move)
        task = {Phase.KEEP: Keeping, Phase.PRICE: Pricing, Phase.SEARCH: Searching}.get(view.phase)
        if task:
            return task(view, game.players)
        return Building(view, game.players, self.check, self.sealed)

    @property
    def _shown(self) -> int:
        """Whose castle is on the table: the one asked for, the mover's, or the last built on."""
        if self.looking is not None:
            return self.looking
        if self.active:
            return self.game.to_move or 0
        if self._latest and not self.game.over and not self.practice:
            return self._latest.seat
        return self.seat or 0

    def _do_look(self, at: int) -> None:
        if at in range(len(self.game.players)):
            # A second press lets a spectator follow the builds again.
            self.looking = None if at == self.looking and self.seat is None else at
            if self.active and at != self.game.to_move and isinstance(self._task, Building):
                self._task.clear()

    def _do_tap(self, card: str) -> None:
        self._task.tap(card)
        if self.active and isinstance(self._task, Building):
            self.looking = None

    def _do_drop(self, card: str, zone: str, at: int) -> None:
        if zone:
            self._task.drop(card, at)

    def _do_clear(self) -> None:
        self._task.clear()

    def _do_switch(self, task: str) -> None:
        self._task = self._task_for_phase()
        if task == "sell" and self.active and swan_sales(self._task.view):
            self._task = Selling(self._task.view, self.game.players)

    def _do_confirm(self, spot: int = -1) -> None:
        if spot >= 0:
            self._task.choose(spot)
        if move := self._task.move():
            self.game.play(move)

    def _do_picture(self) -> None:
        seat = self._shown
        castle, title = self._task.view.players[seat].castle, self._castle_of(seat)
        if self.host:
            self.host.download("castle.png", pictures.plan(castle, title=title).encode())

    def suggest(self, move: Move) -> None:
        self._do_switch("sell" if isinstance(move, Sell) else "build")
        self._task.suggest(move)
        self.looking = None

    def preview(self, move: Move) -> None:
        if isinstance(move, Build):
            self._coming = Tile(self.game.rules.tile_set[move.room], move.x, move.y, move.turns)
            self.looking = self.game.to_move

    def inherit(self, earlier: BoardController) -> None:
        if isinstance(earlier, CastlesController) and not (self.active or earlier.active):
            self.looking = earlier.looking

    def _castle_of(self, seat: int) -> Text:
        return text("{name}’s castle", name=self.game.players[seat])

    def scene(self) -> CastlesScene:
        game, task = self.game, self._task
        view = game.view(self.seat)
        away = self.active and game.to_move != self._shown
        return CastlesScene(
            seat=view.to_move,
            round=self._round(),
            lastRound=view.last_round,
            prompt=task.prompt().fill(name=task.name),
            hint=self.hint,
            choices=task.choices(),
            marked=task.marked,
            sorting=task.sorting,
            pieces=task.pieces(),
            plan=self._plan(view),
            held=task.held(),
            remark=task.remark(),
            actions=task.actions(),
            home=button(text("Back to my castle"), "look", at=game.to_move) if away else None,
            receipt=self._receipt(),
            goals=goals(view, game.players, can_reveal=self.active and self.seat != game.to_move),
            picture=button(text("Download a picture of this castle"), "picture"),
        )

    def _plan(self, view: View) -> PlanScene:
        seat, latest = self._shown, self._latest
        castle = view.players[seat].castle
        # Shading would give away the answer to a lesson on courtyards.
        unanswered = self._coming or (self.practice and not self.game.moves)
        shows_courtyards = "courtyards" in view.favors and not unanswered
        return plan_scene(
            castle,
            self._castle_of(seat),
            seat=seat,
            newest=latest.tile if latest and latest.seat == seat else None,
            preview=self._coming,
            shaded=courtyard_cells(castle) if shows_courtyards else (),
        )

    def _round(self) -> Text:
        view = self.game.view()  # a teacher may have called the last round since the task began
        if self.game.over:
            return text("Game over")
        if view.last_round:
            return text("Last round")
        return text(
            "Round {n} of about {total}", n=view.round or 1, total=view.round + view.rounds_left
        )

    def _receipt(self) -> ReceiptScene:
        if receipt := self._task.receipt():
            return receipt
        if not self._latest:
            advice = note(text("Pick a room to see what it scores."))
            return points_receipt(text("Points"), [], [advice])
        _, tile, lines, at = self._latest
        title = text("{name} built the {room}", name=self.game.mover(at), room=tile.room.title)
        return points_receipt(title, lines)

    def picture(self) -> str:
        game = self.game
        return pictures.table(game.view(), game.players, game.scores, game.winners)

    def standing(self, seat: int) -> Standing:
        view = self._task.view
        player = view.players[seat]
        is_builder = seat == view.builder and len(view.players) > 1
        return Standing(
            figures=[text("{money:,} marks", money=player.money)],
            latest=counted("{n} bonus card", "{n} bonus cards", view.bonus_counts[seat]),
            office=text("Master Builder") if is_builder else None,
            marks=[
                Mark(svg=["swans", colour], label=swan_name(colour), count=count)
                for colour, count in Counter(player.swans).items()
            ],
            visit=switch(self._castle_of(seat), seat == self._shown, "look", at=seat),
        )

    @classmethod
    def describe(cls, game: Any, move: Move) -> Words:
        """Rooms that were built in different places for the same points count as one answer."""
        if not isinstance(move, Build):
            return super().describe(game, move)
        after = copy(game)
        after.play(move)
        latest = history.latest_build(after)
        assert latest
        points = sum(line.points for line in latest.lines)
        sentence = counted("{room}, {points} point", "{room}, {points} points", abs(points))
        return sentence.fill(room=latest.tile.room.title, points=signed(points))

    @classmethod
    def caption(cls, game: Any) -> Text:
        return text("{money:,} marks", money=game.view(game.to_move).me.money)

    @classmethod
    def decision_picture(cls, game: Any, move: Move) -> str:
        view = game.view(game.to_move)
        if isinstance(move, Price):
            after = copy(game)
            after.play(move)
            return pictures.market(after.view())
        if isinstance(move, Build):
            return pictures.latest_tile(preview(view, move))
        return pictures.plan(view.castle)

    def closing_steps(self) -> Sequence[Sequence[Line]]:
        lines = history.final_scoring(self.game)
        columns = [line.rule for line in self.game.score_lines(0) if line.rule in CATEGORIES]
        return [[it for it in lines if category(it) == rule and it.points] for rule in columns]

    def closing_remarks(self) -> Iterable[Line]:
        game, view = self.game, self._task.view
        if not view.last_round:
            yield ending(view)
        if game.scores.count(max(game.scores)) > len(game.winners):
            yield Line(rulebook.TIE.id, rulebook.TIE.statement)

    def closing_actions(self) -> Iterable[Button]:
        yield button(text("Download a picture"), "picture")
