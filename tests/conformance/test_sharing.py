"""Nothing that a bot is handed, or can import by a public name, lets it change the game."""

import copy
import json
import pickle
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import partial
from inspect import Parameter, ismethod, isroutine, signature
from random import Random
from types import MappingProxyType, ModuleType

import pytest

import tycoonkit
from tycoonkit import castles, letters, teach, words
from tycoonkit.core.frozen import FrozenDict
from tycoonkit.words import Lexicon

SECRETS = castles.Rules(moats=True, passages=True, new_rooms=True, swans=True, round_limit=6)
GAMES = {
    letters: lambda: letters.Game(
        2,
        seed=7,
        targets=Lexicon(["boss"]),
        glosses={"boss": "老闆"},
        rules=letters.Rules(judge="challenge", round_limit=6),
    ),
    castles: lambda: castles.Game(2, seed=7, rules=SECRETS),
}
ATOMS = str | int | float | bytes | range | type | ModuleType | Enum | partial | None
both_games = pytest.mark.parametrize("module", GAMES, ids=lambda module: module.Game.kind)


def positions(module):
    game, rng = GAMES[module](), Random(0)
    if module is letters:
        game.play("allow ZORK")
    while not game.over:
        yield game
        game.play(module.BOTS["greedy"](game.view(game.to_move), rng))
    yield game


def parts(thing):
    """Its items, its public attributes, and what its public methods give for no arguments."""
    if isinstance(thing, Mapping):
        yield from ((f"[{key!r}]", value) for key, value in thing.items())
        return
    if isinstance(thing, tuple | list | frozenset | set):
        yield from ((f"[{at}]", item) for at, item in enumerate(thing))
        if not hasattr(thing, "_fields"):
            return
    for name in dir(thing):
        if not name.startswith("_") and name not in ("count", "index"):
            value = getattr(thing, name)
            if not isroutine(value):
                yield f".{name}", value
            elif ismethod(value) and not isinstance(value.__self__, type) and needs_nothing(value):
                result = value()
                yield f".{name}()", list(result)[:3] if isinstance(result, Iterator) else result


def needs_nothing(method):
    return all(it.default is not Parameter.empty for it in signature(method).parameters.values())


def can_be_changed(thing):
    if isinstance(thing, FrozenDict | MappingProxyType | tuple | frozenset):
        return False
    if is_dataclass(thing):  # a subclass of a frozen one takes any name but its fields
        return (
            "__dataclass_params__" not in vars(type(thing)) or not thing.__dataclass_params__.frozen
        )
    return isinstance(thing, dict | list | set | bytearray) or any(
        not name.startswith("_") for name in getattr(thing, "__dict__", ())
    )


def shared_and_changeable(one, other, path, seen):
    """Walk what two callers were handed side by side. What is the same object is shared."""
    if isinstance(one, ATOMS) or isroutine(one) or (id(one), id(other)) in seen:
        return
    seen[id(one), id(other)] = one, other
    if one is other and can_be_changed(one):
        yield path
    if path.count(".") < 7 and not isinstance(one, Lexicon):  # whose methods make more lexicons
        for (step, mine), (_, theirs) in zip(parts(one), parts(other), strict=True):
            yield from shared_and_changeable(mine, theirs, path + step, seen)


def handed_out(game):
    view = game.view(game.to_move or 0)
    handed = {"view": view, "state": game.state, "imagined": view.imagine(Random(0)).view(0)}
    if isinstance(game, letters.Game):
        return handed | {"formable": view.lexicon.formable("BOSS"), "pay": letters.score("QUIZ")}
    hallway = castles.HALLWAY
    return handed | {
        "options": view.options(hallway)[:1],
        "places": view.castle.placements(hallway),
    }


@both_games
def test_a_view_shares_nothing_that_can_be_changed(module):
    seen, found = {}, []
    for number, game in enumerate(positions(module)):
        if number % 5 == 0 and not game.over:
            found += shared_and_changeable(handed_out(game), handed_out(game), "", seen)
    assert found == []
    assert len(seen) > 200


@pytest.mark.parametrize("module", [tycoonkit, letters, castles, teach, words])
def test_a_public_module_shares_nothing_that_can_be_changed(module):
    names = {name: getattr(module, name) for name in module.__all__}
    if module is castles:
        names["tiles"] = castles.TileSet.default()
    assert list(shared_and_changeable(names, dict(names), "", {})) == []


def test_the_walk_finds_a_plain_dict():
    game = GAMES[letters]()
    game.glosses = {}
    assert list(shared_and_changeable(game.view(0), game.view(0), "", {})) == [".glosses"]


@pytest.mark.parametrize(
    "change",
    [
        lambda it: it.__setitem__("E", 0),
        lambda it: it.__delitem__("E"),
        lambda it: it.__ior__({"E": 0}),
        lambda it: it.update(E=0),
        lambda it: it.setdefault("?", 0),
        lambda it: it.pop("E"),
        lambda it: it.popitem(),
        lambda it: it.clear(),
    ],
)
def test_every_way_to_change_the_prices_is_refused(change):
    for prices in (letters.PRICES, copy.deepcopy(letters.PRICES)):
        with pytest.raises(TypeError, match="Change a copy"):
            change(prices)
    assert json.loads(json.dumps(letters.PRICES))["E"] == letters.PRICES.copy().pop("E") == 10


@both_games
def test_every_position_can_be_shown_pickled_and_copied(module):
    for game in positions(module):
        view = game.view(game.to_move)
        things = [game.state, view, game.view(), game.moves[-1:], game.log[-3:]]
        assert all(map(repr, [game, *things]))
        assert pickle.loads(pickle.dumps(things)) == things
    assert copy.deepcopy(game).state == game.state


def test_a_state_shows_a_line_whose_name_is_not_yet_filled_in():
    game = castles.Game(2, seed=7)
    game.play("keep money size-400")
    assert "Text('{name} keeps {n} bonus card.', {'n': 2})" in repr(game.state)
