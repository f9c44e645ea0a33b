"""The costs that are worked out on paper come from the last round, where they are exact."""

from copy import copy
from random import Random

import pytest

from tests.castles.tables import SWANS, TILES, castle, play, room, table
from tycoonkit import teach
from tycoonkit.castles import BOTS, Game, Rules, TileSet
from tycoonkit.castles.bots.evaluation import rated_moves
from tycoonkit.castles.moves import Build, Price
from tycoonkit.castles.options import SECRETS
from tycoonkit.castles.teaching.analysis.actions import action_of, edges
from tycoonkit.castles.teaching.analysis.doors import door_differences
from tycoonkit.castles.teaching.analysis.estimates import card_worth, estimate
from tycoonkit.castles.teaching.analysis.judge import CastlesJudge
from tycoonkit.core.text import speaking
from tycoonkit.teach.costing import settled


def last_turn(mine=(), **position):
    """Seat 0 is the Master Builder, so the game ends with its turn."""
    return table(mine, deck_size=0, builder=0, **position)


def decisions(game, *moves):
    return teach.analyse(play(game, *moves), 0).decisions


def test_a_place_that_misses_a_completion_costs_its_reward():
    game = last_turn(["activity way@3,1"], market=["living way"], money=[4_000])
    [decision] = decisions(game, "living way@-2,1")
    assert (decision.kind, decision.loss) == ("build", 5)
    assert str(decision.reason) == (
        "The living way east of the activity way would score 7 points"
        " (activity way is complete: +5), against 2."
    )
    assert [str(hint) for hint in decision.again().hints][1:] == [
        "Look at the living way.",
        "Try a door of the activity way.",
    ]


def test_a_penalty_is_told_beside_the_score_that_it_lowers():
    rules = {"tiles": TileSet([*TILES, room("activity", "WEN", 2, -2, "food", name="hall")])}
    game = last_turn(["hall@3,1"], market=["food way"], money=[4_000], rules=rules)
    [decision] = decisions(game, "food way@5,1")
    assert decision.loss == 2
    assert str(decision.reason).endswith("2 points, against 0 (hall disturbs food way: −2).")


def test_a_favor_counts_for_both_players():
    game = last_turn(
        castles=[[], ["build food end@3,1"]],
        market=["food way", "living way"],
        money=[6_000],
        favors=["food-tiles"],
    )
    [decision] = decisions(game, "living way@3,1")
    assert decision.loss == 8  # a tie, 6 to 6, rather than 0 to 8
    assert "favor “Most food rooms” at 1, rather than 0; the best rival has 1" in str(
        decision.reason
    )


def test_taking_money_is_a_decision_and_a_bonus_card_counts():
    game = last_turn(market=["food way"], money=[4_000], bonus=[["food"]])
    [decision] = decisions(game, "take")
    assert (decision.kind, decision.loss) == ("build", 5)
    assert "your card “3 for each food room” pay 3, rather than 0" in str(decision.reason)


def poor_rival():
    """The rival has 4,000. A food room earns it the favor, and it can pay only the least price."""
    market = ["food way", "plain 100 1"]
    position = {"money": [0, 4_000], "favors": ["food-tiles"], "pricing": True}
    return last_turn(market=market, **position)


def test_a_price_that_hands_the_rival_a_favor_says_what_they_could_buy():
    [decision] = decisions(poor_rival(), "price plain 100 1; food way")
    assert decision.kind == "price"
    assert decision.best == Price(["food way", "plain 100 1"])
    assert decision.loss > 8
    reason = str(decision.reason)
    assert "buy the food way for 4,000 (2 points and a step towards “Most food rooms”)" in reason
    assert "With the food way at 6,000" in reason


def test_a_reward_that_both_prices_bring_goes_unsaid():
    position = {"money": [0, 6_000], "favors": ["food-tiles"], "pricing": True}
    judge = CastlesJudge(last_turn(market=["food way", "plain 100 1"], **position).view(0))
    cheap, dear = Price(["plain 100 1", "food way"]), Price(["food way", "plain 100 1"])
    assert str(judge.fault(cheap, dear)) == (
        "At your prices, your rival would likely buy the food way for 4,000 (2 points)."
    )
    assert "At the best prices, your rival would likely buy the food way for 6,000" in str(
        judge.reason(cheap, dear)
    )


