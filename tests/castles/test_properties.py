"""Seeded castles and games, checked against the plain reading in `obvious`."""

from functools import cache
from itertools import combinations_with_replacement, pairwise, permutations, product
from random import Random

import pytest

from tests.castles import obvious
from tests.castles.tables import FOYER, GATE, KINDS, SIZES, castle, plain, room
from tycoonkit import IllegalMove
from tycoonkit.castles import (
    HALLWAY,
    MOAT,
    PASSAGES,
    STAIRS,
    Build,
    Castle,
    Claim,
    Game,
    Keep,
    Pass,
    Price,
    Rules,
    Sell,
    Stack,
    Take,
    TileSet,
)  # fmt: skip

SHIPPED = list(TileSet.default())
PIECES = [HALLWAY, STAIRS, MOAT, *PASSAGES]
RING = castle("east", "north", "west", start=GATE)
STARTS = {
    "foyer": FOYER,
    "barbican": GATE,
    "ring": RING,
    "downstairs": castle((STAIRS, 3, 1), (HALLWAY, 6, 1)),
    "sealed": castle((room(doors="W"), 3, 1), (room(doors="E"), -2, 1)),
}


def any_room(rng):
    kind, size = rng.choice(KINDS), rng.choice(SIZES)
    walls = [it for it in plain(size).shape.walls if kind != "outdoor" or it[1:] != (0, "N")]
    bonus = rng.randrange(4) * (-1 if kind == "activity" else 1)
    doors, icons = rng.sample(walls, rng.randint(1, 3)), " ".join(rng.sample(KINDS, 4))
    return room(kind, doors, rng.randrange(5), bonus, icons, size=size)


@cache
def grown(start, seed):
    """Each step of a random castle. Odd seeds close entrances, and even ones invite passages."""

    def cost(built):
        if seed % 2:
            return len(built.castle.entrances)
        unused = set(PASSAGES) - {tile.room for tile in built.castle.passages}
        return not any(map(built.castle.placements, unused))

    rng, now, steps = Random(f"{start}{seed}"), STARTS[start], []
    pieces = PIECES if seed % 2 else [HALLWAY, HALLWAY, STAIRS, MOAT]
    for _ in range(16):
        tile = rng.choice([any_room(rng), rng.choice(SHIPPED), rng.choice(pieces)])
        for each in (tile, *PASSAGES):
            if options := now.options(each):
                few = rng.sample(options, min(len(options), 6 if seed % 2 else 40))
                steps.append(min(few, key=cost))
                now = steps[-1].castle
    return steps


def test_the_random_castles_have_passages_courtyards_and_a_last_entrance():
    all_built = [built for each in product(STARTS, range(8)) for built in grown(*each)]
    assert sum(built.tile.kind == "passage" for built in all_built) > 20
    assert any(built.castle.courtyards for built in all_built)
    assert any(len(built.castle.entrances) == 1 for built in all_built)


@pytest.mark.parametrize(("start", "seed"), list(product(STARTS, range(8))))
def test_a_castle_scores_and_opens_as_a_plain_recount_says(start, seed):
    steps = grown(start, seed)
    last = steps[-1].castle
    assert sum(it.points for it in steps) == obvious.points(last) - obvious.points(STARTS[start])
    assert list(last.completed) == [it for it in last.tiles if obvious.is_complete(last, it)]
    assert {door for _, door in last.entrances} == obvious.entrances(last) != set()
    for built in steps:
        assert sum(line.points for line in built.lines) == built.points
        assert all(line.tiles and "{" not in str(line) for line in built.lines)


