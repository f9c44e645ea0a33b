"""What a game tells `teach` about itself."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, ClassVar, NamedTuple

from tycoonkit.core import records
from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import Line
from tycoonkit.core.text import Text, text
from tycoonkit.teach.judge import Judge
from tycoonkit.teach.lesson import Chapter, Lesson, Words

Finder = Callable[[AnyGame, str], Lesson | None]


class Hint(NamedTuple):
    """The last hint of a series carries the move that it gives away."""

    sentence: Words
    move: Any = None


class Choice(NamedTuple):
    """A move, what it is worth in points, and its name in words."""

    move: Any
    worth: int
    sentence: Words


class Coach:
    """Subclass it, with the game's `kind`. Left as it is, it values a move by the points scored."""

    kind: ClassVar[str]
    sparring: ClassVar[Sequence[str]] = ("expert", "greedy")  # the bots whose games are mined

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls):
            records.enter(cls.kind, coach=cls)

    def chapters(self) -> Sequence[Chapter]:
        """The course. Its first chapter is the path for a newcomer."""
        return ()

    def first_game(self) -> tuple[AnyGame, Mapping[int, str]] | None:
        """A new game for a newcomer to be guided through, and its bots by seat."""
        return None

    def tips(self, game: AnyGame, seat: int) -> Iterable[Line]:
        """The rules that matter to `seat` just now. A guided game shows each rule once."""
        return ()

    def hints(self, view: Any) -> Sequence[Hint]:
        """Help for the seat to move, a little more with each."""
        return ()

    def leads(self, game: AnyGame, choice: Choice) -> Iterable[Hint]:
        """Hints that lead to this move in particular."""
        return ()

    def played(self, game: AnyGame, at: int) -> Choice | None:
        """Move number `at` of the game, or None if it is not the kind that a review grades."""
        move = game.moves[at]
        return Choice(move, self.worth(game.engine.game_after(at), move), str(move))

    def passes(self, move: Any) -> bool:
        """Whether a move lets the turn go by. It earns no star where a task asks for more."""
        return False

    def worth(self, game: AnyGame, move: Any) -> int:
        """What a move is worth to the seat to move. By default, the points that it scores."""
        seat, after = game.to_move or 0, copy(game)
        after.play(move)
        return after.scores[seat] - game.scores[seat]

    def best(self, game: AnyGame, played: Choice) -> Choice | None:
        """The best move that the seat to move could be expected to find in place of `played`."""

        def tried(move: object) -> Choice | None:
            twin = copy(game)
            twin.play(move)
            return self.played(twin, len(game.moves))

        choices = filter(None, map(tried, game.legal_moves()))
        return max(choices, key=lambda choice: choice.worth, default=None)

    def missed(self, game: AnyGame, played: Choice, best: Choice) -> Iterable[Line]:
        """Why `best` was worth more than `played`, in the position `game`."""
        return ()

    def judge(self, view: Any) -> Judge | None:
        """What values the moves of the seat to move. With None, the game's bots play them out."""
        return None

    def puzzle_arguments(self, level: str) -> Mapping[str, Any]:
        """Keywords for the games that this level is mined from. The caller's own override them."""
        return {}

    def finders(self, game: AnyGame) -> Sequence[Finder]:
        """Ways to see a puzzle of a given level in games like this, the most wanted first."""
        return ()

    def stored_puzzle(self, game: AnyGame, solution: Sequence[Any]) -> Lesson:
        """A puzzle of an assignment, from what was stored: its position and its answer."""
        return Lesson(
            id="puzzle",
            title=text("Puzzle"),
            task=text("Find the move that scores most."),
            game=game,
            solution=solution,
            worth=lambda attempt: attempt.gain,
        )

    def listed_words(self, words: object, arguments: Mapping[str, Any]) -> Mapping[str, str]:
        """For a word game: the teacher's meanings by word, from a list or a game's keywords."""
        return {}

    def word_questions(self, meanings: Mapping[str, str]) -> list[dict[str, Any]]:
        """For a word game: a question for each word, as JSON for an assignment to store."""
        return []

    def word_lessons(self, questions: Sequence[Mapping[str, Any]]) -> list[Lesson]:
        """The lessons that ask those questions."""
        raise ValueError(text("This game has no words to ask for."))

    def word_remarks(self, questions: Sequence[Mapping[str, Any]]) -> Iterable[Text]:
        """What a teacher should know about those questions beforehand."""
        return ()

    def round_name(self, game: AnyGame) -> Words:
        """The name of the stretch of play that the game is in. A review's chart steps by it."""
        return text("Move {n}", n=len(game.moves) + 1)


def coach_for(kind: str) -> Coach:
    record = records.find_record(kind)
    return record.coach() if record and record.coach else Coach()
