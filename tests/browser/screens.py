"""Every kind of turn and every lesson, as scenes that a page can draw with no server."""

import json
from pathlib import Path
from random import Random

import tycoonkit.pages
from tests.widgets.pages import keys, send
from tycoonkit import castles, letters
from tycoonkit.castles.options import SECRETS
from tycoonkit.widgets import Board, Course, Puzzles
from tycoonkit.words import Lexicon

LONG_NAMES = [
    "Hall of a Hundred Swans",
    "Swanherd’s Dormitory",
    "Swan Knight’s Study",
    "Golden Banquet Hall",
    "Huntsman’s Lodging",
    "Hall of Flatterers",
    "Sugar Swan Kitchen",
]
PLAYERS = ["Ada", "Bo", "Cyrus", "Dorothea", "Eve"]

_PAGE = """<!DOCTYPE html><meta name="viewport" content="width=device-width, initial-scale=1">
<style>{}</style><main id="rendered_cells"><div class="page-output"></div></main>"""
_LOAD = """async (traits) => {
  const script = URL.createObjectURL(new Blob(traits.script, {type: "text/javascript"}));
  const widget = (await import(script)).default;
  const model = {get: (name) => traits[name], on() {}, off() {}};
  const el = document.querySelector(".page-output");
  window.draw = async (scene) => {
    traits._scene = JSON.parse(scene);
    el.replaceChildren();
    (await widget.render({el, model, texts: () => traits.phrases}))();
  };
}"""


def load(page, widget):
    """Give the page the served pages' style sheet, and this widget's script and phrases."""
    styles = Path(tycoonkit.pages.__file__).parent / "template" / "page.css"
    page.set_content(_PAGE.format(styles.read_text(encoding="utf-8")))
    texts = {"script": list(widget._script.texts), "phrases": list(widget._phrases.texts)}
    page.evaluate(_LOAD, widget.get_state("_component") | texts)


def scene(widget):
    return json.dumps(widget._scene)


def draw(page, scene):
    page.evaluate("(scene) => draw(scene)", scene)


def lessons(game, language):
    """Each step of each lesson, before and after "Show me". Then the guided game and a puzzle."""
    course = Course(game, language=language)
    for name in course.stars:
        send(course, "lesson", name=name)
        yield name, course
        for step in range(1, 4):
            if course._scene["lesson"]["active"]:
                for _ in range(3):
                    send(course, "hint")
                yield f"{name} shown {step}", course
                send(course, "confirm")
                yield f"{name} done {step}", course
    send(course, "first_game")
    yield "guided", course
    puzzles = Puzzles(game, seed=1, language=language)
    send(puzzles, "puzzle", level="easy")
    yield "puzzle", puzzles


def letters_turns(language):
    def game(seats, patents="", **rules):
        position = letters.Position(hands=["BOKYATD"], pool="ERU", patents=[patents], money=[20])
        return letters.Game(PLAYERS[:seats], 1, position=position, rules=letters.Rules(**rules))

    for seats in (2, 5):
        board = _board(game(seats), language)
        yield f"{seats} spelling", board
        keys(board, "BREAD")
        yield f"{seats} spelled", board
        send(board, "confirm")
        yield f"{seats} buying", board
        send(board, "play", move="pass")
        yield f"{seats} drawing", board
    board = _board(game(2, "QVXZ"), language)
    keys(board, "BOAT DRY")
    yield "powers", board
    dealt = letters.Game(
        PLAYERS[:4],
        1,
        position=letters.Position(hands=["BOKYATD"], pool="ERU"),
        rules=letters.Rules(deal_targets=True, target_bonus=2),
        targets=Lexicon(["orange"]),
    )
    yield "dealt a target", _board(dealt, language)
    doubted = game(3, judge="challenge")
    doubted.play("spell BREAD")
    yield "challenging", _board(doubted, language)
    yield from _first_and_last(letters, language)


def castles_turns(language):
    def game(seats, **position):
        position = castles.Position(
            market=LONG_NAMES[: seats + 3],
            coins=[1000, 0, 2000, 0, 1000],
            money=[9000],
            swans=[["red", "blue", "blue"]],
            **position,
        )
        return castles.Game(PLAYERS[:seats], 1, rules=SECRETS, position=position)

    for seats in (2, 4):
        yield f"{seats} keeping", _board(castles.Game(PLAYERS[:seats], 1), language)
        yield f"{seats} pricing", _board(game(seats, builder=0, pricing=True), language)
        board = _board(game(seats), language)
        yield f"{seats} picking", board
        send(board, "switch", task="sell")
        yield f"{seats} selling", board
        send(board, "hint")
        yield f"{seats} hinted", board
        send(board, "switch", task="build")
        send(board, "tap", card=LONG_NAMES[0])
        yield f"{seats} placing", board
    yield from _first_and_last(castles, language, rules=SECRETS)


def _first_and_last(module, language, **arguments):
    yield "setting up", Board(module, language=language)
    game, rng = module.Game(PLAYERS[:2], 1, **arguments), Random(0)
    while not game.over:
        game.play(module.BOTS["greedy"](game.view(game.to_move), rng))
    yield "over", Board(game, language=language)


def _board(game, language):
    """The one to move plays against bots."""
    rivals = [seat for seat in range(len(game.players)) if seat != game.to_move]
    return Board(game, dict.fromkeys(rivals, "greedy"), language=language)
