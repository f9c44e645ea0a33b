"""The kit's public surface as JSON data: names, parameters, traits, flags, ids and pages.

To pin a release, run `python -m tests.release.surface > tests/release/surface-N.json` in it.
"""

import argparse
import inspect
import json
from importlib import import_module
from random import Random
from types import ModuleType

import traitlets

import tycoonkit
from tycoonkit import castles, cli, letters, teach, widgets, words
from tycoonkit.pages.notebooks import NOTEBOOKS

MODULES = (
    "tycoonkit",
    "tycoonkit.castles",
    "tycoonkit.cli",
    "tycoonkit.envs",
    "tycoonkit.export.site",
    "tycoonkit.letters",
    "tycoonkit.serving.hub",
    "tycoonkit.serving.lab",
    "tycoonkit.serving.webapp",
    "tycoonkit.teach",
    "tycoonkit.widgets",
    "tycoonkit.words",
)
LITERALS = (type(None), bool, int, float, str)


def played(module, moves):
    game, rng = module.Game(2, seed=7), Random(0)
    for _ in range(moves):
        game.play(module.BOTS["greedy"](game.view(game.to_move), rng))
    return game


def samples():
    """Objects that a program is handed. Their classes need no public name, but their members do."""
    spelled, built = played(letters, 6), played(castles, 6)
    salon = castles.TileSet.default()["Lily Salon"]
    review = teach.review(spelled, 0)
    results = tycoonkit.simulate(letters, ["novice", "novice"], games=1, seed=0)
    return {
        "letters game": spelled,
        "letters state": spelled.state,
        "letters view": spelled.view(0),
        "letters holdings": spelled.view(0).holdings[0],
        "letters pay": letters.score("QUIZ"),
        "letters play": letters.best_plays("TYCOONS", "ERA", limit=1)[0],
        "letters report": letters.WordReport([spelled]),
        "letters expert": letters.BOTS["expert"],
        "castles game": built,
        "castles state": built.state,
        "castles view": built.view(0),
        "castles player": built.view(0).players[0],
        "castles castle": built.view(0).players[0].castle,
        "castles tile": built.view(0).players[0].castle.tiles[0],
        "castles room": salon,
        "castles built": castles.Castle.with_foyer().build(salon, x=3, y=0),
        "castles expert": castles.BOTS["expert"],
        "line": spelled.log[-1],
        "refusal": refusal(spelled),
        "review": review,
        "reviewed turn": review.turns[0],
        "puzzle": teach.daily_puzzle(letters),
        "attempt": teach.Attempt(teach.daily_puzzle(letters)),
        "results": results,
        "lexicon": words.Lexicon.default(),
        "word list": words.parse_word_list("cat dog"),
        "board": widgets.Board(spelled),
        "replay": widgets.Replay(spelled),
        "course": widgets.Course(letters),
        "sandbox": widgets.Sandbox(),
    }


def refusal(game):
    try:
        game.play("no such move")
    except tycoonkit.IllegalMove as error:
        return error


def parameters(function):
    """Each as its name and kind, and its default if it has one that can be written down."""
    described = []
    for parameter in inspect.signature(function).parameters.values():
        entry = f"{parameter.name} {parameter.kind.name}"
        if parameter.default is not parameter.empty:
            entry += f" ={parameter.default!r}" if type(parameter.default) in LITERALS else " ="
        described.append(entry)
    return described


def is_ours(thing):
    return (getattr(thing, "__module__", None) or "").startswith("tycoonkit")


def members(thing):
    """What the kit's own classes give it. None stands for a value that is not called."""
    kind = thing if isinstance(thing, type) else type(thing)
    names = {name for base in kind.__mro__ if is_ours(base) for name in vars(base)}
    if not isinstance(thing, type) and not isinstance(thing, traitlets.HasTraits):
        names |= set(getattr(thing, "__dict__", ()))
    found = {}
    for name in sorted(name for name in names if not name.startswith("_")):
        member = inspect.getattr_static(kind, name, None)
        if isinstance(member, traitlets.TraitType):
            found[name] = "trait"
        elif inspect.isfunction(member):
            found[name] = parameters(member)[1:]
        elif isinstance(member, classmethod | staticmethod):
            found[name] = parameters(getattr(kind, name))
        else:
            found[name] = None
    return found


def commands():
    """Each command's positional arguments in order, and each flag with its choices."""
    found = {}
    [subcommands] = [it for it in cli._parser()._actions if it.nargs == argparse.PARSER]
    for command, parser in {"": cli._parser(), **subcommands.choices}.items():
        actions = [it for it in parser._actions if it.nargs != argparse.PARSER]
        found[f"tycoonkit {command}".strip()] = [
            f"{at} POSITIONAL_ONLY" + ("" if action.required else " =")
            for at, action in enumerate(it for it in actions if not it.option_strings)
        ]
        for action in actions:
            for flag in action.option_strings or [action.metavar or action.dest]:
                name = f"tycoonkit {command} {flag}".replace("  ", " ")
                found[name] = "switch" if action.nargs == 0 else "takes a value"
                found |= {f"{name} {choice}": None for choice in action.choices or ()}
    return found


def surface():
    found = commands()
    for module in map(import_module, MODULES):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            found[path] = None
            if isinstance(thing, type):
                found |= {f"{path}.{member}": what for member, what in members(thing).items()}
                found |= {f"{path} is a {base.__name__}": None for base in public_bases(thing)}
                if not issubclass(thing, Exception):
                    found[path] = parameters(thing.__init__ if is_widget(thing) else thing)
            elif name == "BOTS":
                found |= {f"{path}[{bot}]": None for bot in thing}
            elif callable(thing) and not isinstance(thing, ModuleType):
                found[path] = parameters(thing)
    for label, sample in samples().items():
        found |= {f"<{label}>.{member}": what for member, what in members(sample).items()}
    for game in (letters, castles):  # stored progress names lessons, and refusals name rules
        rules = import_module(f"{game.__name__}.rulebook").RULES
        found |= {f"rule {game.Game.kind}/{rule}": None for rule in rules}
        found |= {f"lesson {game.Game.kind}/{it}": None for it in widgets.Course(game).stars}
    pages = (path.relative_to(NOTEBOOKS).as_posix() for path in NOTEBOOKS.rglob("*.ipynb"))
    return found | {f"page {page}": None for page in sorted(pages) if "/." not in f"/{page}"}


def is_widget(kind):
    return issubclass(kind, traitlets.HasTraits)


def public_bases(kind):
    """Those that a program can catch or test for without our help."""
    wanted = ("DOMWidget", "ValueWidget", "tuple")
    return [it for it in kind.__mro__[1:] if issubclass(it, Exception) or it.__name__ in wanted]


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(what)}" for name, what in surface().items())
    print("{\n" + ",\n".join(lines) + "\n}")
