"""A game being played: by people at this device, and by bots."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING

from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import Line
from tycoonkit.core.text import text
from tycoonkit.tables.table import TableError
from tycoonkit.widgets.board import frame
from tycoonkit.widgets.board.controller import BoardController
from tycoonkit.widgets.board.log import Log
from tycoonkit.widgets.board.screens import PACES
from tycoonkit.widgets.board.seating import Bots, Seating
from tycoonkit.widgets.board.setup import GUEST, PERSON, SetUp
from tycoonkit.widgets.board.tips import Tips
from tycoonkit.widgets.board.uploading import Uploading
from tycoonkit.widgets.framework.commands import Scene, button
from tycoonkit.widgets.framework.widget import fault
from tycoonkit.widgets.teaching.reviewing import Retried, Reviewing

if TYPE_CHECKING:
    from tycoonkit.widgets.multiplayer.stored_board import StoredBoard


class _Starting(Uploading):
    """A screen from which a game can begin."""

    stage: StoredBoard

    def _opened(self, game: AnyGame) -> None:
        self.stage._begin(Seating(game, None, self.stage._known_bots))


class SettingUp(_Starting):
    name = "setUp"

    def __init__(self, stage: StoredBoard, earlier: Seating | None = None) -> None:
        super().__init__(stage)
        self._earlier = earlier

    @property
    def _form(self) -> SetUp:
        controller_class = self.stage._controller_class
        return SetUp(
            controller_class.module,
            controller_class.options,
            controller_class.bot_labels,
            controller_class.bot_names,
            self.stage.arguments,
        )

    def _do_start(self, names: list[str], bots: list[str], choices: list[int], seed: str) -> None:
        game = self._form.game(names, bots, choices, seed)
        chosen: Bots = {seat: bot for seat, bot in enumerate(bots) if bot not in (PERSON, GUEST)}
        guests = [seat for seat, bot in enumerate(bots) if bot == GUEST]
        self.stage._begin(Seating(game, chosen, self.stage._known_bots, guests))

    def scene(self) -> Scene:
        earlier = self._earlier
        bots = earlier.bot_names | dict.fromkeys(earlier.away, GUEST) if earlier else {}
        return {
            "setUp": self._form.form(earlier.game if earlier else None, bots, self.stage._shares),
            "back": earlier and button(text("Back to the game"), "back"),
            "unfinished": [] if earlier else self.stage._unfinished(),
        }


class Playing(_Starting):
    """In a guided game, the coach teaches each rule as it first matters, and bots wait."""

    name = "board"

    def __init__(self, stage: StoredBoard, seating: Seating) -> None:
        super().__init__(stage)
        game = seating.game
        self.game, self._seating = game, seating
        self._controller: BoardController | None = None
        self._log = Log()
        self._retried: Retried = {}
        self.guided = stage._is_guided(game)
        self._tips = Tips(stage._settings, game.kind)
        self._tip: Line | None = None
        stage._known_bots |= self._seating.named_bots
        if self._sets_next_game:
            stage.arguments = game.engine.arguments()
        game.timeline.watch(self._moved)

    @property
    def _sets_next_game(self) -> bool:
        """Whether the stage's next game is to have this one's rules and words."""
        return True

    def resume(self) -> None:
        seating, game, stage = self._seating, self.game, self.stage
        seating.follow()
        active = seating.person_to_move and not self._curtain_is_down()
        earlier, self._controller = (
            self._controller,
            stage._controller_class(game, seating.shown, active, stage),
        )
        if earlier:
            self._controller.inherit(earlier)
        self._tip = self._tips.next(game, seating.shown or 0) if self.guided else None
        if not self._tip:
            self._wake_bot()

    def close(self) -> None:
        self.game.timeline.unwatch(self._moved)

    def receivers(self) -> Iterable[object]:
        return (self, *(self._controller.receivers() if self._controller else ()))

    def _moved(self) -> None:
        """Follow the game, whoever changed it."""
        self._put_tip_away()
        if self.on_top:
            self.stage._resume()

    def _curtain_is_down(self) -> bool:
        seating = self._seating
        hidden = seating.person_to_move and seating.shown != self.game.to_move
        return hidden and self.stage._controller_class.needs_secrets(self.game)

    def _put_tip_away(self) -> None:
        if self._tip:
            self._tips.mark_read(self._tip)
            self._tip = None

    def _wake_bot(self) -> None:
        if self.game.to_move in self._seating.bots:
            pause = self.stage.pace * self.stage._controller_class.pause(self.game)
            self.stage._later(pause, self._let_bot_move)

    def _let_bot_move(self) -> None:
        seat = self.game.to_move
        assert seat is not None
        try:
            self._seating.play(self._seating.bots[seat])
        except TableError:
            raise
        except Exception as error:
            sentence = text("{name}’s bot failed, so a random move was made for it.")
            self.stage._notice = fault(sentence.fill(name=self.game.players[seat]), error)
            self._seating.play(self.stage._controller_class.module.BOTS["random"])

    def _do_understood(self) -> None:
        if self._tip:
            self._put_tip_away()
            self._wake_bot()

    def _do_again(self) -> None:
        game = type(self.game)(self.game.players, seed=None, **self.stage.arguments)
        bots: Bots = dict(self._seating.bot_names.items())
        self.stage._begin(Seating(game, bots, self.stage._known_bots))

    def _do_set_up(self) -> None:
        self.stage._open(SettingUp(self.stage, self._seating))

    def _do_review(self) -> None:
        if self.game.over:  # before that, it would show rivals' hands
            seat = next(iter(self._seating.people), 0)
            self.stage._open(Reviewing(self.stage, self.game, seat, self._retried))

    def _do_reveal(self) -> None:
        self._seating.hand_over()
        self.stage._resume()

    def _do_undo(self) -> None:
        if (moves := self._seating.last_choice()) is not None:
            self.game.timeline.rewind(moves)

    def _do_pace(self, name: str) -> None:
        self.stage.pace = PACES[name][1]
        self.stage._settings["pace"] = name

    def _do_download(self) -> None:
        name = f"{self.game.kind}-{datetime.now():%Y-%m-%d-%H%M}.json"
        self.stage._download(name, self.game.engine.encode())

    def scene(self) -> Scene:
        assert self._controller
        game, seating, controller = self.game, self._seating, self._controller
        curtained = game.to_move is not None and self._curtain_is_down()
        curtain = frame.curtain(game.players[game.to_move or 0]) if curtained else None
        got_it = button(text("Got it"), "understood", style="" if controller.active else "primary")
        enter = (
            curtain["action"]
            if curtain
            else got_it
            if self._tip and not controller.active
            else None
        )
        in_course = self.stage._screens[0].lasting
        return {
            "players": frame.players(controller, seating.bot_names),
            "log": self._log.scene(game),
            "position": controller.scene(),
            "curtain": curtain,
            "sheet": frame.score_sheet(controller) if game.over else None,
            "tip": self._tip and frame.line_scene(self._tip) | {"action": got_it},
            "enter": enter and enter["command"],
            "undo": button(text("Undo"), "undo", on=seating.last_choice() is not None),
            "hint": button(text("Hint"), "hint", on=controller.active),
            "menu": [
                button(text("New game"), "set_up"),
                button(text("Download this game"), "download"),
                button(text("Start this game again"), "deal_first_game") if self.guided else None,
                button(text("All lessons"), "back") if in_course else None,
            ],
            "paces": [
                button(label, "pace", name=name, style="pressed" * (seconds == self.stage.pace))
                for name, (label, seconds) in PACES.items()
            ],
        }
