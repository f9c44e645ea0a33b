"""A game of Letter Tycoon."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Any, Self

from tycoonkit.core import game as core
from tycoonkit.core.files import bad_field, field, is_unicode, record
from tycoonkit.core.frozen import FrozenDict
from tycoonkit.core.players import Names
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import text
from tycoonkit.letters import rulebook
from tycoonkit.letters.art import pictures
from tycoonkit.letters.deck import deal
from tycoonkit.letters.dictionary import Dictionary, checked_lexicon, checked_targets
from tycoonkit.letters.engine import step
from tycoonkit.letters.moves import Move, Overrule, Spell, parse, unreadable
from tycoonkit.letters.narration import Narrator
from tycoonkit.letters.options import Rules, checked_rules, read_rules, rules_to_data, uses_targets
from tycoonkit.letters.position import Position, set_out
from tycoonkit.letters.scoring import Bonus
from tycoonkit.letters.solver import Play
from tycoonkit.letters.state import Phase, State
from tycoonkit.letters.steering import deal_target, steer
from tycoonkit.letters.targets import DealList, beyond_the_deck, deal_list, default_deal_list
from tycoonkit.letters.view import View, view_of
from tycoonkit.words import Lexicon
from tycoonkit.words.spelling import fold


class Game(core.Game[State, Move, View]):
    """Letter Tycoon for 2 to 5 players, given as names or as a number.

    The same seed deals the same cards, on any machine and in any version.
    targets: words to practise, which the board highlights and hints and puzzles prefer.
    listed: the targets that `Rules(deal_targets=True)` deals. By default, all but those that
        are forms of another; or all, if that leaves fewer than nine of fifteen or more.
    glosses: a teacher's own meanings by word, shown before the dictionary's.
    position: a table to start from, in place of a deal.
    """

    kind = "letter-tycoon"
    seats = range(2, 6)
    _deal_list = DealList()  # an older kit pickled none

    def __init__(
        self,
        players: int | Iterable[str] = 2,
        seed: int | None = None,
        *,
        rules: Rules | None = None,
        lexicon: Lexicon | None = None,
        targets: Lexicon | None = None,
        listed: Lexicon | DealList | None = None,
        glosses: Mapping[str, str] | None = None,
        position: Position | None = None,
    ) -> None:
        if not isinstance(position, Position | None):
            raise TypeError(text("Give the position as letters.Position(...)."))
        self.rules = checked_rules(rules)
        self.targets = checked_targets(targets)
        self._dictionary = Dictionary(checked_lexicon(lexicon, Lexicon.default))
        self.glosses = _checked_glosses(glosses)
        self._position = position
        self._deal_list = self._list_to_deal(listed)
        super().__init__(players, seed)

    @property
    def lexicon(self) -> Lexicon:
        """The words that count."""
        return self._dictionary.lexicon

    @property
    def engine(self) -> LettersEngine:
        return LettersEngine(self, self._dictionary, self._position, self._deal_list)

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

    def _list_to_deal(self, listed: Lexicon | DealList | None) -> DealList:
        if isinstance(listed, DealList):
            return listed  # from a save, which today's word list must not change
        if listed is not None:
            words = [word for word in checked_targets(listed) if word in self.targets]
            return deal_list(Lexicon(words), self.lexicon)
        if self.rules.deal_targets:
            return default_deal_list(self.targets, self.glosses, self.lexicon)
        return DealList()

    def _deal(self) -> State:
        seats, position = len(self.players), self._position
        state = set_out(position, seats, self.seed) if position else deal(seats, self.seed)
        return deal_target(state, self._deal_list.dealt) if self.rules.deal_targets else state

    @classmethod
    def from_setup(cls, players: list[str], seed: int, setup: Mapping[str, Any]) -> Self:
        rules = read_rules(setup)
        game = cls(
            players,
            seed,
            rules=rules,
            listed=_read_deal_list(setup) if rules.deal_targets else None,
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

    def __init__(
        self, game: Game, dictionary: Dictionary, position: Position | None, listed: DealList
    ) -> None:
        self.game, self.dictionary, self.position = game, dictionary, position
        self.listed = listed

    @property
    def bonus(self) -> Bonus:
        return Bonus(self.game.rules.target_bonus, self.game.targets)

    def read(self, move: object) -> Move:
        return _read(move)

    @staticmethod
    def notation(move: object) -> str:
        return str(_read(move))

    def read_from_bot(self, move: object) -> Move:
        move = self.read(move)
        if isinstance(move, Overrule):
            raise IllegalMove(
                rulebook.DICTIONARY, text("Only the table can overrule the dictionary, not a bot.")
            )
        return move

    def step(self, state: State, move: Move) -> tuple[Move, State]:
        move, after = step(state, move, self.game.rules, self.dictionary, self.bonus)
        if self.game.rules.deal_targets:
            after = steer(state, move, after, self.listed.dealt)
        return move, after

    def view(self, state: State, seat: int | None) -> View:
        game = self.game
        return view_of(state, seat, game.rules, game.lexicon, game.targets, game.glosses)

    def opening(self, names: Names) -> Iterable[Line]:
        return self._narrator(names).opening(self.game.seed)

    def log_of(self, step: int) -> Iterable[Line]:
        yield from super().log_of(step)
        if step == 0 and self.game.rules.deal_targets and not self.game.is_imagined:
            narrator = self._narrator(self.names_in_log(-1))
            yield from narrator.first_turn(self.game.timeline.states[0], self.listed)

    def narrate(self, before: State, move: Move, after: State, names: Names) -> Iterable[Line]:
        return self._narrator(names).move(before, move, after)

    def _narrator(self, names: Names) -> Narrator:
        return Narrator(names, self.game.rules, self.bonus)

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
        arguments = {
            name: getattr(self.game, name) for name in ("rules", "lexicon", "targets", "glosses")
        }
        if listed := self.listed.dealt + self.listed.never:
            arguments["listed"] = Lexicon(listed)
        return arguments

    def save_version(self) -> int:
        return 3 if uses_targets(self.game.rules) else super().save_version()

    def setup(self) -> dict[str, Any]:
        verdicts = {word: it for move in self.game.moves for word, it in self.facts(move).items()}
        return {
            "rules": rules_to_data(self.game.rules),
            "lexicon": self.game.lexicon.to_data(),
            **self._targets_to_data(),
            "glosses": self.game.glosses,
            **({"position": asdict(self.position)} if self.position else {}),
            "verdicts": verdicts,
        }

    def _targets_to_data(self) -> dict[str, Any]:
        game = self.game
        # Pay depends on them, so they are spelled out even if they are a level of the default list.
        targets = Lexicon(game.targets) if game.rules.target_bonus else game.targets
        data: dict[str, Any] = {"targets": targets.to_data()}
        if game.rules.deal_targets:
            data["listed"] = {name: " ".join(it) for name, it in self.listed._asdict().items()}
        return data


def _read(move: object) -> Move:
    if isinstance(move, str):
        return parse(move)
    if isinstance(move, Overrule):
        return parse(str(move))  # whatever is played must survive a save
    if isinstance(move, Move):
        return move
    if isinstance(move, Play):
        return move.move
    raise unreadable(move)


def _read_deal_list(setup: Mapping[str, Any]) -> DealList:
    stored = field(setup, "listed", dict, of=str)
    dealt, never = (tuple(field(stored, name, str).upper().split()) for name in DealList._fields)
    if any(map(beyond_the_deck, dealt)):
        raise bad_field("listed")
    return DealList(dealt, never)


def _checked_glosses(given: Mapping[str, str] | None) -> Mapping[str, str]:
    """Every view holds them, so they are frozen."""
    if not isinstance(given, Mapping | None) or not all(isinstance(it, str) for it in given or ()):
        raise TypeError(text("Give the glosses as a dict from each word to its meaning."))
    glosses = FrozenDict({fold(word): str(gloss) for word, gloss in (given or {}).items()})
    if not is_unicode("".join([*glosses, *glosses.values()])):
        raise ValueError(text("The glosses hold a broken character (a lone surrogate)."))
    return glosses
