from dataclasses import replace
from random import Random

import pytest

from tycoonkit import castles, simulate
from tycoonkit.castles import (
    BOTS,
    Build,
    Claim,
    Game,
    Keep,
    Pass,
    Position,
    Price,
    Rules,
    Sell,
    Stack,
    Take,
    TileSet,
)
from tycoonkit.castles.bots.evaluation import rated_moves
from tycoonkit.castles.options import BASE, SECRETS
from tycoonkit.castles.state import Phase

thinkers = pytest.mark.parametrize("bot", ["greedy", "expert"])
MOATS, PASSAGES = Rules(moats=True), Rules(passages=True)
SWANS = Rules(new_rooms=True, swans=True)

# Two rooms hang from a hallway. With the Honking Room at 7,2 their doors are one cell apart.
PARLOUR = ["build Hallway @3,1 r0", "build Cuckoo Parlour @4,2 r0"]
NEIGHBOURS = [*PARLOUR, "build Honking Room @7,2 r0"]
# Three rooms that count for a moat, on a hallway north of the gatehouse.
KEEP = [
    "build Hallway @9,9 r1",
    "build Whispering Nook @10,9 r0",
    "build Cuckoo Parlour @10,12 r0",
    "build Amber Snug @7,9 r0",
]


def table(rules=BASE, players=2, **position):
    return Game(players, seed=1, rules=rules, position=Position(**position))


def choice(bot, game, seed=0):
    return BOTS[bot](game.view(game.to_move), Random(seed))


def take_turn(bot, game):
    """The moves that the bot makes before another seat must decide."""
    seat, made = game.to_move, len(game.moves)
    while game.to_move == seat:
        game.play(choice(bot, game))
    return game.moves[made:]


@thinkers
def test_a_bot_buys_the_better_room(bot):
    game = table(market=["Marzipan Larder", "Whispering Nook"], deck_size=0)
    assert choice(bot, game).room == "Whispering Nook"


@thinkers
def test_a_bot_finds_the_door_bonus(bot):
    game = table(castles=[PARLOUR], market=["Hall of Flatterers"], deck_size=0)
    game.play(choice(bot, game))
    assert game.scores[0] == 1 + 4


@thinkers
def test_a_penniless_bot_takes_money_and_needs_no_chance(bot):
    assert BOTS[bot](table(money=[0], market=["Amber Snug"]).view(0), None) == Take()


def test_greedy_does_not_hoard_for_ever_when_no_room_fits():
    assert choice("greedy", table(money=[14_000], market=["Cheese Cave"])) == Take()
    assert choice("greedy", table(money=[15_000], market=["Cheese Cave"])).room in (
        "Hallway",
        "Stairs",
    )


@thinkers
def test_a_bot_lays_a_passage_that_completes_a_room(bot):
    game = table(PASSAGES, castles=[NEIGHBOURS], money=[0])
    assert Build("Small passage", 6, 2) in take_turn(bot, game)
    assert game.scores[0] == 5


def test_the_expert_builds_where_a_passage_can_follow():
    game = table(PASSAGES, castles=[PARLOUR], market=["Honking Room"], deck_size=0)
    take_turn("expert", game)
    castle = game.view(0).castle
    assert len(castle.passages) == 1
    assert "Honking Room" in [tile.name for tile in castle.completed]


def test_the_expert_keeps_a_passage_that_would_earn_nothing():
    game = table(PASSAGES, castles=[[*PARLOUR, "build Whispering Nook @7,2 r0"]], money=[0])
    assert Build("Small passage", 6, 2) in game.legal_moves()
    assert take_turn("expert", game) == (Take(), Pass())


@thinkers
def test_a_bot_ends_on_a_moat_when_that_pays_most(bot):
    game = table(MOATS, castles=[KEEP], market=["Marzipan Larder"], deck_size=0)
    assert take_turn(bot, game)[0].room == "Moat"
    assert game.view(0).me.points == 3 + 3


@thinkers
def test_a_bot_sells_swans_to_afford_a_room(bot):
    game = table(
        SWANS, money=[1_000], swans=[["red", "red"]], market=["Opera for One"], deck_size=0
    )
    sale, purchase = take_turn(bot, game)[:2]
    assert (sale, purchase.room) == (Sell(["red", "red"]), "Opera for One")


@thinkers
def test_a_bot_that_sells_spares_its_set(bot):
    swans = ["blue", "green", "red", "red"]
    game = table(SWANS, money=[3_000], swans=[swans], market=["Opera for One"], deck_size=0)
    assert choice(bot, game) == Sell("red")


def test_the_expert_keeps_a_full_set_that_greedy_sells():
    swans = ["black", "blue", "green", "red", "white"]
    game = table(SWANS, money=[0], swans=[swans], market=["Marzipan Larder"], deck_size=0)
    assert isinstance(choice("greedy", game), Sell)
    assert take_turn("expert", game) == (Take(), Pass())


