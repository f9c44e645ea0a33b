"""The word report."""

import csv
import io
import re

import pytest

from tests.letters.positions import play
from tycoonkit import letters
from tycoonkit.core.text import text
from tycoonkit.letters.classroom.report import WordReport
from tycoonkit.letters.targets import headwords
from tycoonkit.words import Lexicon
from tycoonkit.words.definitions import Meaning, Sense


class Geese:
    ready = True

    def lookup(self, word):
        sense = Sense("goose", text("noun"), "a web-footed bird", ("鵝", "雁"))
        return Meaning(word, (sense,)) if word in ("goose", "geese") else None


def table(targets=(), names=("Ada", "Bo"), patents="", **rules):
    start = letters.Position(hands=["GEESCAT", "DOGQUIZ"], pool="EVW", patents=[patents], top="FFB")
    targets, rules = Lexicon(targets).inflected(), letters.Rules(**rules)
    return letters.Game(names, 0, position=start, targets=targets, rules=rules)


def rows(report):
    _, *body = csv.reader(io.StringIO(report.csv().decode("utf-8-sig")))
    return ["|".join(row).rstrip("|") for row in body]


def words_on(page):
    return " ".join(re.sub(r"<style>.*?</style>|<[^>]+>", " ", page, flags=re.DOTALL).split())


def test_it_lists_words_played_missed_and_out_of_reach():
    game = play(table(["goose", "cat", "dog", "river"]), "GEESE", "pass", "pass", "QUIZ")
    report = WordReport([game], Geese(), {"Goose": "農場的鳥"})
    assert rows(report) == [
        "1|1|Ada|geese|goose|Played|3|0|農場的鳥|(noun, from goose) a web-footed bird|鵝、雁",
        "1|1|Bo|quiz||Played|4|0",
        "1|1|Ada|cats|cat|Could have been spelled",
        "1|1|Bo|dog|dog|Could have been spelled",
        "|||river|river|Nobody had the cards",
    ]
    page = words_on(report.html())
    assert "Target words played: 1 of 4" in page
    assert "goose Ada: geese 農場的鳥 (noun) a web-footed bird 鵝、雁" in page
    assert "dog Bo could have spelled DOG in round 1." in page
    assert words_on(report._repr_html_()) in page


def test_two_words_are_paid_separately():
    game = play(table(patents="KV"), "CAT GEESE")
    assert rows(WordReport(game)) == ["1|1|Ada|cat||Played|2|0", "1|1|Ada|geese||Played|3|0"]


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ([], []),
        (["challenge"], ["1|1|Ada|tgc||Fell to a challenge|0|0"]),
        (["pass"], ["1|1|Ada|tgc||Played, but not in the dictionary|1|0"]),
    ],
)
def test_a_bluff_is_reported_once_it_is_settled(moves, expected):
    assert rows(WordReport(play(table(judge="challenge"), "TGC", *moves))) == expected


def test_a_class_is_reported_game_by_game():
    games = [play(table(["cat"]), "CAT"), play(table(["cat"]), "CATS"), table()]
    page = words_on(WordReport(iter(games)).html())
    assert "3 games 2 words played 2 different words" in page
    assert "cat Ada (game 1) and Ada (game 2): cats" in page


def test_names_and_glosses_stay_text():
    game = play(table(["cat"], names=["=1+1", "<script>"]), "CAT")
    report = WordReport([game], glosses={"cat": "@<img src=x>"})
    assert rows(report) == ["1|1|'=1+1|cat|cat|Played|1|0|'@<img src=x>"]
    assert not re.search("<script|<img", report.html())


def test_a_long_list_of_targets_is_cut_short_on_the_page_only():
    report = WordReport(table(a + b + "qq" for a in "bcdfghjklm" for b in "bcdfghjklmn"))
    assert "The CSV file lists 10 more target words." in report.html()
    assert len(rows(report)) == 110


def test_only_a_whole_family_is_taken_for_one_listed_word():
    assert set(headwords(Lexicon(["go", "went"]), ()).values()) == {"go", "went"}
    heads = headwords(Lexicon(["find", "found", "garden"]).inflected(), {"gardening"})
    assert set(heads.values()) == {"find", "found", "garden", "gardening"}
    assert (heads["finds"], heads["founded"], heads["gardens"]) == ("find", "found", "garden")


def test_it_takes_only_games():
    with pytest.raises(TypeError, match="Give a game of Letter Tycoon"):
        WordReport("game.json")
