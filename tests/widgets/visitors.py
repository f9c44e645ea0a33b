"""Pages of a web app, each opened by a browser of its own, with no browser."""

import hashlib
from random import Random

from tests.widgets.pages import send
from tycoonkit.widgets import Board
from tycoonkit.widgets.framework import address as addresses
from tycoonkit.widgets.multiplayer import visit

SITE = "http://school.example:8866"


def key_of(person):
    return hashlib.md5(person.encode()).hexdigest()


def arrive(widget, person, code="", path="/play", kept=None):
    """What the page says first. `widget.sent` gathers the messages that go back to it."""
    widget.sent = []
    widget.send = lambda message, buffers=(): widget.sent.append((message, *buffers))
    address = f"{SITE}{path}?{widget._code_word}={code}"
    send(widget, "hello", shelves={visit.TABLES: kept or {}}, key=key_of(person), address=address)
    addresses._claimed.clear()  # the next widget is on another page
    return widget


def opens(module, person, code="", **keywords):
    return arrive(Board(module, pace=0), person, code, **keywords)


def start(board, *bots, seed=""):
    choices = [option["chosen"] for option in board._scene["setUp"]["options"]]
    names = ["Ada"] + [""] * (len(bots) - 1)
    return send(board, "start", names=names, bots=list(bots), choices=choices, seed=seed)


def look(*widgets):
    """Let each page notice what the others have done."""
    for widget in widgets:
        if poller := getattr(widget._stack.top, "_poller", None):
            poller.poll()
        if record := getattr(widget._stack, "record", None):
            record.poller.poll()


def pair(module, *bots):
    """Ada's page and Bo's, at a table that has begun."""
    ada = opens(module, "ada")
    bo = opens(module, "bo", start(ada, "", "*", *bots)["code"])
    send(bo, "join", name="Bo")
    look(ada)
    return ada, bo


def mover_first(*boards):
    return sorted(boards, key=lambda board: board.game.to_move not in board._scene["me"])


def move(board):
    """The greedy move, made through the page."""
    bot = board._stack.module.BOTS["greedy"]
    scene = send(board, "play", move=str(board.game.engine.bot_move(bot, Random(0))))
    assert not scene["notice"], scene["notice"]


def finish(*boards):
    while not boards[0].game.over:
        move(mover_first(*boards)[0])
        look(*boards)


def notice(scene):
    assert "cause" not in scene["notice"], scene["notice"]
    return scene["notice"]["text"]
