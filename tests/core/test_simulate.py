import pytest

from tycoonkit import IllegalMove, letters, simulate


def test_seats_rotate():
    seats = []

    def spy(view, rng):
        if view.round == 1:
            seats.append(view.seat)
        return "pass"

    results = simulate(letters, [spy, "greedy", "greedy"], games=3)
    assert sorted(seats) == [0, 1, 2]
    assert results.bots == ("spy", "greedy", "greedy")
    assert (results.win_rates[0], results.mean_scores[0]) == (0, 0)
    assert sum(results.win_rates) == pytest.approx(1)


def test_the_seed_decides_the_results():
    first, again, other = (simulate(letters, ["greedy"] * 2, 4, seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("move", ["buy E", "allow ZZZ"])
def test_a_bot_that_cheats_is_named_with_its_game(move):
    def cheat(view, rng):
        return move

    with pytest.raises(IllegalMove, match=r"cheat in seat 0 of the game with seed \d+"):
        simulate(letters, [cheat, "greedy"], games=1)


def test_an_unknown_bot_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"“clever”\. Choose from: random, gentle, greedy, expert"):
        simulate(letters, ["clever", "greedy"])
