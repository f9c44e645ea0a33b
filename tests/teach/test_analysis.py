"""The analysis of any game, on games small enough to work out on paper."""

from copy import copy
from random import Random
from typing import NamedTuple

import pytest

import tycoonkit
from tycoonkit import IllegalMove, teach
from tycoonkit.core.handovers import Handover
from tycoonkit.core.interventions import Interventions
from tycoonkit.core.text import speaking
from tycoonkit.teach.guessing import Guesser
from tycoonkit.teach.summary import Tally, explanation


class Seen(NamedTuple):
    moves: tuple
    known: object = None

    def legal_moves(self):
        return self.moves


class Table(NamedTuple):
    to_move: int | None
    scores: tuple
    more: object = None


class Stones(tycoonkit.SimpleGame):
    """Take one to three of ten stones. Whoever takes the last one wins."""

    def start(self, chance):
        return Table(0, (0, 0), 10)

    def step(self, state, move):
        if state.more > move:
            return Table(1 - state.to_move, (0, 0), state.more - move)
        return Table(None, (1 - state.to_move, state.to_move), 0)

    def seen(self, state, seat):
        return Seen((1, 2, 3)[: state.more] if seat == state.to_move else (), state.more)

    def points(self, state, seat):
        return state.scores[seat]


Stones.BOTS["perfect"] = lambda view, rng: view.known % 4 or 1


class Bet(tycoonkit.SimpleGame):
    """Take 2 points, or roll a die for as many as it shows."""

    seats = range(1, 2)

    def start(self, chance):
        return Table(0, (0,), chance)

    def step(self, state, move):
        return Table(None, (2 if move == "take" else state.more.shuffle(range(1, 7))[0][0],))

    def seen(self, state, seat):
        return Seen(("take", "roll") if seat == state.to_move else ())

    def points(self, state, seat):
        return state.scores[seat]


class HighCard(tycoonkit.SimpleGame):
    """Each is dealt one of 40 cards. Bo picks a secret side. Ada folds, or bets 10 on her card."""

    def start(self, chance):
        return Table(1, (0, 0), (tuple(chance.shuffle(range(40))[0]), None))

    def step(self, state, move):
        cards, _ = state.more
        if state.to_move == 1:
            return Table(0, (0, 0), (cards, move))
        won = 0 if move == "fold" else 10 if cards[0] > cards[1] else -10
        return Table(None, (won, 0), state.more)

    def seen(self, state, seat):
        moves = (("fold", "bet"), ("left", "right"))[seat] if seat == state.to_move else ()
        return Seen(moves, state.more[0][seat])

    def points(self, state, seat):
        return state.scores[seat]

    def tell(self, before, move, after):
        return "A side is picked." if before.to_move == 1 else move


class Pick(tycoonkit.SimpleGame):
    """Each takes 0, 1, 5 or 20 points, twice. The first to move may take only 0, 1 or 5."""

    seats = range(2, 6)

    def start(self, chance):
        return Table(0, (0,) * len(self.players), 2 * len(self.players))

    def step(self, state, move):
        scores = list(state.scores)
        scores[state.to_move] += move
        following = (state.to_move + 1) % len(scores) if state.more > 1 else None
        return Table(following, tuple(scores), state.more - 1)

    def seen(self, state, seat):
        return Seen(() if seat != state.to_move else (0, 1, 5, 20) if seat else (0, 1, 5))

    def points(self, state, seat):
        return state.scores[seat]


Pick.BOTS["greedy"] = lambda view, rng: max(view.moves)


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


def figures(analysis):
    return [(it.best, it.loss, str(it.reason), it.candidates) for it in analysis.decisions]


def test_the_move_that_threw_a_won_game_away_costs_the_swing():
    analysis = teach.analyse(played(Stones(["Ada", "Bo"]), 1, 1, 1, 3, 1, 3), 0)
    # From 10, taking 2 wins by 1 and anything else loses by 1. From 8 and 4, all moves lose.
    assert [it.loss for it in analysis.decisions] == [2, 0, 0]
    first = analysis.decisions[0]
    assert (first.played, first.best, first.game.moves) == (1, 2, ())
    assert [(it.move, it.value, it.noise) for it in first.candidates] == [
        (2, 0, 0),
        (1, -2, 0),
        (3, -2, 0),
    ]
    assert analysis.costs == {"move": 2}
    assert analysis.mistakes == (first,)