@pytest.mark.parametrize(("start", "seed"), list(product(STARTS, range(2))))
def test_placements_are_all_that_build_accepts(start, seed):
    rng, steps = Random(seed), grown(start, seed)
    linkable = [before.castle for before, it in pairwise(steps) if it.tile.kind == "passage"]
    for now in (STARTS[start], steps[len(steps) // 2].castle, steps[-1].castle, *linkable):
        for each in (*PIECES, any_room(rng), any_room(rng), rng.choice(SHIPPED)):
            found, accepted = now.placements(each), set(obvious.accepted(now, each))
            assert accepted.issuperset(found)
            assert set(map(obvious.look, found)) == set(map(obvious.look, accepted))
            assert len(set(map(obvious.look, found))) == len(found)


@pytest.mark.parametrize("seed", range(6))
def test_turning_and_shifting_a_whole_castle_changes_nothing(seed):
    def moved(tile):
        for _ in range(seed % 4):
            x = -tile.y - tile.layout.height
            tile = tile._replace(x=x, y=tile.x, turns=(tile.turns + 1) % 4)
        return tile._replace(x=tile.x + 1000 * seed, y=tile.y - 37)

    twin = Castle((moved(FOYER.tiles[0]),))
    for built in grown("foyer", seed):
        again = twin.build(*moved(built.tile)[:4])
        twin, first = again.castle, built.castle
        assert (again.points, again.completed) == (built.points, tuple(map(moved, built.completed)))
        assert len(twin.entrances) == len(first.entrances)
        assert sorted(map(len, twin.courtyards)) == sorted(map(len, first.courtyards))
        assert len(twin.placements(STAIRS)) == len(first.placements(STAIRS))


@cache
def played(seed):
    """A game whose players like to complete rooms, so that every reward comes up."""
    rng, modules = Random(seed), {"moats": seed % 2 == 0, "moats_score_later_rooms": seed == 4}
    rules = Rules(passages=True, new_rooms=True, swans=True, **modules)
    game = Game(1 + seed % 4, seed, rules=rules)
    while not game.over:
        view = game.view(game.to_move)
        wares = rng.sample(view.wares(), min(3, len(view.wares())))
        options = [built for ware in wares for built in view.options(ware.room)]
        if options and rng.random() < 0.8:
            game.play(max(options, key=lambda built: len(built.completed) + rng.random()))
        else:
            game.play(rng.choice(list(view.legal_moves())))
    return game


@pytest.mark.parametrize("seed", range(8))
def test_the_running_score_equals_a_recount_and_the_log_adds_up(seed):
    game = played(seed)
    for seat, player in enumerate(game.state.players):
        mine = [line for line in game.log if line.seat == seat]
        rewards = [line for line in mine if line.rule in ("reward.activity", "reward.living")]
        chosen = sum(line.points for line in rewards if line.tiles[0].kind == "downstairs")
        recount = obvious.points(player.castle, game.rules.moats_score_later_rooms)
        assert player.points == seat + recount + chosen
        assert sum(line.points for line in mine) == game.scores[seat]


@pytest.mark.parametrize("seed", range(8))
def test_money_comes_and_goes_only_through_the_bank(seed):
    def total(state):
        return sum(it.money for it in state.players) + sum(it.coins for it in state.market if it)

    game = played(seed)
    for count, move in enumerate(game.moves):
        before, after = game.timeline.states[count : count + 2]
        view, seat = game.engine.view(before, before.to_move), before.to_move
        flow = 5_000 * (move == Take())
        flow += 10_000 * sum(" gets 10,000" in str(line) for line in game.engine.log_of(count + 1))
        if isinstance(move, Sell):
            flow += 500 * len(move.swans) * (len(move.swans) + 1)
        if isinstance(move, Build) and seat == before.builder:
            flow -= next(ware.price for ware in view.wares() if ware.room.name == move.room)
        flow += (
            1_000 * sum(it.coins > 0 for it in after.market if it) * (after.round > before.round)
        )
        assert total(after) - total(before) == flow


def candidates(view):
    """Far more moves than are legal. `placements` has its own test, so one place each will do."""
    rooms = [offer.room for offer in view.market if offer] + list(view.looking_at)
    cards, colours = view.drawn + view.bonus[:1], sorted({"red", *view.me.swans})
    yield from (Take(), Pass(), *map(Price, rooms))
    yield from map(Claim, (*KINDS, "ring"))
    yield from (Claim(*each) for each in product(["sleeping", "ring", "food"], SIZES))
    for count in (1, 2):
        yield from map(Keep, permutations(cards, count))
        yield from map(Stack, permutations([*view.looking_at, SHIPPED[0]], count))
    for count in range(1, min(7, len(view.me.swans) + 2)):
        yield from map(Sell, combinations_with_replacement(colours, count))
    for each in (*rooms, *PIECES, SHIPPED[0]):
        yield from map(Build.of, view.castle.placements(each)[:1])


@pytest.mark.parametrize("seed", range(3))
def test_a_move_is_listed_if_and_only_if_it_is_accepted(seed):
    finished = played(seed)
    for count in range(len(finished.moves)):
        game = finished.engine.game_after(count)
        listed = set(game.legal_moves())
        for move in candidates(game.view(game.to_move)):
            try:
                game.play(move)
            except IllegalMove:
                assert move not in listed
            else:
                assert game.undo() == move
                assert move in listed
