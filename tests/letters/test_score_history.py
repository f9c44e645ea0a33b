"""A seat's score, move by move."""

from tycoonkit import letters


def test_it_has_the_start_and_each_move_and_leaves_the_game_alone():
    game = letters.Game(2, seed=0, position=letters.Position(hands=["QUIZABC"], patents=["", "I"]))
    game.play("QUIZ")
    assert (game.score_history(0), game.score_history(1)) == ([0, 4], [7, 8])
    assert len(game.moves) == 1
