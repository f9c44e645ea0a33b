"""Setting up, the market, the turn, and the rewards that need a game."""

import pytest

from tests.castles.tables import SIZES, money, offered, play, refused, table
from tycoonkit.castles import Game, Rules

CELLARS = ["Stairs @3,1", "vault @6,1"]


def started(players, rules=None):
    game = Game(players, seed=3, rules=rules)
    while not game.state.round:
        game.play(next(game.legal_moves()))
    return game


def for_sale(game):
    return [offer and offer.room.name for offer in game.view().market]


@pytest.mark.rule("setup.players")
@pytest.mark.parametrize(
    ("players", "cards", "small", "large", "new", "cheapest"),
    [(2, 22, 5, 4, 2, 4_000), (3, 33, 7, 5, 3, 2_000), (4, 44, 9, 6, 3, 1_000)],
)
def test_the_set_up(players, cards, small, large, new, cheapest):
    base, secrets = Game(players, 1), Game(players, 1, rules=Rules(moats=True, new_rooms=True))
    stacks = dict(zip(SIZES, [small] * 5 + [large] * 5, strict=True))
    stacks |= {"hallway": small, "stairs": large}
    view = base.view(0)
    assert (view.stacks, secrets.view().stacks) == (stacks, stacks | {"moat": small})
    assert (view.deck_size, len(view.favors), len(view.drawn)) == (cards, players, 3)
    assert (len(view.prices), min(view.prices), max(view.prices)) == (players + 3, cheapest, 15_000)
    assert (base.scores, money(base)) == (tuple(range(players)), [15_000] * players)
    for game, count in ((base, 0), (secrets, new)):
        assert {sum(it.swans > 0 for it in stack) for stack in game.state.supply.stacks} == {count}
    with refused("setup.players"):
        base.play(f"keep {view.drawn[0]}")
    assert started(players).view().bonus_counts == (2,) * players


@pytest.mark.rule("round.refill")
def test_a_card_for_an_empty_stack_is_spent():
    game = table(empty=[100, 150, 200])
    deck = game.state.supply.deck
    useful = [at for at, size in enumerate(deck) if size > 200][:5]
    view = play(game, "take", "take").view()
    assert [offer.room.size for offer in view.market] == [deck[at] for at in useful]
    assert view.deck_size == 22 - useful[-1] - 1 < 22 - 5


@pytest.mark.rule("round.price")
def test_coins_move_with_their_room():
    rooms = ["food way", "living way", "utility way"]
    game = table(market=rooms, coins=[2_000], pricing=True)
    with refused("round.price"):
        game.play("take")
    with refused("round.price"):
        game.play("price food way; food way")
    play(game, "price food way; utility way; living way")
    wares = [(it.room.name, it.price, it.coins) for it in game.view(0).wares()[:3]]
    assert wares == [
        ("food way", 8_000, 2_000),
        ("utility way", 6_000, 0),
        ("living way", 4_000, 0),
    ]


@pytest.mark.rule("round.order")
def test_the_builder_goes_last_and_the_role_passes_left():
    game = started(3)
    game.play("price " + "; ".join(for_sale(game)))
    seats = [(game.to_move, game.play("take"))[0] for _ in range(3)]
    assert (seats, game.to_move, game.view().builder) == ([1, 2, 0], 1, 1)
    assert [offer.coins for offer in game.view().market] == [1_000] * 6


@pytest.mark.rule("turn.action")
@pytest.mark.parametrize(
    ("move", "purses"),
    [
        ("take", [20_000, 15_000]),
        ("Hallway @3,1", [12_000, 18_000]),
        ("Stairs @3,1", [12_000, 18_000]),
    ],
)
def test_each_action_ends_the_turn(move, purses):
    game = table()
    for other in ("pass", "food way @3,1"):
        with refused("turn.action"):
            play(game, other)
    assert (money(play(game, move)), game.to_move) == (purses, 1)


@pytest.mark.rule("turn.pay")
def test_coins_may_pay_and_the_builder_pays_the_bank():
    market = ["food way", "living way"]
    game = table(market=market, coins=[3_000], money=[1_000, 2_000])
    with refused("turn.pay"):
        play(game, "living way @3,1")
    with refused("place.door"):
        play(game, "food way @9,9")
    assert money(play(game, "food way @3,1")) == [0, 6_000]
    assert money(play(game, "living way @3,1")) == [0, 0]


@pytest.mark.rule("solo")
def test_alone_three_rooms_come_and_go_each_round():
    game = started(1)
    view, first = game.view(0), for_sale(game)
    assert (view.prices, view.favors, view.deck_size) == ((6_000, 4_000, 2_000), (), 30)
    assert money(play(game, "Hallway @3,1")) == [12_000]
    assert not set(first) & set(for_sale(game))
    assert {offer.coins for offer in game.view().market} == {0}
    assert play(game, *["take"] * 10).over


@pytest.mark.rule("reward.outdoor")
def test_an_outdoor_room_pays_10_000():
    assert money(play(table(market=["outdoor end"]), "outdoor end @3,1")) == [21_000, 19_000]


@pytest.mark.rule("reward.food")
def test_two_food_rooms_give_two_more_turns():
    game = play(table(["food way @3,1"], market=["food end"]), "food end @5,1", "take")
    assert game.to_move == 0
    assert (money(play(game, "take"))[0], game.to_move) == (11_000 + 10_000, 1)


