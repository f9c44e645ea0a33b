"""A game being played: by people at this device, and by bots."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import datetime

from tycoonkit.core import saves
from tycoonkit.core.game import SAVE_FORMAT, AnyGame, Bot
from tycoonkit.core.rule import Line
from tycoonkit.core.text import text
from tycoonkit.widgets import frame
from tycoonkit.widgets.base import fault
from tycoonkit.widgets.commands import Refused, Scene, button
from tycoonkit.widgets.desk import Desk
from tycoonkit.widgets.reviewing import Reviewing
from tycoonkit.widgets.seating import Seating
from tycoonkit.widgets.setup import PERSON, SetUp
from tycoonkit.widgets.stage import Screen, Stage

Bots = Mapping[int | str, str | Bot]
_PACES = {"slow": (text("Slow"), 2.4), "usual": (text("Normal"), 1.2), "fast": (text("Fast"), 0.3)}


class _Starting(Screen):
    """A screen from which a game can begin."""

    def _begin(self, game: AnyGame, bots: Bots | None) -> None:
        self.stage._turn_to(Playing(self.stage, game, bots))

    def _do_upload(self, size: int, data: bytes = b"") -> None:
        SAVE_FORMAT.check_size(size)  # the page does not send what is too large
        game = saves.decode(data)
        if game.kind != self.stage._desks.module.Game.kind:
            raise Refused(text("This file is for another game: {kind}.", kind=game.kind))
        self._begin(game, None)


class SettingUp(_Starting):
    name = "setUp"

    def __init__(self, stage: Stage, earlier: Seating | None = None) -> None:
        super().__init__(stage)
        self._earlier = earlier

    @property
    def _form(self) -> SetUp:
        desks = self.stage._desks
        return SetUp(
            desks.module, desks.options, desks.bot_labels, desks.bot_names, self.stage.arguments
        )

    def _do_start(self, names: list[str], bots: list[str], choices: list[int], seed: str) -> None:
        game = self._form.game(names, bots, choices, seed)
        self._begin(game, {seat: bot for seat, bot in enumerate(bots) if bot != PERSON})

    def scene(self) -> Scene:
        earlier = self._earlier
        form = (
            self._form.form(earlier.game, earlier.bot_names)
            if earlier
            else self._form.form(None, {})
        )
        return {"setUp": form, "back": earlier and button(text("Back to the game"), "back")}


class Playing(_Starting):
    """If `guided`, the coach teaches each rule as it first matters, and bots wait meanwhile."""

    name = "board"

    def __init__(
        self, stage: Stage, game: AnyGame, bots: Bots | None, *, guided: bool = False
    ) -> None:
        super().__init__(stage)
        self.game, self._seating = game, Seating(game, bots, stage._known_bots)
        self._desk: Desk | None = None
        self._log: list[Scene] = []
        self._taught: set[str] | None = set() if guided else None
        self._tip: Line | None = None
        stage._known_bots |= self._seating.named_bots
        stage.arguments = game._arguments()
        game._watchers.append(self._moved)

    def resume(self) -> None:
        seating, game, stage = self._seating, self.game, self.stage
        seating.follow()
        active = seating.person_to_move and not self._curtain_is_down()
        earlier, self._desk = self._desk, stage._desks(game, seating.shown, active, stage)
        if earlier:
            self._desk.inherit(earlier)
        self._log = frame.log(game)
        self._tip = self._next_tip()
        if not self._tip:
            self._wake_bot()

    def close(self) -> None:
        self.game._watchers.remove(self._moved)

    def receivers(self) -> Iterable[object]:
        return (self, *(self._desk.receivers() if self._desk else ()))

    def _moved(self) -> None:
        """Follow the game, whoever changed it."""
        if self.on_top:
            self.stage._resume()

    def _curtain_is_down(self) -> bool:
        seating = self._seating
        hidden = seating.person_to_move and seating.shown != self.game.to_move
        return hidden and self.stage._desks.needs_secrets(self.game)

    def _next_tip(self) -> Line | None:
        if self._taught is not None:
            for tip in self.stage._coach.tips(self.game, self._seating.shown or 0):
                if tip.rule not in self._taught:
                    self._taught.add(tip.rule)
                    return tip
        return None

    def _wake_bot(self) -> None:
        if self.game.to_move in self._seating.bots:
            pause = self.stage.pace * self.stage._desks.pause(self.game)
            self.stage._later(pause, self._let_bot_move)

    def _let_bot_move(self) -> None:
        seat = self.game.to_move
        assert seat is not None
        try:
            self._seating.play(self._seating.bots[seat])
        except Exception as error:
            sentence = text("{name}’s bot failed, so a random move was made for it.")
            self.stage._notice = fault(sentence.fill(name=self.game.players[seat]), error)
            self._seating.play(self.stage._desks.module.BOTS["random"])

    def _do_understood(self) -> None:
        if self._tip:
            self._tip = None
            self._wake_bot()

    def _do_again(self) -> None:
        game = type(self.game)(self.game.players, seed=None, **self.stage.arguments)
        self._begin(game, dict(self._seating.bot_names.items()))

    def _do_set_up(self) -> None:
        self.stage._open(SettingUp(self.stage, self._seating))

    def _do_review(self) -> None:
        if self.game.over:  # before that, it would show rivals' hands
            seat = next(iter(self._seating.people), 0)
            self.stage._open(Reviewing(self.stage, self.game, seat))

    def _do_reveal(self) -> None:
        self._seating.hand_over()
        self._moved()

    def _do_undo(self) -> None:
        if (moves := self._seating.last_choice()) is not None:
            self.game._rewind(moves)

    def _do_pace(self, name: str) -> None:
        self.stage.pace = _PACES[name][1]

    def _do_download(self) -> None:
        name = f"{self.game.kind}-{datetime.now():%Y-%m-%d-%H%M}.json"
        self.stage._download(name, self.game._encoded())

    def scene(self) -> Scene:
        assert self._desk
        game, seating, desk = self.game, self._seating, self._desk
        curtained = game.to_move is not None and self._curtain_is_down()
        curtain = frame.curtain(game.players[game.to_move or 0]) if curtained else None
        got_it = button(text("Got it"), "understood", style="" if desk.active else "primary")
        enter = curtain["action"] if curtain else got_it if self._tip and not desk.active else None
        in_course = self.stage._screens[0].lasting
        return {
            "players": frame.players(desk, seating.bot_names),
            "log": self._log,
            "desk": desk.scene(),
            "curtain": curtain,
            "sheet": frame.score_sheet(desk) if game.over else None,
            "tip": self._tip and frame.line_scene(self._tip) | {"action": got_it},
            "enter": enter and enter["command"],
            "undo": button(text("Undo"), "undo", on=seating.last_choice() is not None),
            "hint": button(text("Hint"), "hint", on=desk.active),
            "menu": [
                button(text("New game"), "set_up"),
                button(text("Download this game"), "download"),
                button(text("All lessons"), "back") if in_course else None,
            ],
            "paces": [
                button(label, "pace", name=name, style="pressed" * (seconds == self.stage.pace))
                for name, (label, seconds) in _PACES.items()
            ],
        }
