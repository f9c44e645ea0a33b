"""The controller of a game that brings none: its view, and a button for each legal move."""

from __future__ import annotations

from pathlib import Path
from random import Random
from typing import Any, TypedDict

from tycoonkit.core.records import find_record
from tycoonkit.core.simple import SimpleGame, rule_of
from tycoonkit.core.text import text
from tycoonkit.widgets.board.controller import BoardController, Standing, drawing_of
from tycoonkit.widgets.board.setup import bot_label, usual_bot
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.framework.theme import GameTheme


class PlainPosition(TypedDict):
    prompt: Words | None
    words: str
    svg: str | None
    hint: Words | None
    moves: list[Button]


class PlainController(BoardController):
    options = ()
    _suggested: object = None

    @classmethod
    def needs_secrets(cls, view: object) -> bool:
        return bool(cls.module.hidden_hands)

    def _do_hint(self) -> None:
        """With no word from a coach, the usual bot's move is the hint."""
        super()._do_hint()
        if self.active and not self.hint:
            bot = usual_bot(self.module.BOTS)
            move = self.game.engine.bot_move(self.module.BOTS[bot], Random(len(self.game.moves)))
            self.hint = text("The bot “{bot}” would play: {move}", bot=bot, move=move)
            self.suggest(move)

    def suggest(self, move: Any) -> None:
        self._suggested = str(move)

    def scene(self) -> PlainPosition:
        game = self.game
        view = game.view(game.to_move if self.active else self.seat)
        prompt = text("{name} to move", name=game.players[game.to_move or 0])
        return {
            "prompt": None if game.over else prompt,
            "words": str(view),
            "svg": drawing_of(view),
            "hint": self.hint,
            "moves": [
                button(move, "play", move=move, style="primary" if move == self._suggested else "")
                for move in map(str, game.legal_moves() if self.active else ())
            ],
        }

    def standing(self, seat: int) -> Standing:
        return Standing(figures=[])


def controller_for(game: object) -> type[BoardController] | None:
    """The controller for a game, its class or its module. None for anything else."""
    kind: Any = getattr(game, "Game", game)
    if isinstance(kind, type) and issubclass(kind, SimpleGame):
        return _plain_controller(kind)
    record = None if isinstance(game, type | str) else find_record(game)
    return record.controller if record else None


def _plain_controller(game: Any) -> type[BoardController]:
    """A new class each time, never registered, since a notebook may define its game again."""
    rule = rule_of(game)
    phrases = {
        "title": rule.title,
        "pitch": rule.statement,
        "summary": [],
        "start": text("Start the game"),
        "seedHelp": text("The same number gives the same luck. Leave it empty for new luck."),
    }

    class OwnController(PlainController):
        theme = GameTheme(Path(__file__).parent / "js" / "plain.js", dict, phrases, {rule.id: rule})

    OwnController.module = game
    OwnController.bot_labels = {name: bot_label(name, {}) for name in game.BOTS}
    return OwnController