@pytest.mark.rule("reward.corridor")
def test_a_corridor_gives_one_free_tile_a_turn():
    game = table(["corridor way @-2,1"], market=["corridor end"])
    play(game, "corridor end @3,1")
    with refused("reward.corridor"):
        play(game, "food way @-4,1")
    play(game, "Hallway @-8,1")
    assert (len(game.view(0).castle.completed), game.to_move) == (2, 1)
    assert (money(game), game.view().stacks["hallway"]) == ([11_000, 19_000], 4)


def test_a_free_tile_may_cause_another_reward():
    game = table(["outdoor way @-2,1"], market=["corridor end"])
    assert money(play(game, "corridor end @3,1", "Hallway @-8,1"))[0] == 11_000 + 10_000


@pytest.mark.rule("reward.utility")
def test_a_utility_room_draws_two_cards_to_keep_one():
    game = play(table(market=["utility end"]), "utility end @3,1")
    first, second = game.view(0).drawn
    with refused("reward.utility"):
        game.play(f"keep {first} {second}")
    assert play(game, f"keep {second}").view(0).bonus == (second,)


@pytest.mark.rule("reward.sleeping")
def test_tiles_put_on_the_deck_come_up_first():
    game = play(table(market=["sleeping end"]), "sleeping end @3,1", "claim sleeping 600")
    one, two, three, _ = (room.name for room in game.view(0).looking_at)
    with refused("reward.sleeping"):
        game.play(f"stack {one}; {two}; {three}")
    game.play(f"stack {two}; {one}")
    assert (game.view(1).on_deck, game.view().stacks[600]) == ((None, None), 2)
    assert not any(one in str(line) for line in game.log)
    assert for_sale(play(game, "take"))[:2] == [two, one]
    assert game.view().deck_size == 22 - 3


def test_the_player_orders_the_rewards_and_loses_none():
    game = play(table(["food way @3,1"], market=["utility end"]), "utility end @5,1")
    assert offered(game, "") == {"claim food", "claim utility"}
    with refused("complete.when"):
        game.play("pass")
    play(game, "claim food", "take")
    assert (game.to_move, len(game.view(0).drawn)) == (0, 2)


@pytest.mark.rule("reward.downstairs")
def test_the_first_downstairs_room_earns_nothing_and_the_second_a_choice():
    first = play(table(CELLARS, market=["downstairs way"]), "downstairs way @8,1")
    assert first.to_move == 1
    second = play(table(CELLARS, market=["downstairs end"]), "downstairs end @8,1")
    assert {claim.split()[1] for claim in offered(second, "claim")} == {
        "activity", "corridor", "food", "living", "outdoor", "sleeping", "utility",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("reward", "points", "purse", "phase", "to_move"),
    [
        ("activity", 1 + 5, 11_000, "turn", 1),
        ("living", 1 + 4, 11_000, "turn", 1),  # the vault's printed 4, not the other room's 1
        ("outdoor", 1, 21_000, "turn", 1),
        ("food", 1, 11_000, "turn", 0),
        ("corridor", 1, 11_000, "corridor", 0),
        ("utility", 1, 11_000, "keep", 0),
        ("sleeping 100", 1, 11_000, "search", 0),
    ],
)
def test_each_choice_of_a_downstairs_room(reward, points, purse, phase, to_move):
    game = play(table(CELLARS, market=["downstairs end"]), "downstairs end @8,1", f"claim {reward}")
    got = game.scores[0], money(game)[0], game.view().phase, game.to_move
    assert got == (points, purse, phase, to_move)


@pytest.mark.parametrize(
    ("third", "claims", "points"),
    [
        ("downstairs way", ("living", "living"), 4 + 2),
        ("downstairs way", ("outdoor", "living"), 4),
        ("downstairs way", ("living", "activity"), 4 + 5),
        ("vault", ("living", "living"), 4 + 4),
    ],
)
def test_two_downstairs_rewards_at_once_go_to_the_dearest_rooms(third, claims, points):
    # One room is complete already. The new one, of 2 points, completes itself and both sides.
    around = ["Hallway @1,-1", "Stairs @7,-1", "Hallway @10,-1", "Hallway @12,0 r1"]
    built = [*CELLARS, *around, "downstairs end @13,1", f"{third} @10,1"]
    game = play(table(built, market=["downstairs way"]), "downstairs way @8,1")
    assert play(game, *(f"claim {it}" for it in claims)).scores[0] == 2 + points


@pytest.mark.rule("end.trigger")
@pytest.mark.parametrize(("cards", "last"), [(2, True), (5, True), (6, False)])
def test_the_round_in_which_the_deck_runs_out_is_filled_and_is_the_last(cards, last):
    game = play(table(deck_size=cards), "take", "take")
    assert (all(for_sale(game)), game.view().last_round) == (True, last)
    assert play(game, "price " + "; ".join(for_sale(game)), "take", "take").over == last


def test_ten_rounds_with_no_room_sold_end_the_game():
    game = Game(2, seed=0)
    while not game.over:
        game.play("take" if game.state.phase == "turn" else next(game.legal_moves()))
    assert game.state.round == 10
    assert "No room has been sold for ten rounds, so the game ends." in map(str, game.log)


def test_a_game_stops_at_its_round_limit():
    game = play(table(rules={"round_limit": 1}), "take", "take")
    with refused("end.trigger"):
        game.play("take")
