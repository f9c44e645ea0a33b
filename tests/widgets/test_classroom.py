"""The word list and the worksheet, driven by messages."""

import json
import re
from itertools import islice
from pathlib import Path

import ipywidgets
import pytest

from tests.widgets.pages import press, send
from tests.widgets.shelves import hello
from tycoonkit import letters, teach
from tycoonkit.widgets.letters.classroom.word_list import WordListInput
from tycoonkit.widgets.letters.classroom.worksheet import Worksheet
from tycoonkit.words import Lexicon

FIXTURE = Path(__file__).parent.parent / "fixtures" / "class-list-v1.json"
KEPT = FIXTURE.read_text(encoding="utf-8")
GEESE = ["geese", "goose", "goosed", "gooses", "goosing"]


def opened(stored=None):
    widget = WordListInput()
    widget.kept = []

    def remember(message):
        if message["remember"] == "list":  # test_kept_lists.py covers the earlier lists
            widget.kept.append(message["value"])

    widget.send = remember
    hello(widget, {} if stored is None else {"list": stored})
    return widget


def give(widget, content):
    data = content.encode() if isinstance(content, str) else content
    for at, end in ((0, 5), (5, None)):
        send(widget, "piece", [data[at:end]], at=at)
    return send(widget, "read", size=len(data), pasted=False)


def test_a_list_is_shown_before_it_is_used():
    widget = opened()
    shown = give(widget, "goose\t鵝\nblorfy\t無\nice cream\t冰淇淋\n")["list"]
    assert shown["words"] == [{"word": "goose", "gloss": "鵝"}, {"word": "blorfy", "gloss": "無"}]
    assert shown["rejected"]["lines"][0].startswith("“ice cream”: It has a space")
    assert "check its spelling" in shown["notes"][-1]
    send(widget, "vocabulary", level="basic")
    assert (widget.arguments, widget.kept) == ({}, [])
    assert press(widget, "Use these")["status"] == "2 words are in use."
    game = letters.Game(**widget.arguments)
    assert list(game.targets) == ["blorfy", *GEESE]
    assert ("blorfy" in game.lexicon, "cat" in game.lexicon) == (True, True)
    assert (game.rules.vocabulary, game.glosses["goose"]) == ("basic", "鵝")
    assert opened(widget.kept[-1]).arguments == widget.arguments


def test_the_table_leaves_out_blank_columns_only_at_its_end():
    table = give(opened(), "Word,,中文,,\nbrave,,勇敢,,\nsour,,酸,,".encode())["table"]
    assert [column["role"] for column in table["columns"]] == ["Words", None, "Meanings"]


def test_pasted_words_have_no_encoding_to_choose():
    widget, data = opened(), "rice 米飯".encode()
    send(widget, "piece", [data], at=0)
    assert send(widget, "read", size=len(data), pasted=True)["table"]["menus"] == {}
    assert list(give(widget, data)["table"]["menus"]) == ["encoding"]


def test_the_teacher_corrects_the_columns_and_the_encoding():
    widget = opened()
    table = give(widget, "Word,Opposite,中文\nbrave,timid,勇敢\nsour,sweet,酸".encode("big5"))[
        "table"
    ]
    assert [column["role"] for column in table["columns"]] == ["Words", None, "Meanings"]
    assert table["columns"][1] == {
        "title": "2. Opposite",
        "role": None,
        "cells": ["timid", "sweet"],
    }
    assert [menu["value"] for menu in table["menus"].values()] == ["1", "3", "Big5"]

    def first_after(choice, value):
        return send(widget, "correct", choice=choice, value=value)["list"]["words"][0]

    assert first_after("words", "2") == {"word": "timid", "gloss": "勇敢"}
    assert first_after("meanings", "1") == {"word": "timid", "gloss": "brave"}
    assert first_after("meanings", "0") == {"word": "timid", "gloss": ""}
    assert "no column" in send(widget, "correct", choice="words", value="9")["notice"]["text"]
    assert first_after("encoding", "GBK")["gloss"] != "勇敢"
    assert first_after("encoding", "Big5") == {"word": "brave", "gloss": "勇敢"}
    assert press(widget, "Use these")["table"] is None


def test_the_first_format_opens_and_choices_then_apply_at_once():
    widget, basic = opened(KEPT), letters.Rules(vocabulary="basic")
    words, glosses = Lexicon(["goose", "river"]), {"goose": "鵝"}
    assert widget.arguments == {"lexicon": words, "rules": basic, "glosses": glosses}
    send(widget, "inflections", on=True)
    assert list(widget.arguments["lexicon"]) == [*GEESE, "river", "rivers"]
    send(widget, "mode", use="added")
    assert widget.arguments == {"lexicon": Lexicon.default(), "rules": basic, "glosses": glosses}
    press(widget, "Stop using")
    assert opened(widget.kept[-1]).arguments == widget.arguments == {"rules": basic}


