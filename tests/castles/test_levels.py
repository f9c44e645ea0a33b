from dataclasses import replace
from random import Random

import pytest

from tests.castles.test_bots import NEIGHBOURS, PARLOUR, PASSAGES, choice, odd_tiles, table
from tycoonkit import castles, simulate
from tycoonkit.castles import BOTS, Game, Rules, Take
from tycoonkit.castles.bots.master import lead, shortlist
from tycoonkit.castles.options import SECRETS
from tycoonkit.castles.state import Phase
from tycoonkit.castles.teaching.hints import hints
from tycoonkit.widgets.castles.options import BOT_LABELS


def reason(bot, game):
    return str(BOTS[bot].why(game.view(game.to_move), choice(bot, game)))


def test_every_level_has_a_label_in_the_same_order():
    assert list(BOTS) == list(BOT_LABELS) == ["random", "gentle", "greedy", "expert", "master"]


def test_gentle_buys_the_cheapest_room_that_fits():
    game = table(market=["Cheese Cave", "Marzipan Larder", "Opera for One"])
    assert choice("gentle", game).room == "Marzipan Larder"
    assert reason("gentle", game).startswith("The Marzipan Larder is the cheapest room that fits")


def test_gentle_sells_its_best_room_cheapest():
    game = table(market=["Boot Room", "Opera for One", "Amber Snug"], pricing=True)
    assert choice("gentle", game).rooms[-1] == "Opera for One"


def test_gentle_scores_less_than_greedy():
    gentle, greedy = simulate(castles, ["gentle", "greedy"], 6, seed=5).mean_scores
    assert 0 < gentle < greedy - 10


@pytest.mark.usefixtures("full_search")
def test_the_master_does_not_pay_its_rival_the_price_of_the_winning_room():
    # The nook scores 5, but its price buys the rival the hall: 1 + 4 + 2 beside the salon.
    # The hall itself, or a purse of 11,000, scores 1 and leaves the rival nothing.
    game = table(
        castles=[[], ["build Lily Salon @3,0 r0"]],
        market=["Hall of Flatterers", "Whispering Nook"],
        money=[6_000, 0],
        deck_size=0,
    )
    view = game.view(0)

    def final_lead(move):
        ended = game.engine.game_after(0)
        ended.play(move)
        while not ended.over:
            ended.play(choice("expert", ended))
        assert lead(ended, 0) == ended.scores[0] - ended.scores[1]
        return lead(ended, 0)

    obvious, found = choice("expert", game), choice("master", game)
    assert (obvious.room, final_lead(obvious)) == ("Whispering Nook", 5 - 7)
    assert final_lead(found) == 1
    assert str(BOTS["master"].why(view, found)).startswith("Played ahead, ")


def test_the_shortlist_is_legal_and_holds_several_rooms():
    game = table(castles=[PARLOUR], market=["Amber Snug", "Cocoa Room", "Whispering Nook"])
    moves = [move for _, move in shortlist(game.view(0))]
    assert set(moves) <= set(game.legal_moves())
    assert len({getattr(move, "room", "") for move in moves}) >= 3


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (1, replace(SECRETS, round_limit=2)),
        (2, Rules(round_limit=2)),
        (3, replace(SECRETS, tiles=odd_tiles(), round_limit=2)),
    ],
)
def test_the_master_finishes_a_game_and_repeats_it(players, rules):
    def played():
        game, rng = Game(players, 3, rules=rules), Random(3)
        while not game.over:
            game.play(BOTS["greedy" if game.to_move else "master"](game.view(game.to_move), rng))
        return game.moves

    assert played() == played()


@pytest.mark.parametrize(
    ("position", "sentence"),
    [
        ({"market": ["Whispering Nook"]}, "The Whispering Nook scores 5 points here."),
        (
            {"market": ["Cocoa Room", "Amber Snug"], "favors": ["food-tiles"]},
            "The Cocoa Room helps with the favors or the bonus cards.",
        ),
        ({"market": ["Boot Room"]}, "It completes the Boot Room, for a reward."),
        ({"money": [0]}, "Nothing within reach is worth more than 5,000 from the bank."),
    ],
)
def test_the_expert_names_what_decided_it_and_so_does_a_hint(position, sentence):
    game = table(deck_size=0, **position)
    assert reason("expert", game) == sentence
    assert str(hints(game.view(0))[-1].sentence).endswith(f". {sentence}")


def test_a_bot_that_takes_the_money_says_so():
    game = table(PASSAGES, castles=[NEIGHBOURS[:1]], money=[0])
    assert choice("greedy", game) == Take()
    assert reason("greedy", game).endswith("so it takes the money.")


@pytest.mark.parametrize("name", ["gentle", "greedy", "expert"])
def test_every_move_of_a_game_has_a_reason(name):
    game, rng, phases = Game(2, 6, rules=SECRETS), Random(6), set()
    while not game.over:
        view = game.view(game.to_move)
        move = BOTS[name](view, rng)
        sentence = str(BOTS[name].why(view, move))
        assert sentence.endswith(".")
        assert "{" not in sentence
        phases.add(view.phase)
        game.play(move)
    assert phases >= {Phase.KEEP, Phase.PRICE, Phase.TURN}
