"""What a widget sends so that its page can start it."""

import json

import ipywidgets
from ipywidgets.embed import dependency_state

from tests.widgets.pages import send
from tycoonkit.widgets import Cards, WordInput


def sent_by(widget):
    states = []
    widget.comm.send = lambda data, **_: states.append(data["state"])
    return states


def test_widgets_share_their_script_and_carry_only_a_loader():
    word, cards = WordInput("CAT"), Cards("DOG")
    assert word.get_state()["_script"] == cards.get_state()["_script"]
    assert len(word._esm) < 2500
    saved = json.dumps(dependency_state([word, cards]))
    assert saved.count("function addStyles") == 1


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
    states = sent_by(word)
    send(word, "resend", language="en")
    send(word, "resend")
    assert scene["notice"]
    assert states == [{"_scene": scene}, {"_scene": scene, "_phrases": word._phrases}]