def test_a_forced_move_is_no_decision():
    analysis = teach.analyse(played(Stones(), 3, 3, 1, 2, 1), 0)
    assert [it.at for it in analysis.decisions] == [0, 2]


def test_a_roll_is_judged_by_its_odds_and_not_by_how_it_fell():
    rolls = [played(Bet(1, seed), "roll") for seed in range(12)]
    assert min(game.scores for game in rolls) == (1,)
    assert {teach.analyse(game, 0).decisions[0].loss for game in rolls} == {0}
    [loss] = {teach.analyse(played(Bet(1, seed), "take"), 0).decisions[0].loss for seed in (1, 2)}
    assert loss == pytest.approx(3.5 - 2, abs=0.3)


def test_hidden_cards_and_secret_moves_change_nothing():
    deals = [game for seed in range(400) if (game := HighCard(2, seed)).view(0).known == 30]
    beaten = next(game for game in deals if game.view(1).known > 30)
    ahead = next(game for game in deals if game.view(1).known < 30)
    first = teach.analyse(played(beaten, "left", "fold"), 0)
    assert figures(first) == figures(teach.analyse(played(ahead, "right", "fold"), 0))
    # 30 of the other 39 cards are lower.
    assert first.decisions[0].loss == pytest.approx(10 * (30 - 9) / 39, abs=1.5)


def test_a_guess_keeps_what_was_seen_and_draws_the_rest():
    game, rng = played(HighCard(2, seed=3), "left"), Random(0)
    guesser = Guesser(game)
    guesses = [guesser.imagine(rng).state.more for _ in range(300)]
    assert {cards[0] for cards, _ in guesses} == {game.view(0).known}
    assert {cards[1] for cards, _ in guesses} == set(range(40)) - {game.view(0).known}
    assert {side for _, side in guesses} == {"left", "right"}


class Level(tycoonkit.SimpleGame):
    """Twenty moves, each of which is worth a roll of its own."""

    seats = range(1, 2)

    def start(self, chance):
        return Table(0, (0,), chance)

    def step(self, state, move):
        return Table(None, (state.more.shuffle(range(0, 200, 10))[0][move],))

    def seen(self, state, seat):
        return Seen(tuple(range(20)) if seat == state.to_move else ())

    def points(self, state, seat):
        return state.scores[seat]


def test_the_luckiest_of_many_equal_moves_does_not_make_the_others_mistakes():
    losses = [teach.analyse(played(Level(1), move), 0).decisions[0].loss for move in range(6)]
    assert losses == [0] * 6


@pytest.mark.parametrize(
    ("moves", "summary"),
    [
        ((), "Ada is level with the best rival. There is no decision to judge."),
        ((5, 1), "Ada leads by 4 points. No decision was a clear mistake."),
        ((0, 1), "Ada is 1 point behind. Play was sound in 0 of 1 decision, and mistakes cost"),
        ((5, 0, 1, 5), "Ada won by 1 point. Play was sound in 1 of 2 decisions, and mistakes cost"),
        ((5, 5, 5, 5), "Ada shared the win. No decision was a clear mistake."),
        ((1, 5, 5, 5), "Ada lost by 4 points. Mistakes cost about 4 points, which is much of"),
        ((1, 1, 1, 5), "Ada lost by 4 points. Mistakes cost about 8 points, enough to change"),
        ((1, 20, 5, 20), "Ada lost by 34 points. Mistakes explain only about 4 points of that:"),
        ((5, 20, 5, 20), "Ada lost by 30 points. No decision was a clear mistake: it came down"),
    ],
)
def test_the_summary_blames_decisions_only_for_what_they_explain(moves, summary):
    assert str(teach.analyse(played(Pick(["Ada", "Bo"]), *moves), 0).summary).startswith(summary)


