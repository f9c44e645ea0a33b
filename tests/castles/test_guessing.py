from collections import Counter
from random import Random

import pytest

from tests.conformance.games import castle_pieces, redeal_castles
from tycoonkit.castles import BOTS, Game, Position, TileSet
from tycoonkit.castles.options import BASE, SECRETS
from tycoonkit.castles.state import Phase


@pytest.fixture(scope="module", params=[(1, SECRETS), (2, BASE), (3, SECRETS)], ids=["1", "2", "3"])
def sights(request):
    """Some positions of a game, and all those of its rarer phases, each with a seat."""
    players, rules = request.param
    game, rng, found = Game(players, 4, rules=rules), Random(4), []
    while not game.over:
        state = game.state
        if len(game.moves) % 6 == 0 or state.phase not in (Phase.TURN, Phase.PRICE):
            found += [
                (game.engine.game_after(len(game.moves)), seat) for seat in (*range(players), None)
            ]
        elif state.supply.on_deck:
            found.append((game.engine.game_after(len(game.moves)), state.to_move))
        game.play(BOTS["greedy"](game.view(game.to_move), rng))
    return [*found, (game, 0)]


def test_an_imagined_game_shows_the_same_view_and_has_no_history(sights):
    for game, seat in sights:
        imagined = game.view(seat).imagine(Random(0))
        assert imagined.view(seat) == game.view(seat)
        assert imagined.moves == imagined.log == ()


def test_it_depends_on_the_view_alone(sights):
    for game, seat in sights:
        other = game.engine.view(redeal_castles(game.state, seat, Random(1)), seat)
        assert other.imagine(Random(2)).state == game.view(seat).imagine(Random(2)).state


def test_it_conserves_tiles_cards_and_swans(sights):
    for game, seat in sights:
        rooms, cards, bonus, swans = castle_pieces(game.view(seat).imagine(Random(3)).state)
        real_rooms, real_cards, real_bonus, real_swans = castle_pieces(game.state)
        assert (bonus, swans, cards.total()) == (real_bonus, real_swans, real_cards.total())
        assert max(cards.values()) <= 5
        burnt = len(game.state.gone) if len(game.players) > 1 else 0  # nobody sees which they are
        assert rooms.total() == real_rooms.total() - burnt
        assert all(count == 1 or count == real_rooms[name] for name, count in rooms.items())
        if not burnt:
            assert sorts(rooms) == sorts(real_rooms)


def sorts(rooms):
    """How many there are of each size, among the new rooms and among the old."""
    tiles = TileSet.default()
    return Counter((tiles[name].size, bool(tiles[name].swans)) for name in rooms.elements())


def test_the_hidden_things_vary():
    view = Game(2, 1, rules=SECRETS, position=Position(bonus=[["food"], ["round"]])).view(0)
    states = [view.imagine(Random(seed)).state for seed in range(8)]
    assert len({state.bonus[1] for state in states}) > 3
    for pile in ("deck", "stacks", "bonus", "swans"):
        assert len({getattr(state.supply, pile) for state in states}) == 8


def test_a_rivals_tile_on_the_deck_comes_from_the_stack_that_is_short():
    game = Game(2, 1, position=Position())
    supply = game.state.supply
    (taken, *left), *others = supply.stacks
    supply = supply._replace(stacks=(tuple(left), *others), on_deck=((taken, 1),))
    view = game.engine.view(game.state._replace(supply=supply), 0)
    guesses = {view.imagine(Random(seed)).state.supply.on_deck[0] for seed in range(20)}
    assert {(room.size, seat) for room, seat in guesses} == {(100, 1)}
    assert len(guesses) > 3


def test_an_imagined_game_plays_to_its_end_but_is_not_saved(tmp_path):
    game, rng = Game(2, 1).view(0).imagine(Random(0)), Random(0)
    while not game.over:
        game.play(BOTS["random"](game.view(game.to_move), rng))
    assert game.winners
    with pytest.raises(ValueError, match="no history, so it cannot be saved"):
        game.save(tmp_path / "game.json")
    assert not list(tmp_path.iterdir())
