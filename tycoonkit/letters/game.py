"""A game of Letter Tycoon."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, fields
from random import Random
from typing import Any, Self

from tycoonkit.core import game as core
from tycoonkit.core.files import field
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import excerpt, text
from tycoonkit.letters import drawing, rulebook
from tycoonkit.letters.deck import deal
from tycoonkit.letters.dictionary import Dictionary
from tycoonkit.letters.engine import step
from tycoonkit.letters.moves import Move, Overrule, Spell, parse, unreadable
from tycoonkit.letters.narration import Narrator
from tycoonkit.letters.options import STANDARD, Rules
from tycoonkit.letters.state import State
from tycoonkit.letters.view import View
from tycoonkit.words import Lexicon


class Game(core.Game[State, Move, View]):
    """Letter Tycoon for 2 to 5 players, given as names or as a number.

    The same seed deals the same cards, on any machine and in any version.
    """

    kind = "letter-tycoon"
    _player_counts = range(2, 6)

    def __init__(
        self,
        players: int | Iterable[str] = 2,
        seed: int | None = None,
        *,
        rules: Rules | None = None,
        lexicon: Lexicon | None = None,
    ) -> None:
        if not isinstance(rules, Rules | None):
            raise TypeError(text("Give the rules as letters.Rules(...)."))
        if not isinstance(lexicon, Lexicon | None):
            raise TypeError(text("Give the word list as Lexicon(words)."))
        self.rules = rules or STANDARD
        self._dictionary = Dictionary(Lexicon.default() if lexicon is None else lexicon)
        super().__init__(players, seed)

    @property
    def lexicon(self) -> Lexicon:
        return self._dictionary.lexicon

    def legal_moves(self) -> Iterator[Move]:
        return self.view(self.to_move).legal_moves()

    def score_lines(self, seat: int) -> tuple[Line, ...]:
        holdings = self.state.holdings[seat]
        parts = {
            text("Money"): holdings.money,
            text("Stock"): holdings.stock,
            text("Patents"): holdings.patent_value,
        }
        return tuple(Line(rulebook.FINAL_SCORE.id, *part, seat) for part in parts.items())

    def _repr_svg_(self) -> str:
        return drawing.table(self.view(self.to_move), self.players, self.winners)

    def _deal(self) -> State:
        return deal(len(self.players), self.seed)

    def _read(self, move: object) -> Move:
        if isinstance(move, str):
            return parse(move)
        if isinstance(move, Overrule):
            return parse(str(move))  # whatever is played must survive a save
        if isinstance(move, Move):
            return move
        raise unreadable(move)

    def _ask(self, bot: core.Bot, rng: Random) -> Move:
        move = super()._ask(bot, rng)
        if isinstance(move, Overrule):
            raise IllegalMove(
                rulebook.DICTIONARY, text("Only the table can overrule the dictionary, not a bot.")
            )
        return move

    def _step(self, state: State, move: Move) -> tuple[Move, State]:
        return step(state, move, self.rules, self._dictionary)

    def _view(self, state: State, seat: int | None) -> View:
        return View._of(state, seat, self.rules, self._dictionary.lexicon)

    def _opening(self) -> Iterable[Line]:
        return Narrator(self.players, self.rules).opening(self.seed)

    def _narrate(self, before: State, move: Move, after: State) -> Iterable[Line]:
        return Narrator(self.players, self.rules).move(before, move, after)

    def _tie_break(self, seat: int) -> tuple[int, ...]:
        return (self.state.holdings[seat].patent_value,)

    def _arguments(self) -> dict[str, Any]:
        return {"rules": self.rules, "lexicon": self.lexicon}

    def _setup(self) -> dict[str, Any]:
        words = [word for move in self._moves if isinstance(move, Spell) for word in move.words]
        return {
            "rules": asdict(self.rules),
            "lexicon": self.lexicon._to_data(),
            "verdicts": {word: self._dictionary.lists(word) for word in words},
        }

    @classmethod
    def _from_setup(cls, players: list[str], seed: int, setup: Mapping[str, Any]) -> Self:
        options = field(setup, "rules", dict)
        for unknown in options.keys() - {option.name for option in fields(Rules)}:
            raise ValueError(text("There is no option called “{name}”.", name=excerpt(unknown)))
        lexicon = Lexicon._from_data(setup.get("lexicon"))
        game = cls(players, seed, rules=Rules(**options), lexicon=lexicon)
        game._dictionary.verdicts = field(setup, "verdicts", dict, of=bool)
        return game
