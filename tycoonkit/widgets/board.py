"""A playable board for any game."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Mapping
from datetime import datetime
from types import ModuleType
from typing import Any

import traitlets

from tycoonkit.core import saves
from tycoonkit.core.game import SAVE_FORMAT, AnyGame, Bot, Game
from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets import frame
from tycoonkit.widgets.base import SceneWidget, fault
from tycoonkit.widgets.commands import Refused, Scene, button
from tycoonkit.widgets.desk import DESKS, Desk
from tycoonkit.widgets.part import Part
from tycoonkit.widgets.seating import Seating
from tycoonkit.widgets.setup import PERSON, USUAL_BOT, SetUp

Bots = Mapping[int | str, str | Bot]
_ANY_TIME = ("undo", "pace", "set_up", "download", "upload", "overrule", "dismiss")
_PACES = {"slow": (text("Slow"), 2.4), "usual": (text("Normal"), 1.2), "fast": (text("Fast"), 0.3)}


class Board(SceneWidget):
    """`Board(letters)` opens on a set-up screen, and `Board(game)` on a game in progress.

    bots: seat or name → a bot's name or function. People play the other seats.
    pace: the seconds that a bot dwells on a decision.
    home: the address of a page for the menu to lead to.
    Other keywords, such as `lexicon=`, go to each game that the set-up screen makes.
    """

    pace = traitlets.Float(1.2, min=0)

    def __init__(
        self,
        game: AnyGame | ModuleType,
        bots: Bots | None = None,
        *,
        pace: float = 1.2,
        language: str | None = None,
        home: str | None = None,
        **arguments: Any,
    ) -> None:
        kind = getattr(getattr(game, "Game", game), "kind", None)
        if kind not in DESKS or isinstance(game, type):
            raise TypeError(text("Give Board a game, or a game’s module such as letters."))
        self._desks, self._home = DESKS[kind], home
        self._known_bots = dict(self._desks.module.BOTS)
        self._form = SetUp(
            self._desks.module, self._desks.options, self._desks.bot_labels, arguments
        )
        self._seating: Seating | None = None
        self._desk: Desk | None = None
        self._log: list[Scene] = []
        self._setting_up = True
        self._stamp = 0  # counts positions, so that a late click or timer can be ignored
        if isinstance(game, Game):
            if arguments:
                raise TypeError(text("This game has begun, so it takes no more arguments."))
            seating = self._seat(game, bots)
        elif bots:
            raise TypeError(text("Give bots with a game: Board(game, bots={{1: 'expert'}})."))
        else:
            self._desks.module.Game(2, **arguments)  # so that a wrong argument fails here
            seating = None
        super().__init__(self._desks.look, "board", pace=pace, language=language)
        self.observe(self._refresh, "pace")
        if seating:
            with self._changing():
                self._begin(seating)

    @property
    def game(self) -> AnyGame | None:
        """The game on the board, or None before the first one is set up."""
        return self._seating.game if self._seating else None

    def part(self, name: str) -> SceneWidget:
        """One live piece of this board as a widget of its own, for a layout of your choice.

        Every game has "players", "table" and "log". Letter Tycoon adds "receipt" and "market",
        and the pieces of its table: "pool", "tray", "hand" and "actions".
        """
        if name not in self._desks.parts:
            raise ValueError(
                text(
                    "There is no part called “{name}”. Choose from: {names}.",
                    name=excerpt(name),
                    names=", ".join(self._desks.parts),
                )
            )
        return Part(self, name)

    def close(self) -> None:
        self._leave()
        super().close()

    def _seat(self, game: AnyGame, bots: Bots | None) -> Seating:
        if bots is None:  # as it was saved; a stranger's own bot gives way to one of ours
            known = self._known_bots
            bots = {
                seat: bot if bot in known else USUAL_BOT for seat, bot in game._bot_names.items()
            }
        seating = Seating(game, bots, self._known_bots)
        self._known_bots |= {name: seating.bots[seat] for seat, name in seating.bot_names.items()}
        return seating

    def _begin(self, seating: Seating) -> None:
        self._leave()
        self._seating, self._setting_up = seating, False
        self._form.arguments = seating.game._arguments()
        seating.game._watchers.append(self._moved)
        self._moved()

    def _leave(self) -> None:
        if seating := getattr(self, "_seating", None):
            seating.game._watchers.remove(self._moved)
            self._seating = None
            self._stamp += 1

    def _moved(self) -> None:
        """Follow the game, whoever changed it."""
        assert self._seating
        seating, game = self._seating, self._seating.game
        with self._changing():
            self._stamp += 1
            seating.follow()
            active = seating.person_to_move and not self._curtain_is_down()
            earlier, self._desk = self._desk, self._desks(game, seating.shown, active)
            if earlier:
                self._desk.inherit(earlier)
            self._log = frame.log(game)
            if game.to_move in seating.bots and not self._setting_up:
                self._later(self.pace * self._desks.pause(game))

    def _curtain_is_down(self) -> bool:
        assert self._seating
        seating, game = self._seating, self._seating.game
        hidden = seating.person_to_move and seating.shown != game.to_move
        return hidden and self._desks.needs_secrets(game)

    def _later(self, seconds: float) -> None:
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            return  # outside a kernel there is no page to play to
        loop.call_later(seconds, self._let_bot_move, self._stamp)

    def _let_bot_move(self, stamp: int) -> None:
        if stamp != self._stamp or not self._seating:
            return
        game = self._seating.game
        assert game.to_move is not None
        with self._changing():
            try:
                self._seating.play(self._seating.bots[game.to_move])
            except Exception as error:
                sentence = text("{name}’s bot failed, so a random move was made for it.")
                self._notice = fault(sentence.fill(name=game.players[game.to_move]), error)
                self._seating.play(self._desks.module.BOTS["random"])

    def _receivers(self) -> Iterable[object]:
        return (self, *(self._desk.receivers() if self._desk else ()))

    def _obey(self, message: dict[str, Any]) -> None:
        # A gesture at the table is dropped if the position that it was aimed at is gone.
        current = message.pop("stamp", self._stamp) == self._stamp
        if current or message.get("do") in _ANY_TIME:
            super()._obey(message)

    def _do_start(self, names: list[str], bots: list[str], choices: list[int], seed: str) -> None:
        game = self._form.game(names, bots, choices, seed)
        self._begin(self._seat(game, {seat: bot for seat, bot in enumerate(bots) if bot != PERSON}))

    def _do_again(self) -> None:
        seating = self._sitting()
        game = type(seating.game)(seating.game.players, seed=None, **self._form.arguments)
        self._begin(self._seat(game, dict(seating.bot_names.items())))

    def _do_set_up(self) -> None:
        self._setting_up = True
        self._stamp += 1

    def _do_resume(self) -> None:
        self._begin(self._sitting())

    def _do_reveal(self) -> None:
        self._sitting().hand_over()
        self._moved()

    def _do_undo(self) -> None:
        seating = self._sitting()
        if (moves := seating.last_choice()) is not None:
            seating.game._rewind(moves)

    def _do_pace(self, name: str) -> None:
        self.pace = _PACES[name][1]

    def _do_download(self) -> None:
        game = self._sitting().game
        self._download(f"{game.kind}-{datetime.now():%Y-%m-%d-%H%M}.json", game._encoded())

    def _do_upload(self, size: int, data: bytes = b"") -> None:
        SAVE_FORMAT.check_size(size)  # the page does not send what is too large
        game = saves.decode(data)
        if game.kind != self._desks.module.Game.kind:
            raise Refused(text("This file is for another game: {kind}.", kind=game.kind))
        self._begin(self._seat(game, None))

    def _sitting(self) -> Seating:
        if not self._seating:
            raise Refused(text("Start a game first."))
        return self._seating

    def _draw(self) -> Scene:
        seating, desk = self._seating, self._desk
        scene = {"stamp": self._stamp, "mostBytes": SAVE_FORMAT.most_bytes}
        home = self._home and {"label": text("Home page"), "href": self._home}
        if self._setting_up or not seating or not desk:
            form = self._form.form(self.game, seating.bot_names if seating else {})
            back = seating and button(text("Back to the game"), "resume")
            return scene | {"setUp": form, "back": back, "home": home}
        game = seating.game
        curtained = game.to_move is not None and self._curtain_is_down()
        return scene | {
            "home": home,
            "players": frame.players(desk, seating.bot_names),
            "log": self._log,
            "desk": desk.scene(),
            "curtain": frame.curtain(game.players[game.to_move or 0]) if curtained else None,
            "sheet": frame.score_sheet(desk) if game.over else None,
            "undo": button(text("Undo"), "undo", on=seating.last_choice() is not None),
            "menu": [
                button(text("New game"), "set_up"),
                button(text("Download this game"), "download"),
            ],
            "paces": [
                button(label, "pace", name=name, style="pressed" * (seconds == self.pace))
                for name, (label, seconds) in _PACES.items()
            ],
        }