def test_it_warns_when_most_hands_would_spell_nothing():
    widget = opened(KEPT)
    shown = give(widget, "pizzazz")["list"]  # the deck has one Z
    assert shown["sparse"]
    assert "200 of 200 sample deals" in shown["coverage"]
    assert not give(widget, "\n".join(Lexicon.default().vocabulary("basic")))["list"]["sparse"]


@pytest.mark.parametrize(
    ("data", "size", "cause"),
    [
        (b"", 0, "empty"),
        (b"%PDF-1.7", 8, "A PDF cannot be read"),
        (b"", 31_000_000, "at most 30 MB"),
        (b"apple", 50, "did not arrive whole"),
    ],
)
def test_a_bad_file_keeps_the_list_in_use(data, size, cause):
    widget = opened(KEPT)
    before = widget.arguments
    send(widget, "piece", [data], at=0)
    scene = send(widget, "read", size=size, pasted=False)
    assert cause in scene["notice"]["text"]
    assert (widget.arguments, widget.kept, scene["inUse"]) == (before, [], True)


def test_a_list_with_nothing_playable_cannot_be_used():
    widget = opened(KEPT)
    assert len(give(widget, "go\ndon't")["list"]["rejected"]["lines"]) == 2
    send(widget, "accept")
    assert press(widget, "Cancel")["status"] == "2 words are in use."


def test_a_large_list_is_sampled_and_not_remembered():
    widget = opened(KEPT)
    words = [word for word in Lexicon.default() if 8 <= len(word) <= 12][:60_000]
    scene = give(widget, "".join(f"{word}\t意思\n" for word in words))
    assert scene["list"]["more"] == "These are the first 100 of 60,000 words."
    assert scene["list"]["notes"][-1] == "Games keep only the first 20,000 meanings."
    assert len(json.dumps(scene)) < 20_000
    assert "cannot remember" in press(widget, "Use these")["memory"]
    assert (widget.kept, len(widget.arguments["lexicon"])) == ([None], 60_000)
    assert list(widget.arguments["glosses"]) == words[:20_000]


@pytest.mark.parametrize(
    "change", [{"version": 2}, {"use": "?"}, {"words": "a1"}, {"glosses": {"a": 1}}, {"rules": 1}]
)
def test_a_bad_stored_list_is_kept_until_another_is_used(change):
    widget = opened(json.dumps(json.loads(KEPT) | change))
    assert "cannot be opened" in send(widget, "vocabulary", level="all")["trouble"]
    give(widget, "apple")
    assert widget.kept == []
    assert not press(widget, "Use these")["trouble"]
    assert json.loads(widget.kept[0])["words"] == "apple"


def test_a_worksheet_has_its_puzzles_cards_and_keeps_the_answers_for_the_key():
    sheet = Worksheet("hard", 3, seed=1)
    _, questions, key = sheet.html().split('<section class="sheet">')
    puzzles = list(islice(teach.puzzles(letters, "hard", 1), 3))
    views = [puzzle.game.view(0) for puzzle in puzzles]
    dealt = [" ".join(cards) for view in views for cards in (view.hand, view.pool)]
    assert re.findall('aria-label="([A-Z ]+)"', questions) == dealt
    for word in (word for puzzle in puzzles for word in puzzle.solution[0].words):
        assert (word in questions, word in key) == (False, True)


def test_a_worksheet_follows_the_word_list():
    words, sheet, sent = opened(), Worksheet(count=1, seed=1), []
    sheet.send = lambda message, buffers=(): sent.append((message, *buffers))
    ipywidgets.dlink((words, "arguments"), (sheet, "arguments"))
    assert press(sheet, "Make")["preview"]
    give(words, "rain")
    press(words, "Use these")
    assert sheet._scene["preview"] is None
    assert re.search("RAIN(S|ED|ING)? pays", press(sheet, "Make")["preview"])
    press(sheet, "Print")
    press(sheet, "Download")
    page, name = sheet.html(), "letter-tycoon-easy-1.html"
    assert sent == [({"print": page},), ({"download": name}, page.encode())]
    assert "Sheet 2 · Easy" in press(sheet, "Other puzzles")["preview"]


def test_a_worksheet_says_when_the_words_give_no_puzzle():
    rules = letters.Rules(round_limit=1)
    sheet = Worksheet(arguments={"lexicon": Lexicon(["pizzazz"]), "rules": rules})
    assert "give no puzzle" in send(sheet, "make")["notice"]["text"]
