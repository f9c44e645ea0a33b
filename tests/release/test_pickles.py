"""A pickle names the module of each class in it, so those names are part of a release.

To pin one, run `python -m tests.release.test_pickles tests/release/pickles-N.xz` in it.
"""

import lzma
import pickle
import sys
from pathlib import Path
from random import Random

import pytest

import tycoonkit
from tests.release.surface import played, refusal
from tycoonkit import castles, letters, teach
from tycoonkit.words import Lexicon, parse_word_list

TESTS = Path(__file__).parents[1]
RELEASES = sorted(Path(__file__).parent.glob("pickles-*.xz"))
SAVES = {
    "letters-3-challenge": (letters, TESTS / "golden/letters-3-challenge.json"),
    "letters-own-words": (letters, TESTS / "fixtures/game-v1.json"),
    "castles-4-secrets": (castles, TESTS / "golden/castles-4-secrets.json"),
    "castles-own-tiles": (castles, TESTS / "fixtures/castles-game-v1.json"),
}


def halfway(path):
    game = tycoonkit.load(path)
    for _ in range(len(game.moves) // 2):
        game.undo()
    return game


def values():
    """Things that are equal to their pickles."""
    salon = castles.TileSet.default()["Lily Salon"]
    letters_table = letters.Position(hands=["CAT"], pool="ERS", patents=["J", "ET"])
    moves = [letters.Swap("K"), letters.Overrule("ZORK", True), letters.Challenge()]
    return {
        "letters moves": [*moves, letters.Pass(), letters.Buy("C"), letters.Discard("QV")],
        "letters position": letters_table,
        "letters set table": letters.Game(2, seed=1, position=letters_table).state,
        "letters pay": letters.score("QUIZ", patents="J"),
        "letters plays": letters.best_plays("TYCOONS", "ERA", lexicon=Lexicon(["coy", "toy"])),
        "castles moves": tycoonkit.load(SAVES["castles-4-secrets"][1]).moves,
        "castles position": castles.Position(),
        "castles tiles": castles.TileSet.default(),
        "castles built": castles.Castle.with_foyer().build(salon, x=3, y=0).lines,
        "lexicons": [Lexicon.default(), Lexicon.default().vocabulary("basic"), Lexicon(["cat"])],
        "word list": parse_word_list("goose 鵝\nriver 河"),
    }


def everything():
    found = values()
    for name, (_, path) in SAVES.items():
        game = halfway(path)
        found[name] = game
        found[f"{name} whole"] = tycoonkit.load(path)
        found[f"{name} view"] = game.view(game.to_move)
        found[f"{name} log"] = game.log
    for module in (letters, castles):
        found[f"{module.Game.kind} bots"] = dict(module.BOTS)
        found[f"{module.Game.kind} refusal"] = refusal(played(module, 2))
    found["scholar"] = letters.with_vocabulary("greedy", "all")
    found["results"] = tycoonkit.simulate(letters, ["novice", "gentle"], games=2, seed=0)
    found["review"] = teach.review(played(letters, 6), 0)
    return found


@pytest.fixture(scope="module", params=RELEASES, ids=lambda path: path.stem)
def unpickled(request):
    pickles = pickle.loads(lzma.decompress(request.param.read_bytes()))
    return lambda name: pickle.loads(pickles[name])


def sentences(lines):
    return [(line.rule, str(line)) for line in lines]


@pytest.mark.parametrize("name", SAVES)
def test_a_pickled_game_plays_on_to_the_same_end_and_can_be_saved(unpickled, name, tmp_path):
    game, expected = unpickled(name), tycoonkit.load(SAVES[name][1])
    assert game.state == halfway(SAVES[name][1]).state
    for move in expected.moves[len(game.moves) :]:
        game.play(move)
    game.save(tmp_path / "game.json")
    for twin in (game, unpickled(f"{name} whole"), tycoonkit.load(tmp_path / "game.json")):
        assert (twin.state, twin.scores) == (expected.state, expected.scores)
        assert sentences(twin.log) == sentences(expected.log)
    assert game.undo() == expected.moves[-1]


@pytest.mark.parametrize("name", SAVES)
def test_a_pickled_view_and_log_can_still_be_used(unpickled, name):
    module, game = SAVES[name][0], halfway(SAVES[name][1])
    view, greedy = unpickled(f"{name} view"), module.BOTS["greedy"]
    assert greedy(view, Random(0)) == greedy(game.view(game.to_move), Random(0))
    assert view.imagine(Random(0)).scores == game.view(game.to_move).imagine(Random(0)).scores
    assert all(rule and sentence for rule, sentence in sentences(unpickled(f"{name} log")))


@pytest.mark.parametrize("module", [letters, castles])
def test_pickled_bots_play_as_todays_do_and_a_refusal_keeps_its_rule(unpickled, module):
    game = played(module, 3)
    for name, bot in unpickled(f"{module.Game.kind} bots").items():
        view = game.view(game.to_move)
        assert bot(view, Random(0)) == module.BOTS[name](view, Random(0))
    assert unpickled(f"{module.Game.kind} refusal").rule == refusal(played(module, 2)).rule


def test_pickled_values_equal_todays(unpickled):
    for name, value in values().items():
        assert unpickled(name) == value, name


def test_pickled_results_reviews_and_a_bot_with_its_own_words_can_still_be_used(unpickled):
    assert len(unpickled("results").rows()) == 4  # two seats in each of two games
    assert len(unpickled("review").turns) == 1
    game = played(letters, 0)
    game.play(unpickled("scholar")(game.view(game.to_move), Random(0)))
    assert len(game.moves) == 1


if __name__ == "__main__":
    pickles = {name: pickle.dumps(value, protocol=4) for name, value in everything().items()}
    Path(sys.argv[1]).write_bytes(lzma.compress(pickle.dumps(pickles, protocol=4)))