def test_a_cost_far_above_the_margin_is_accounted_for():
    game = played(Pick(["Ada", "Bo"]), 0, 1, 1, 1)
    analysis = teach.analyse(game, 1)
    assert str(analysis.summary) == "Bo won by 1 point. Play was sound in 0 of 2 decisions."
    assert analysis.costs == {"move": 38}
    assert "These add up to more than was really lost." in analysis._repr_html_()


@pytest.mark.parametrize(
    ("mistakes", "decisions", "is_named"), [(2, 3, True), (1, 1, False), (2, 5, False)]
)
def test_a_cheap_kind_is_named_if_it_is_a_habit(mistakes, decisions, is_named):
    tallies = [Tally("build", "Builds", 12, 2, 9.0), Tally("keep", "Cards", decisions, mistakes, 3)]
    told = str(explanation(played(Pick(["Ada", "Bo"]), 5, 1), 0, tallies))
    habit = " Cards went wrong most often: 2 times in 3." if is_named else ""
    assert told.endswith(f"Builds cost most: about 9 points.{habit}")


def test_the_margin_is_to_the_winner_and_a_solo_game_has_a_score():
    game = played(Pick(["Ada", "Bo", "Cy"]), 5, 1, 20, 5, 1, 20)
    assert str(teach.analyse(game, 1).summary).startswith("Bo lost by 38 points.")
    solo = teach.analyse(played(Bet(["Ada"]), "take"), 0)
    assert str(solo.summary).startswith("Ada scored 2 points.")
    with speaking("zh-TW"):
        assert str(solo.summary).startswith("Ada 得到 2 分。")


def test_nobody_answers_for_the_timer_or_for_another_holder_of_the_seat():
    game = played(Pick(["Ada", "Bo"]), 0, 5, 1, 5)
    timed = copy(game)
    timed.timeline.interventions = Interventions(timed_out=(0,))
    assert teach.analyse(timed, 0).costs == {"move": 4}
    game.timeline.handovers = (Handover(2, 0, "Cy"),)
    assert teach.analyse(game, 0).costs == {"move": 4}
    earlier = teach.analyse(game, 0, "Cy")
    assert earlier.costs == {"move": 5}
    assert str(earlier.summary).startswith("Cy’s seat lost by 9 points.")


def test_small_steps_give_the_same_numbers():
    game = played(Bet(1), "take")
    analysis = teach.Analysis(game, 0)
    assert (analysis.total, analysis.decisions, analysis.done) == (1, (), False)
    assert "mistake" not in str(analysis.summary)
    steps = 0
    while not analysis.done:
        analysis.step(0)
        steps += 1
    assert steps > 100
    assert figures(analysis) == figures(teach.analyse(game, 0))
    assert analysis.decisions[0].candidates == teach.candidates(Bet(1), "take")


def test_later_play_changes_no_analysis():
    game = played(Stones(), 1)
    analysis = teach.analyse(game, 0)
    game.undo()
    analysis.decisions[0].game.play(3)
    assert (analysis.game.moves, analysis.decisions[0].game.moves) == ((1,), ())


def test_a_mistake_is_a_lesson_that_the_best_move_solves():
    lesson = teach.analyse(played(Stones(), 1), 0).decisions[0].again()
    assert [teach.Attempt(lesson).play(move).stars for move in (1, 2, 3)] == [0, 3, 0]


def test_it_draws_itself_and_a_name_stays_text():
    html = teach.analyse(played(Stones(["<i>Ada", "Bo"]), 1), 0)._repr_html_()
    assert "&lt;i&gt;Ada" in html
    assert "Best: 2" in html


def test_bad_input_is_refused_in_words(monkeypatch):
    game = played(Stones(), 1)
    with pytest.raises(ValueError, match="no seat 2"):
        teach.analyse(game, 2)
    with pytest.raises(TypeError, match="number of the seat"):
        teach.analyse(game, None)
    with pytest.raises(TypeError, match="Give a game"):
        teach.analyse(Stones, 0)
    with pytest.raises(ValueError, match="“Zed” did not play in that seat"):
        teach.analyse(game, 0, "Zed")
    with pytest.raises(IllegalMove):
        teach.candidates(game, 4)
    monkeypatch.setattr(Stones, "BOTS", {})
    with pytest.raises(ValueError, match="needs bots to play the game out, and Stones has no"):
        teach.analyse(game, 0)
