"""A game of Letter Tycoon."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from random import Random
from typing import Any, Self

from tycoonkit.core import game as core
from tycoonkit.core.files import field, is_unicode, record
from tycoonkit.core.frozen import FrozenDict
from tycoonkit.core.players import Names
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import text
from tycoonkit.letters import rulebook
from tycoonkit.letters.art import pictures
from tycoonkit.letters.deck import deal
from tycoonkit.letters.dictionary import Dictionary, checked_lexicon
from tycoonkit.letters.engine import step
from tycoonkit.letters.moves import Move, Overrule, Spell, parse, unreadable
from tycoonkit.letters.narration import Narrator
from tycoonkit.letters.options import Rules, checked_rules, read_rules, rules_to_data
from tycoonkit.letters.position import Position, set_out
from tycoonkit.letters.solver import Play
from tycoonkit.letters.state import Phase, State
from tycoonkit.letters.view import View, view_of
from tycoonkit.words import Lexicon
from tycoonkit.words.spelling import fold

_NO_TARGETS = Lexicon(())


class Game(core.Game[State, Move, View]):
    """Letter Tycoon for 2 to 5 players, given as names or as a number.

    The same seed deals the same cards, on any machine and in any version.
    targets: words to practise, which the board highlights and hints and puzzles prefer.
    glosses: a teacher's own meanings by word, shown before the dictionary's.
    position: a table to start from, in place of a deal.
    """

    kind = "letter-tycoon"
    seats = range(2, 6)

    def __init__(
        self,
        players: int | Iterable[str] = 2,
        seed: int | None = None,
        *,
        rules: Rules | None = None,
        lexicon: Lexicon | None = None,
        targets: Lexicon | None = None,
        glosses: Mapping[str, str] | None = None,
        position: Position | None = None,
    ) -> None:
        if not isinstance(position, Position | None):
            raise TypeError(text("Give the position as letters.Position(...)."))
        self.rules = checked_rules(rules)
        self.targets = checked_lexicon(targets, lambda: _NO_TARGETS)
        self._dictionary = Dictionary(checked_lexicon(lexicon, Lexicon.default))
        self.glosses = _checked_glosses(glosses)
        self._position = position
        super().__init__(players, seed)

    @property
    def lexicon(self) -> Lexicon:
        """The words that count."""
        return self._dictionary.lexicon

    @property
    def engine(self) -> LettersEngine:
        return LettersEngine(self, self._dictionary, self._position)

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

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if not isinstance(self.glosses, FrozenDict):  # an older kit pickled a plain dict
            self.glosses = FrozenDict(self.glosses)

    def _repr_svg_(self) -> str:
        return pictures.table(self.view(self.to_move), self.players, self.winners)

    def _deal(self) -> State:
        if self._position:
            return set_out(self._position, len(self.players), self.seed)
        return deal(len(self.players), self.seed)

    @classmethod
    def from_setup(cls, players: list[str], seed: int, setup: Mapping[str, Any]) -> Self:
        game = cls(
            players,
            seed,
            rules=read_rules(setup),
            lexicon=Lexicon.from_data(setup.get("lexicon")),
            targets=Lexicon.from_data(setup["targets"]) if "targets" in setup else None,
            glosses=field(setup, "glosses", dict, of=str) if "glosses" in setup else None,
            position=record(setup, "position", Position) if "position" in setup else None,
        )
        game.engine.learn(field(setup, "verdicts", dict, of=bool))
        return game


class LettersEngine(core.Engine[State, Move, View]):
    game: Game
    position: Position | None

    def __init__(self, game: Game, dictionary: Dictionary, position: Position | None) -> None:
        self.game, self.dictionary, self.position = game, dictionary, position

    def read(self, move: object) -> Move:
        if isinstance(move, str):
            return parse(move)
        if isinstance(move, Overrule):
            return parse(str(move))  # whatever is played must survive a save
        if isinstance(move, Move):
            return move
        if isinstance(move, Play):
            return move.move
        raise unreadable(move)

    def bot_move(self, bot: core.Bot, rng: Random) -> Move:
        move = super().bot_move(bot, rng)
        if isinstance(move, Overrule):
            raise IllegalMove(
                rulebook.DICTIONARY, text("Only the table can overrule the dictionary, not a bot.")
            )
        return move

    def step(self, state: State, move: Move) -> tuple[Move, State]:
        return step(state, move, self.game.rules, self.dictionary)

    def view(self, state: State, seat: int | None) -> View:
        game = self.game
        return view_of(state, seat, game.rules, game.lexicon, game.targets, game.glosses)

    def opening(self, names: Names) -> Iterable[Line]:
        return Narrator(names, self.game.rules).opening(self.game.seed)

    def narrate(self, before: State, move: Move, after: State, names: Names) -> Iterable[Line]:
        return Narrator(names, self.game.rules).move(before, move, after)

    def names_in_log(self, at: int) -> Names:
        """A word is its speller's, even if they have left by the time that it is judged."""
        names, laid_at = list(super().names_in_log(at)), at
        while laid_at > 0 and self.game.timeline.states[laid_at].phase == Phase.CHALLENGE:
            laid_at -= 1
        if laid_at < at:
            names[self.game.timeline.states[at].turn] = self.game.mover(laid_at)
        return tuple(names)

    def tie_break(self, seat: int) -> tuple[int, ...]:
        return (self.game.state.holdings[seat].patent_value,)

    def facts(self, move: Move) -> dict[str, Any]:
        words = move.words if isinstance(move, Spell) else ()
        return {word: self.dictionary.lists(word) for word in words}

    def learn(self, facts: Mapping[str, Any]) -> None:
        self.dictionary.verdicts |= facts

    def needs_consent(self, move: Move) -> bool:
        return isinstance(move, Overrule)

    def arguments(self) -> dict[str, Any]:
        return {
            name: getattr(self.game, name) for name in ("rules", "lexicon", "targets", "glosses")
        }

    def setup(self) -> dict[str, Any]:
        verdicts = {word: it for move in self.game.moves for word, it in self.facts(move).items()}
        return {
            "rules": rules_to_data(self.game.rules),
            "lexicon": self.game.lexicon.to_data(),
            "targets": self.game.targets.to_data(),
            "glosses": self.game.glosses,
            **({"position": asdict(self.position)} if self.position else {}),
            "verdicts": verdicts,
        }


def _checked_glosses(given: Mapping[str, str] | None) -> Mapping[str, str]:
    """Every view holds them, so they are frozen."""
    if not isinstance(given, Mapping | None) or not all(isinstance(it, str) for it in given or ()):
        raise TypeError(text("Give the glosses as a dict from each word to its meaning."))
    glosses = FrozenDict({fold(word): str(gloss) for word, gloss in (given or {}).items()})
    if not is_unicode("".join([*glosses, *glosses.values()])):
        raise ValueError(text("The glosses hold a broken character (a lone surrogate)."))
    return glosses
