import pytest

from tests.letters.positions import adjust, play, position, refusal
from tycoonkit import letters, simulate
from tycoonkit.letters.state import Holdings
from tycoonkit.words import Lexicon


@pytest.mark.rule("end.goal")
@pytest.mark.parametrize(
    ("players", "reaches", "falls_short"),
    [(2, "AEINTJ", "AEINOJ"), (3, "AETH", "AETL"), (4, "AEH", "AEL"), (5, "ET", "EI")],
)
def test_the_goal_finishes_the_round(players, reaches, falls_short):
    # With C at $3 these come to $45, $34, $26 and $21, or to one dollar less.
    for patents, ends in ((reaches, True), (falls_short, False)):
        game = position("CAT", patents=patents, money=9, rivals=[""] * (players - 1))
        play(game, "CAT", "buy C", "pass", *["pass"] * (players - 2))
        assert not game.over
        assert play(game, "pass").over == ends


def test_the_game_ends_at_once_when_the_last_seat_reaches_the_goal():
    game = adjust(position("CAT", patents="AEINTJ", money=9), first=1)
    assert play(game, "CAT", "buy C", "pass").over
    assert refusal(game, "pass") == ("end.goal", "The game is over.")
    assert refusal(game, "allow CAT")[0] == "end.goal"


def test_a_second_player_reaching_the_goal_adds_no_round():
    game = position("CAT", patents="AEINTJ", money=9, rivals=["DHLORSUMPWY"])
    play(game, "CAT", "buy C", "pass")
    adjust(game, hands=(game.state.hands[0], "BGUUUUU"))
    play(game, "allow BUGU", "BUGU", "buy B", "pass")
    assert game.over
    assert sum("last round." in str(line) for line in game.log) == 1


def finished(*holdings):
    game = adjust(position("CAT"), holdings=holdings, last_round=True)
    return play(game, "pass", "pass")


@pytest.mark.rule("end.score")
def test_the_score_is_money_stock_and_patents():
    game = finished(Holdings(3, 4, "EZ"), Holdings(20, 0, ""))
    assert (game.scores, game.winners) == ((19, 20), (1,))
    assert [(str(line), line.points) for line in game.score_lines(0)] == [
        ("Money", 3),
        ("Stock", 4),
        ("Patents", 12),
    ]


@pytest.mark.rule("end.tie")
def test_patent_value_breaks_a_tie_or_the_win_is_shared():
    assert finished(Holdings(2, 0, "A"), Holdings(0, 0, "E")).winners == (1,)
    assert finished(Holdings(2, 0, "A"), Holdings(0, 2, "T")).winners == (0, 1)


@pytest.mark.rule("end.stalemate")
def test_a_list_that_spells_nothing_ends_at_the_round_limit():
    game = letters.Game(2, seed=3, lexicon=Lexicon(["zzz"]))
    play(game, *["pass"] * 199)
    assert not game.over
    assert play(game, "pass").over
    assert str(game.log[-1]) == "The game stops at its round limit of 100."
    assert refusal(game, "pass")[0] == "end.stalemate"


@pytest.mark.parametrize("bot", letters.BOTS)
def test_bots_finish_a_game_with_no_words(bot):
    results = simulate(letters, [bot, bot], games=1, lexicon=Lexicon([]))
    assert results.win_rates == (0.5, 0.5)
