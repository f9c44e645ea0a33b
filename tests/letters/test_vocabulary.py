"""The words that bots and hints keep to: a pupil's levels, or a class's own list."""

import json
import pickle
from random import Random
from typing import get_args

import pytest

import tycoonkit
from tests.letters.positions import position
from tycoonkit import letters, teach
from tycoonkit.letters.classroom.class_list import ClassList
from tycoonkit.letters.classroom.ledger import Ledger
from tycoonkit.letters.options import Vocabulary
from tycoonkit.letters.view import target_plays
from tycoonkit.widgets.board.setup import SetUp
from tycoonkit.widgets.letters.options import OPTIONS
from tycoonkit.words import Lexicon
from tycoonkit.words.lexicon import LEVELS

DEFAULT = Lexicon.default()
LEARNT = Lexicon(["ant", "goose", "zorbix"])


def view_of(hand, vocabulary, **arguments):
    table = letters.Position(hands=[hand], pool="VVX")
    rules = letters.Rules(vocabulary=vocabulary)
    return letters.Game(2, seed=1, rules=rules, position=table, **arguments).view(0)


def test_the_rules_and_the_set_up_screen_offer_every_level():
    [option] = [option for option in OPTIONS if option.name == "vocabulary"]
    assert get_args(Vocabulary) == tuple(option.choices) == LEVELS


@pytest.mark.parametrize("bot", sorted(set(letters.BOTS) - {"random"}))
def test_bots_keep_to_a_class_list(bot):
    assert letters.BOTS[bot](view_of("PLANETS", LEARNT), Random(0)).words == ("ANT",)


@pytest.mark.parametrize("bot", letters.BOTS)
@pytest.mark.parametrize("vocabulary", [LEARNT, Lexicon([])])
def test_a_listed_word_that_the_game_would_refuse_is_not_played(bot, vocabulary):
    assert isinstance(letters.BOTS[bot](view_of("ZORBIUU", vocabulary), Random(0)), letters.Discard)


def test_hints_keep_to_a_class_list_but_people_need_not():
    view = view_of("PLANETS", LEARNT)
    assert [play.words for play in view.best_plays()] == [("ANT",)]
    assert ("PLANETS",) in [getattr(move, "words", ()) for move in view.legal_moves()]


@pytest.mark.parametrize("wide", ["all", DEFAULT])
def test_a_wide_vocabulary_leaves_the_beginners_bots_at_basic(wide):
    view = view_of("QUINCES", wide)
    words = {letters.BOTS["novice"](view, Random(seed)).words[0] for seed in range(30)}
    assert all(word in DEFAULT.vocabulary("basic") for word in words)


def test_one_bot_can_have_a_class_list():
    pupil = pickle.loads(pickle.dumps(letters.with_vocabulary("gentle", LEARNT)))
    assert pupil(view_of("PLANETS", "all"), Random(0)).words == ("ANT",)
    assert pupil.name == "gentle (3-word list)"


def test_the_guided_game_keeps_to_school_words():
    game, _ = teach.coach.coach_for(letters.Game.kind).first_game()
    assert game.rules.vocabulary == "school"


def test_no_bot_plays_a_violent_word_but_a_teacher_may_set_one():
    assert position("NOOSE", words=["noose"], vocabulary="all").view(0).best_plays() == []
    view = view_of("NOOSEUU", Lexicon(["noose"]), targets=Lexicon(["noose"]))
    assert view.best_plays() == []
    assert [play.words for play in target_plays(view)] == [("NOOSE",)]


@pytest.mark.parametrize(
    "vocabulary", ["starter", LEARNT, DEFAULT.vocabulary("school").with_words(["zorbix"])]
)
def test_a_vocabulary_survives_every_kind_of_file(vocabulary, tmp_path):
    rules = letters.Rules(vocabulary=vocabulary)
    game = letters.Game(2, seed=1, rules=rules)
    game.save(tmp_path / "game.json")
    assert tycoonkit.load(tmp_path / "game.json").rules == rules
    assert pickle.loads(pickle.dumps(game)).rules == rules
    assert Ledger.decode(Ledger(["Ada", "Bo"], rules).encode()).agreed == rules
    assert ClassList.decode(ClassList(rules=rules).encode()).rules == rules


def test_a_save_replays_after_its_words_have_left_the_level(tmp_path):
    path, table = tmp_path / "game.json", letters.Position(hands=["NOOSE"])
    game = letters.Game(2, seed=1, position=table)
    game.play("spell NOOSE")
    game.save(path)
    saved = json.loads(path.read_text("utf-8"))
    saved["setup"]["lexicon"]["level"] = "common"  # which once had the word
    path.write_text(json.dumps(saved), "utf-8")
    assert tycoonkit.load(path).scores == game.scores


@pytest.mark.parametrize("damage", [{"words": 3}, {"list": "default", "level": "hard"}, ["cat"]])
def test_a_damaged_vocabulary_is_a_bad_file(damage, tmp_path):
    path = tmp_path / "game.json"
    letters.Game(2, seed=1).save(path)
    saved = json.loads(path.read_text("utf-8"))
    saved["setup"]["rules"]["vocabulary"] = damage
    path.write_text(json.dumps(saved), "utf-8")
    with pytest.raises(tycoonkit.BadFile, match="damaged"):
        tycoonkit.load(path)


def test_a_plain_list_is_refused_with_what_to_give_instead():
    with pytest.raises(ValueError, match=r"'starter', .*Lexicon\(\.\.\.\), not \['cat'\]"):
        letters.Rules(vocabulary=["cat"])


def test_the_set_up_screen_keeps_a_class_list():
    form = SetUp(letters, OPTIONS, {}, ["Bot"], {"rules": letters.Rules(vocabulary=LEARNT)})
    offers = form.form(None, {}, invites=False)["options"]
    assert str(offers[1]["choices"][offers[1]["chosen"]]) == "Your own list"
    game = form.game(["Ada", "Bo"], ["", ""], [offer["chosen"] for offer in offers], "")
    assert game.rules.vocabulary == LEARNT
