"""Setting up a game, and playing it: by people at this device, and by bots."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from typing import TypedDict

from tycoonkit.core.rule import Line
from tycoonkit.core.text import text
from tycoonkit.tables.table import TableError
from tycoonkit.widgets.board import frame
from tycoonkit.widgets.board.controller import BoardController
from tycoonkit.widgets.board.frame import CitedLine, Curtain, GameScene, ScoreSheet
from tycoonkit.widgets.board.game_stack import GameEntry, GameStack
from tycoonkit.widgets.board.log import Log
from tycoonkit.widgets.board.screen_widget import PACES
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.board.seating import Seating
from tycoonkit.widgets.board.setup import GUEST, PERSON, SetUp, SetUpForm
from tycoonkit.widgets.board.tips import Tips
from tycoonkit.widgets.framework.commands import Button, Command, Words, button, switch
from tycoonkit.widgets.framework.countdown import CountdownScene
from tycoonkit.widgets.framework.notices import fault


class SetUpScene(TypedDict):
    setUp: SetUpForm
    back: Button | None
    unfinished: list[GameEntry]


class Tip(CitedLine):
    action: Button


class Banner(TypedDict):
    """What a shared table is waiting for."""

    text: Words
    actions: list[Button]


class Sharing(TypedDict, total=False):
    """What only a table that is shared between devices shows."""

    banner: Banner | None
    countdown: CountdownScene | None
    me: list[int]
    place: Words | None
    watching: Button | None


class BoardScene(GameScene, Sharing):
    moves: int
    curtain: Curtain | None
    sheet: ScoreSheet | None
    tip: Tip | None
    enter: Command | None  # the command for the Enter key, if it is not the game's
    undo: Button | None
    hint: Button | None
    menu: list[Button]
    paces: list[Button]


class GameScreen(Screen):
    """A screen from which a saved game can be opened."""

    stack: GameStack

    def _do_upload(self, size: int, data: bytes = b"") -> None:
        game = self.stack.read_upload(size, data)
        self.stack.begin(Seating(game, None, self.stack.known_bots))


class SettingUp(GameScreen):
    name = "setUp"

    def __init__(self, stack: GameStack, earlier: Seating | None = None) -> None:
        super().__init__(stack)
        self._earlier = earlier

    @property
    def set_up(self) -> SetUp:
        its = self.stack.controller_class
        return SetUp(its.module, its.options, its.bot_labels, its.bot_names, self.stack.arguments)

    def _do_start(self, names: list[str], bots: list[str], choices: list[int], seed: str) -> None:
        game = self.set_up.game(names, bots, choices, seed)
        chosen = {seat: bot for seat, bot in enumerate(bots) if bot not in (PERSON, GUEST)}
        guests = [seat for seat, bot in enumerate(bots) if bot == GUEST]
        self.stack.begin(Seating(game, chosen, self.stack.known_bots, guests))

    def scene(self) -> SetUpScene:
        stack, earlier = self.stack, self._earlier
        if not earlier:
            form = self.set_up.form(None, {}, stack.shares)
            return SetUpScene(setUp=form, back=None, unfinished=stack.unfinished())
        played_by = earlier.bot_names | dict.fromkeys(earlier.away, GUEST)
        return SetUpScene(
            setUp=self.set_up.form(earlier.game, played_by, stack.shares),
            back=button(text("Back to the game"), "back"),
            unfinished=[],
        )


class Playing(GameScreen):
    """In a guided game, the coach teaches each rule as it first matters, and bots wait."""

    name = "board"

    def __init__(self, stack: GameStack, seating: Seating) -> None:
        super().__init__(stack)
        self.game, self.seating = seating.game, seating
        self.guided = stack.is_guided(self.game)
        self.controller: BoardController | None = None  # until the screen is on top
        self._log = Log()
        self._tips = Tips(stack.settings, stack.kind)
        self._tip: Line | None = None
        stack.known_bots |= seating.named_bots
        if self._sets_next_game:
            stack.arguments = self.game.engine.arguments()
        self.game.timeline.watch(self._moved)

    @property
    def _sets_next_game(self) -> bool:
        """Whether the widget's next game is to have this one's rules and words."""
        return True

    def resume(self) -> None:
        seating, game, stack = self.seating, self.game, self.stack
        seating.hide_hand()
        active = seating.person_to_move and not self._curtain()
        earlier = self.controller
        self.controller = stack.controller_class(game, seating.shown, active, stack.host)
        if earlier:
            self.controller.inherit(earlier)
        self._tip = self._tips.next(game, seating.shown or 0) if self.guided else None
        if not self._tip:
            self._schedule_bot()

    def close(self) -> None:
        self.game.timeline.unwatch(self._moved)

    def receivers(self) -> Iterable[object]:
        return (self, *self.controller.receivers()) if self.controller else (self,)

    def _moved(self) -> None:
        """Follow the game, whoever changed it."""
        self._dismiss_tip()
        if self.on_top:
            self.stack.resume()
        else:
            self.stack.on_change()

    def _dismiss_tip(self) -> None:
        if self._tip:
            self._tips.mark_read(self._tip)
            self._tip = None

    def _schedule_bot(self) -> None:
        if self.game.to_move in self.seating.bots:
            self.stack.after_pause(self.game, self._let_bot_move)

    def _let_bot_move(self) -> None:
        seat = self.game.to_move
        assert seat is not None
        try:
            self.seating.play(self.seating.bots[seat])
        except TableError:
            raise
        except Exception as error:
            sentence = text("{name}’s bot failed, so a random move was made for it.")
            self.stack.host.notice = fault(sentence.fill(name=self.game.players[seat]), error)
            self.seating.play(self.stack.module.BOTS["random"])

    def _do_understood(self) -> None:
        if self._tip:
            self._dismiss_tip()
            self._schedule_bot()

    def _do_again(self) -> None:
        game = type(self.game)(self.game.players, seed=None, **self.stack.arguments)
        self.stack.begin(Seating(game, self.seating.bot_names, self.stack.known_bots))

    def _do_set_up(self) -> None:
        self.stack.push(SettingUp(self.stack, self.seating))

    def _do_review(self) -> None:
        if self.game.over:  # before that, it would show rivals' hands
            self.stack.show_review(self.seating)

    def _do_reveal(self) -> None:
        self.seating.hand_over()
        self.stack.resume()

    def _do_undo(self) -> None:
        if (moves := self.seating.last_choice()) is not None:
            self.game.timeline.rewind(moves)

    def _do_pace(self, name: str) -> None:
        _, self.stack.pace = PACES[name]
        self.stack.settings["pace"] = name

    def _do_download(self) -> None:
        name = f"{self.game.kind}-{datetime.now():%Y-%m-%d-%H%M}.json"
        self.stack.host.download(name, self.game.engine.encode())

    def scene(self) -> BoardScene:
        controller = self.controller
        assert controller
        curtain, tip = self._curtain_on_show(), self._tip_on_show(controller.active)
        blocking = curtain or (None if controller.active else tip)
        way_on = blocking["action"] if blocking else None
        sheet = None
        if self.game.over:
            sheet = frame.score_sheet(controller, self._closing_actions(controller))
        return {
            **frame.game_scene(controller, self.seating.bot_names, self._log),
            **self._sharing(),
            "moves": len(self.game.moves),
            "curtain": curtain,
            "sheet": sheet,
            "tip": tip,
            "enter": way_on["command"] if way_on else None,
            "undo": self._undo_button(),
            "hint": self._hint_button(controller.active),
            "menu": self._menu(),
            "paces": [
                switch(label, seconds == self.stack.pace, "pace", name=name)
                for name, (label, seconds) in PACES.items()
            ],
        }

    def picture(self) -> str | None:
        return self.controller.picture() if self.controller else None

    def _curtain(self) -> Curtain | None:
        """It hides the table until the person who must decide is holding the device."""
        game, seat = self.game, self.game.to_move
        if seat is None or not self.seating.person_to_move or self.seating.shown == seat:
            return None
        is_secret = self.stack.controller_class.needs_secrets(game.view())
        return frame.curtain(game.players[seat]) if is_secret else None

    def _tip_on_show(self, active: bool) -> Tip | None:
        if not self._tip:
            return None
        got_it = button(text("Got it"), "understood", style="" if active else "primary")
        return {**frame.line_scene(self._tip), "action": got_it}

    # The parts that a shared table supplies differently.

    def _curtain_on_show(self) -> Curtain | None:
        return self._curtain()

    def _sharing(self) -> Sharing:
        return Sharing()

    def _undo_button(self) -> Button | None:
        return button(text("Undo"), "undo", on=self.seating.last_choice() is not None)

    def _hint_button(self, active: bool) -> Button | None:
        return button(text("Hint"), "hint", on=active)

    def _download_button(self) -> Button | None:
        return button(text("Download this game"), "download")

    def _again_button(self) -> Button | None:
        return button(text("Play again"), "again", style="primary")

    def _players_button(self) -> Button:
        return button(text("Change players"), "set_up")

    def _menu(self) -> list[Button]:
        in_course = self.stack.screens[0].lasting
        offered = [
            button(text("New game"), "set_up"),
            self._download_button(),
            button(text("Start this game again"), "deal_first_game") if self.guided else None,
            button(text("All lessons"), "back") if in_course else None,
        ]
        return [each for each in offered if each]

    def _closing_actions(self, controller: BoardController) -> list[Button]:
        offered = [
            self._again_button(),
            button(text("Review the game"), "review"),
            *controller.closing_actions(),
            self._players_button(),
            self._download_button(),
        ]
        return [each for each in offered if each]