@pytest.mark.parametrize("aim", [{"favors": ["food-tiles"]}, {"bonus": [["food", "size-200"]]}])
def test_the_expert_follows_favors_and_its_cards(aim):
    game = table(market=["Cocoa Room", "Amber Snug"], deck_size=0, **aim)
    assert (choice("greedy", game).room, choice("expert", game).room) == (
        "Amber Snug",
        "Cocoa Room",
    )


def test_the_expert_counts_an_empty_stack():
    market = ["Feather Bedroom", "Marzipan Larder"]
    last_turn = {"market": market, "deck_size": 0, "money": [9_000]}
    assert choice("expert", table(**last_turn)).room == "Feather Bedroom"
    assert choice("expert", table(**last_turn, empty=[100])).room == "Marzipan Larder"


@thinkers
def test_a_bot_keeps_the_card_that_pays(bot):
    view = table(castles=[NEIGHBOURS], deck_size=0).view(0)
    view = replace(view, phase=Phase.KEEP, drawn=("size-600", "living"))
    assert BOTS[bot](view, None) == Keep("living")


def test_the_expert_empties_the_stack_that_it_has_built_from():
    view = table(MOATS, castles=[KEEP], deck_size=0).view(0)
    turn = view.turn._replace(acted=True, rewards=("sleeping",))
    view = replace(view, turn=turn, stacks=dict.fromkeys(view.stacks, 2))
    assert BOTS["expert"](view, None) == Claim("sleeping", 100)
    rooms = tuple(TileSet.default()[name] for name in ("Boot Room", "Wig Closet"))
    turn = turn._replace(rewards=(), stack=100)
    view = replace(view, turn=turn, phase=Phase.SEARCH, looking_at=rooms)
    assert BOTS["expert"](view, Random(0)) in (Stack(rooms), Stack(rooms[::-1]))


@pytest.mark.parametrize("bot", BOTS)
def test_one_move_prices_the_whole_market(bot):
    market = ["Boot Room", "Amber Snug", "Cocoa Room", "Opera for One", "Costume Store"]
    game = table(market=market, pricing=True)
    game.play(Price("Cocoa Room"))
    game.play(choice(bot, game))
    assert game.state.phase == Phase.TURN


def test_the_expert_prices_a_rivals_prize_dear():
    # The hall prints 1 point, but the rival can join it to a living room, and win a favor.
    market = ["Hall of Flatterers", "Marzipan Larder", "Honey Store", "Cocoa Room", "Siesta Alcove"]
    game = table(
        castles=[PARLOUR, ["build Lily Salon @3,0 r0"]],
        favors=["large"],
        money=[14_000, 0],
        market=market,
        pricing=True,
        deck_size=0,
    )
    assert choice("expert", game).rooms[0] == "Hall of Flatterers"
    assert choice("greedy", game).rooms.index("Hall of Flatterers") > 2


def test_random_is_not_swamped_by_places():
    game = table(castles=[PARLOUR], market=["Amber Snug"])
    assert len(list(game.legal_moves())) > 100
    takes = sum(choice("random", game, seed) == Take() for seed in range(200))
    assert 30 < takes < 70  # a quarter: the room, a hallway, stairs or the money


def test_an_appraisal_is_legal_and_best_first():
    game = table(castles=[PARLOUR], market=["Amber Snug", "Cocoa Room"])
    values, moves = zip(*rated_moves(game.view(0)), strict=True)
    assert list(values) == sorted(values, reverse=True)
    assert len(set(moves)) == len(moves)
    assert set(moves) <= set(game.legal_moves())
    assert rated_moves(game.view(1)) == rated_moves(game.view()) == []


def odd_tiles():
    """One room of each size, each with a single door: stacks run out and rewards abound."""
    by_size = {room.size: room for room in TileSet.default() if not room.swans}
    return TileSet(replace(room, doors=room.doors[:1]) for room in by_size.values())


@pytest.mark.parametrize(
    ("bots", "rules"),
    [
        (["expert"], SECRETS),
        (["greedy"], SECRETS),
        (["expert", "greedy", "random"], SECRETS),
        (["expert", "greedy"], replace(SECRETS, tiles=odd_tiles())),
        (["expert", "greedy"], replace(SWANS, traded_swans_differ=True, round_limit=4)),
    ],
)
def test_bots_finish_any_game_and_repeat_it(bots, rules):
    first, second = (simulate(castles, bots, 1, seed=3, rules=rules) for _ in range(2))
    assert first == second
    assert min(first.mean_scores) > 0


@pytest.mark.parametrize("rules", [BASE, SECRETS], ids=["base", "secrets"])
@pytest.mark.parametrize("bots", [["greedy", "random"], ["expert", "greedy"]], ids="-".join)
def test_the_levels_are_in_order(bots, rules):
    results = simulate(castles, bots, 4, seed=5, rules=rules)
    assert results.win_rates[0] >= 0.75
    assert results.mean_scores[0] > results.mean_scores[1] + 10