def test_two_corridors_completed_at_once_earn_one_reward():
    view = table(["corridor way@3,1"], market=["corridor end"], money=[9_000]).view(0)
    both = action_of(view, settled(view.imagine(Random(0)), "build corridor end@5,1"))
    assert len(both.built.completed) == 2
    said = [str(it.merit.fill(better="It")) for it in edges(view, action_of(view, None), both)]
    assert sum("free hallway" in it for it in said) == 1


def test_keeping_a_room_from_one_rival_of_three_is_said_after_its_own_points():
    position = {"money": [9_000] * 4, "favors": ["food-tiles"]}
    view = table(players=4, market=["plain 100 1", "food way"], **position).view(0)
    build = action_of(view, settled(view.imagine(Random(0)), "build food way@3,1"))
    faults = " ".join(str(it.fault) for it in edges(view, action_of(view, None), build))
    assert faults.index("It scores nothing") < faults.index("It leaves the next player")


def test_a_needless_sale_is_not_charged_for_the_tile_that_follows():
    """Two colours are worth 3, and 3,000 marks nothing. The completion is still there to be had."""
    position = {"market": ["living way"], "money": [4_000], "swans": [["red", "blue"]]}
    game = last_turn(["activity way@3,1"], rules=SWANS, **position)
    sale, build = decisions(game, "sell red blue", "living way@-2,1")
    assert [(it.kind, it.loss) for it in (sale, build)] == [("swans", 3), ("build", 5)]
    assert "brings 3,000, and cuts your swans’ points from 3 to 0" in str(sale.reason)


def test_a_sale_that_would_have_paid_for_a_room():
    position = {"market": ["living way"], "money": [1_000], "swans": [["red", "blue"]]}
    game = last_turn(["activity way@3,1"], rules=SWANS, **position)
    decision = decisions(game, "take")[0]
    assert (str(decision.best), decision.loss) == ("sell blue red", 4)
    assert "would pay for the living way east of the activity way" in str(decision.reason)


def test_the_choice_of_a_downstairs_reward():
    """5 points beat 10,000 marks, which are 1."""
    mine = ["Stairs@3,1", "downstairs way@6,1"]
    game = last_turn(mine, market=["downstairs end"], money=[4_000])
    play(game, "downstairs end@8,1")
    [outdoor] = [it for it in teach.candidates(game, "claim outdoor") if "outdoor" in str(it.move)]
    assert outdoor.loss >= 4
    assert decisions(game, "claim outdoor")[1].kind == "reward"


def test_a_card_is_worth_nothing_more_once_its_stack_is_empty():
    full, empty = (table(deck_size=20, empty=sizes).view(0) for sizes in ([], [600]))
    # Two of the deck's 20 cards are for this size, and it is one of two buyers: 1.1 × 2 × 3 / 2.
    assert card_worth(full, "size-600") == pytest.approx(3.3)
    assert card_worth(empty, "size-600") == 0


def test_a_walled_up_door_is_named():
    """The study's north door opens on 3,0, which a 2×2 room at 3,-1 covers."""
    study, porch = room("living", "WEN", name="study"), room(doors=[(0, 1, "S"), (1, 1, "E")])
    start, new = castle((study, 3, 1), (porch, 1, -2)), room("utility", "W")
    worse, better = (castle((new, *place), start=start) for place in ((3, -1), (5, 1)))
    fault, _ = next(door_differences(table().view(0), worse, better))
    assert str(fault) == "It walls up a door of the study, which can then never be completed."


def test_only_what_the_seat_sees_counts():
    one, other = (
        table(market=["food way", "living way"], bonus=[["food"], [card]], deck_size=4)
        for card in ("living", "money")
    )
    assert teach.candidates(one, "take") == teach.candidates(other, "take")


@pytest.mark.parametrize(("players", "rules"), [(1, SECRETS), (2, Rules()), (4, SECRETS)])
def test_any_move_has_an_estimate_and_words_in_both_languages(players, rules):
    game, rng = Game(players, seed=3, rules=rules), Random(3)
    while not game.over and game.state.round < 12 // players + 1:
        view = game.view(game.to_move)
        judge, played = CastlesJudge(view), settled(game, BOTS["random"](view, rng))
        value, expected = rated_moves(view)[0]
        if isinstance(expected, Build | Price):
            assert estimate(view, expected) == pytest.approx(value, abs=1e-3)
        best = judge.shortlist()[0][1]
        copy(game).play(best)
        words = [judge.name(played), *judge.hints(best)]
        assert len(words) > 1
        if played != best:
            words += [judge.reason(played, best), judge.fault(played, best)]
        for language in "en", "zh-TW":
            with speaking(language):
                assert all(str(it) and "{" not in str(it) for it in words)
        game.play(expected)
