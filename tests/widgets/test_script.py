"""What a widget sends so that its page can start it."""

import json

import ipywidgets
from ipywidgets.embed import dependency_state

from tests.widgets.pages import send
from tycoonkit import castles, letters
from tycoonkit.widgets import BarChart, Board, Cards, RuleReference, WordInput
from tycoonkit.widgets.framework.bundle import compact
from tycoonkit.widgets.framework.difference import difference


def sent_by(widget):
    sent = []
    widget.comm.send = lambda data, **_: sent.append(data.get("state") or data["content"])
    return sent


def test_widgets_share_their_script_and_carry_only_a_loader():
    word, cards = WordInput("CAT"), Cards("DOG")
    assert word.get_state()["_script"] == cards.get_state()["_script"]
    assert len(word._esm) < 2500
    saved = json.dumps(dependency_state([word, cards]))
    assert saved.count("function addStyles") == 1


def test_different_scripts_share_their_common_files_and_a_games_rules_come_once():
    widgets = [Cards("DOG"), BarChart({"a": 1}), RuleReference(letters), RuleReference(castles)]
    saved = json.dumps(dependency_state(widgets))
    assert saved.count("function addStyles") == 1
    assert saved.count('\\"power.k\\": {') == 1


def test_a_page_is_not_sent_comments_or_indentation():
    source = '// why\n/** a\n * b */\nf(\n\n  /** @type {X} */ (x),\n  "http://a",\n); /* c */\n'
    assert compact(source) == 'f(\n/** @type {X} */ (x),\n"http://a",\n); /* c */\n'


def test_a_widget_made_after_all_were_closed_has_a_script():
    WordInput()
    ipywidgets.Widget.close_all()
    word = WordInput()
    assert word._script.model_id in dependency_state([word])


def test_the_loader_speaks_the_widgets_language():
    assert "再試一次" in WordInput(language="zh-TW")._esm


def test_a_page_that_starts_gets_what_it_missed_and_the_notice_stays():
    word = WordInput("CAT")
    scene = send(word, "nonsense")
    sent = sent_by(word)
    send(word, "resend", revision=2)
    assert sent == []
    send(word, "resend", revision=1)
    assert scene["notice"]
    assert sent == [{"_scene": scene, "_revision": 2, **word.get_state("_phrases")}]


def test_a_page_that_has_started_is_sent_only_what_changes():
    word = WordInput("CAT")
    sent = sent_by(word)
    send(word, "nonsense")
    send(word, "resend", revision=2)
    send(word, "dismiss")
    send(word, "dismiss")
    assert sent[0]["_scene"]["notice"]
    assert sent[1:] == [{"difference": {"fields": {"notice": {"value": None}}}, "revision": 3}]
    assert word.get_state()["_scene"]["notice"] is None


def test_a_boards_part_is_sent_nothing_as_the_game_goes_on():
    board = Board(letters.Game(2, seed=1), pace=0)
    to_board, to_part = sent_by(board), sent_by(board.part("log"))
    board.game.play("pass")
    assert (len(board.moves), len(to_board), to_part) == (1, 1, [])


def test_a_full_log_costs_only_its_new_line():
    change = difference({"log": ["a", "b", "c"], "gone": 1}, {"log": ["b", "c", "d"]})
    log = {"items": {2: {"value": "d"}}, "start": 1, "length": 3}
    assert change == {"fields": {"log": log}, "names": ["log"]}
