from datetime import date
from itertools import islice
from random import Random

import pytest

from tests.letters.positions import play, position
from tycoonkit import letters, teach
from tycoonkit.teach.coach import coach_for
from tycoonkit.words import Lexicon

COACH = coach_for("letter-tycoon")


def sentences(items):
    return [str(item.sentence) for item in items]


def test_a_review_sets_each_turn_beside_the_best_and_says_why():
    game = position("QUIECAB", "TDD", "Z", words=["cab", "quiets"])
    turns, scores = teach.review(play(game, "CAB", "pass", "pass"), 0)
    [turn] = turns
    assert sentences([turn.played, turn.best]) == ["CAB, for $1", "QUIETS, for $8 and 2 stock"]
    assert (turn.loss, scores) == (9, ((2, 0), (3, 0)))
    assert sentences(turn.missed) == [
        "A missed doubler. The Q card doubles.",
        "It is 3 letters longer.",
        "It takes T from the pool.",
        "Your Z patent adds the S.",
    ]
    assert teach.Attempt(turn.again()).play("CAB").stars == 1
    assert teach.Attempt(turn.again()).play("QUIETS").stars == 3


def test_a_word_rarer_than_the_best_familiar_one_is_no_loss():
    [turn] = teach.review(play(position("QOPHS", "VWW"), "QOPHS"), 0).turns
    assert (turn.loss, turn.best.worth) == (0, 6)


def test_a_fallen_word_and_a_discard_earn_nothing():
    game = position("CATS", words=["cats"], judge="challenge")
    play(game, "TCAS", "challenge", "discard G", "pass", "pass")
    fell, passed = teach.review(game, 0).turns
    assert sentences([fell.played, passed.played]) == ["TCAS, which does not count", "no word"]
    assert (fell.loss, passed.loss) == (2, 2)
    assert teach.Attempt(fell.again()).play("TCAS").stars == 0
    assert teach.Attempt(fell.again()).play("CATS").stars == 3


def test_any_game_has_a_plain_coach():
    coach, game = teach.Coach(), play(position("CATS", words=["cat", "cats"]), "CAT")
    played = coach.played(game, 0)
    game.undo()
    assert (played.worth, coach.best(game, played).worth) == (1, 2)


def test_hints_prefer_a_target_word():
    start = letters.Position(hands=["GARDENS"], pool="TIV")
    game = letters.Game(2, position=start, targets=Lexicon(["river", "garden"]))
    first, second, *_, last = sentences(COACH.hints(game.view(0)))
    assert first.startswith("Its meaning (noun): a place where people grow flowers")
    assert first.endswith("a target word, worth $4 and 1 stock.")
    assert (second, last) == (
        "Look for 6 letters, starting with G.",
        "Try GARDEN, for $4 and 1 stock.",
    )


@pytest.mark.parametrize("level", teach.LEVELS)
def test_a_puzzle_has_one_clearly_best_answer(level):
    familiar = Lexicon.default().vocabulary("familiar")
    for puzzle in islice(teach.puzzles(letters, level, seed=3), 4):
        view = puzzle.game.view(0)
        best, second = letters.best_plays(view.hand, view.pool, view.patents, familiar, 2)
        assert best.money + best.stock > second.money + second.stock
        assert sorted(puzzle.id.split()) == sorted(best.words)
        assert teach.Attempt(puzzle).play(best).stars == 3
        assert teach.Attempt(puzzle).play(second).stars == 0
        assert teach.Attempt(puzzle).play("pass").rule == "turn.order"


def test_harder_puzzles_have_longer_answers():
    def letters_in(level):
        return sum(len(puzzle.id) for puzzle in islice(teach.puzzles(letters, level), 15))

    assert letters_in("easy") < letters_in("medium") < letters_in("hard")


def test_the_daily_puzzle_depends_on_the_day_alone():
    monday, again, tuesday = (teach.daily_puzzle(letters, date(2027, 1, day)) for day in (4, 4, 5))
    assert monday.game.state == again.game.state != tuesday.game.state


def test_puzzles_prefer_target_words_and_can_run_dry():
    targets = Lexicon(["river", "eager"])
    assert next(teach.puzzles(letters, targets=targets)).id.lower() in targets
    assert list(teach.puzzles(letters, lexicon=Lexicon(["zzz"]))) == []
    with pytest.raises(ValueError, match="no level “brutal”"):
        teach.puzzles(letters, "brutal")


def test_the_first_game_teaches_each_rule_when_it_first_matters():
    (game, bots), taught = COACH.first_game(), {}
    assert game.to_move == 0
    while True:
        if tip := next((tip for tip in COACH.tips(game, 0) if tip.rule not in taught), None):
            taught[tip.rule] = game.state.phase, len(game.moves)
        if game.over:
            break
        bot = letters.BOTS[bots.get(game.to_move, "greedy")]
        game.play(bot(game.view(game.to_move), Random(0)))
    assert taught["word.cards"] == ("act", 0)
    assert (taught["patent.buy"], taught["turn.refill"]) == (("buy", 1), ("refill", 2))
    assert {"pay.length", "pay.royalty", "deck.reshuffle", "end.goal", "end.score"} <= set(taught)
