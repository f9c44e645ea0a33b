"""Letter Tycoon's side of `teach`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import Line
from tycoonkit.core.text import Text, counted, joined, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.bots.reasons import CLEARLY, trade_off
from tycoonkit.letters.game import Game
from tycoonkit.letters.history import played_words
from tycoonkit.letters.moves import Discard, Pass, Spell
from tycoonkit.letters.narration import amount, spelled
from tycoonkit.letters.options import Rules
from tycoonkit.letters.state import Phase
from tycoonkit.letters.teaching import puzzles, word_lessons, word_questions
from tycoonkit.letters.teaching.hints import hints, word_hints
from tycoonkit.letters.teaching.judge import LettersJudge
from tycoonkit.letters.teaching.listed_words import listed_words
from tycoonkit.letters.teaching.tips import tips
from tycoonkit.letters.view import View, doubts, pay_in
from tycoonkit.letters.word import ADDED, COPY, POOL
from tycoonkit.teach import Chapter, Choice, Coach, Hint, Judge, Lesson
from tycoonkit.teach.coach import Finder

FIRST_GAME_SEED = 27  # Ada starts, with a hand full of short words


class LettersCoach(Coach):
    """Grades each turn by its pay, against the best word in the game's vocabulary."""

    def chapters(self) -> Sequence[Chapter]:
        # Late, since every lesson deals a game, and a board needs none of them.
        from tycoonkit.letters.teaching.lessons import CHAPTERS

        return CHAPTERS

    def first_game(self) -> tuple[AnyGame, Mapping[int, str]]:
        game = Game(["Ada", "Bo", "Cy"], FIRST_GAME_SEED, rules=Rules(vocabulary="school"))
        return game, {1: "gentle", 2: "gentle"}

    def tips(self, game: AnyGame, seat: int) -> Iterable[Line]:
        assert isinstance(game, Game)
        return tips(game, seat)

    def hints(self, view: View) -> Sequence[Hint]:
        return hints(view)

    def leads(self, game: AnyGame, choice: Choice) -> Iterable[Hint]:
        view = game.view(game.to_move)
        return [hint for play in view.best_plays(1) for hint in word_hints(view, play)]

    def played(self, game: AnyGame, at: int) -> Choice | None:
        assert isinstance(game, Game)
        move = game.moves[at]
        if isinstance(move, Discard) and game.timeline.states[at].phase == Phase.ACT:
            return Choice(move, 0, text("no word"))
        if not isinstance(move, Spell):
            return None
        [turn] = [each for each in played_words(game) if each.at == at]
        # A word that still awaits its challenge is judged as the dictionary would.
        awaited = game.timeline.states[turn.judged_at + 1].phase == Phase.CHALLENGE
        if turn.fell or (awaited and doubts(game.view(), game.lexicon)):
            fallen = counted(
                "{words}, which does not count", "{words}, which do not both count", len(move.laid)
            )
            return Choice(move, 0, fallen.fill(words=spelled(move.laid)))
        return _choice(move, turn.pay.money, turn.pay.stock)

    def passes(self, move: object) -> bool:
        return isinstance(move, Discard | Pass)

    def best(self, game: AnyGame, played: Choice) -> Choice | None:
        plays = game.view(game.to_move).best_plays(1)
        return _choice(plays[0].move, plays[0].money, plays[0].stock) if plays else None

    def missed(self, game: AnyGame, played: Choice, best: Choice) -> Iterator[Line]:
        view = game.view(game.to_move)
        if not played.worth:
            yield Line(rulebook.TURN_ORDER.id, text("Only a word that counts earns anything."))
            return
        if why := trade_off(view, played.move, CLEARLY):
            praise = text("The expert bot prefers your word.")
            yield Line(why.rule, joined(praise, why.sentence))
            return
        ours, theirs = played.move.laid, best.move.laid
        had = {line.rule for line in pay_in(view, ours).lines}
        for line in pay_in(view, theirs).lines:
            if not line.points or line.rule in had:
                continue
            if line.rule == rulebook.TARGET_BONUS.id:
                yield Line(line.rule, text("A target word earns ${money} more.", money=line.points))
            else:
                yield Line(line.rule, text("A missed doubler. {reason}.", reason=line.sentence))
        if len(theirs) > len(ours):
            yield Line(rulebook.POWER_V.id, text("Your V patent allows two words."))
        elif (more := len("".join(best.move.words)) - len("".join(played.move.words))) > 0:
            longer = counted("It is {n} letter longer.", "It is {n} letters longer.", more)
            yield Line(rulebook.PAY_LENGTH.id, longer)
        elif len(theirs) < len(ours):
            yield Line(rulebook.PAY_LENGTH.id, text("One long word can pay more than two short."))
        for source, (rule, sentence) in _MEANS.items():
            letters = "".join(word.taken_from(source) for word in theirs)
            if letters and not any(source in word.sources for word in ours):
                yield Line(rule.id, sentence.fill(letters=listed(letters)))

    def judge(self, view: View) -> Judge:
        return LettersJudge(view)

    def finders(self, game: AnyGame) -> Sequence[Finder]:
        assert isinstance(game, Game)
        return [puzzles.target_word, puzzles.best_word] if game.targets else [puzzles.best_word]

    def stored_puzzle(self, game: AnyGame, solution: Sequence[Any]) -> Lesson:
        return puzzles.stored(game, solution[0])

    def listed_words(self, words: object, arguments: Mapping[str, Any]) -> Mapping[str, str]:
        return listed_words(words, arguments)

    def word_questions(self, meanings: Mapping[str, str]) -> list[dict[str, Any]]:
        return [question.to_data() for question in word_questions.questions(meanings)]

    def word_lessons(self, questions: Sequence[Mapping[str, Any]]) -> list[Lesson]:
        return word_lessons.lessons(list(map(word_questions.Question.from_data, questions)))

    def word_remarks(self, questions: Sequence[Mapping[str, Any]]) -> Iterable[Text]:
        return word_lessons.remarks(list(map(word_questions.Question.from_data, questions)))

    def round_name(self, game: AnyGame) -> Text:
        return text("Round {n}", n=game.state.round)


_MEANS = {
    POOL: (rulebook.WORD_CARDS, text("It takes {letters} from the pool.")),
    COPY: (rulebook.POWER_X, text("Your X patent uses {letters} twice.")),
    ADDED: (rulebook.POWER_Z, text("Your Z patent adds the S.")),
}


def _choice(move: Spell, money: int, stock: int) -> Choice:
    sentence = text("{words}, for {pay}", words=spelled(move.laid), pay=amount(money, stock))
    return Choice(move, money + stock, sentence)
