import struct
from random import Random

import pytest

from tests.conformance.games import redeal_letters
from tests.letters.positions import adjust, play, position
from tycoonkit import letters
from tycoonkit.letters.bots.master import master, valued_moves
from tycoonkit.letters.bots.network import Network
from tycoonkit.letters.moves import Buy, Discard, Pass, Spell
from tycoonkit.letters.state import Holdings


def test_a_network_gates_and_rectifies_as_on_paper():
    first = [1, -2, 0.5, 0.25, 0, -1]  # a row for each of two inputs, then the biases
    second, last = [-1, 0.25, 0.5, 2], [2, 1, 4, -0.5, -1, 0]
    network = Network(struct.pack("<6H16e", 2, 2, 1, 2, 2, 2, *first, *second, *last))
    for _ in range(2):  # no call bears on the next
        assert network([3, -2]) == [30.0, 15.5]  # through 2 × −7.5, and then (15.5, 0)
        assert network([-1, 0]) == [8.0, -0.5]  # through a shut gate, and then (0.5, 2)


def test_the_last_turn_is_valued_exactly():
    game = position("STREETM", "ALP", rivals=["ET"], words=["street", "lamp"], round_limit=1)
    adjust(game, first=1, holdings=(Holdings(0, 17), Holdings(0, 0, "ET")))
    street = Spell("STREET")
    values = valued_moves(game.view(0), also=[street, Discard("S")])
    best, value = next(iter(values.items()))
    # From 17 to 18: STREET pays 5 and gives 4 in royalties, and LAMP pays 2 and gives none.
    assert (best.words, value.lead, values[street].lead) == (("LAMP",), 1, 0)
    assert values[Discard("S")].lead == -1
    assert value.result > 0.95 > 0.05 > values[street].result  # the rival's patents break the tie


@pytest.mark.parametrize("stock", [40, 80, 200])
def test_master_ends_a_game_that_it_has_won(stock):
    game = position("MUCH")  # with $43 of patents, any more reaches the goal of $45
    adjust(game, holdings=(Holdings(20, stock, "ADEINO"), Holdings(20, 0, "GHLPRSTW")))
    assert isinstance(master(play(game, "MUCH").view(0), Random(0)), Buy)


def test_a_power_is_worth_more_than_a_plain_patent_of_its_price():
    values = valued_moves(play(position("JOKER", money=9), "JOKER").view(0), also=[Pass()])
    assert next(iter(values)) == Buy("J")
    assert values[Buy("J")].lead > values[Buy("K")].lead + 5 > values[Pass()].lead + 5


@pytest.mark.parametrize("players", [2, 4])
def test_values_rest_on_the_view_alone_and_not_on_what_else_is_asked(players):
    game, rng = letters.Game(players, seed=2, rules=letters.Rules(q_swaps_pool=True)), Random(2)
    holdings = [Holdings(3, 0, patents) for patents in ("QV", "J", "X", "")]
    adjust(game, holdings=tuple(holdings[:players]))
    for _ in range(12):
        seat = game.to_move
        values = valued_moves(game.view(seat))
        adjust(game, **redeal_letters(game.state, seat, rng)._asdict())
        asked = rng.choices(list(game.view(seat).legal_moves()), k=3)
        more = valued_moves(game.view(seat), also=asked)
        assert more.keys() == {*values, *asked}
        assert values.items() <= more.items()
        game.play(master(game.view(seat), rng))


def test_master_credits_the_expert_only_for_its_own_move():
    game, bot, differed = letters.Game(2, seed=4), letters.BOTS["master"], 0
    for _ in range(20):
        view = game.view(game.to_move)
        move, experts = bot(view, Random(0)), letters.BOTS["expert"](view, Random(0))
        if move == experts:
            assert bot.why(view, move) == letters.BOTS["expert"].why(view, move)
        else:
            values, differed = valued_moves(view), differed + 1
            assert values[move].result > values[experts].result
            assert "rates this above the expert’s choice" in str(bot.why(view, move))
        game.play(move)
    assert differed
