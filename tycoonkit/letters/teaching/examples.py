"""A worked example for each rule id. Only the set-up is written down: the engine plays it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tycoonkit.core.text import Text, text
from tycoonkit.letters.game import Game
from tycoonkit.letters.options import Judge, Rules
from tycoonkit.letters.position import Position
from tycoonkit.teach.example import NAMES, SEED, Example
from tycoonkit.words import Lexicon


@dataclass(frozen=True)
class Priced:
    """Words to be priced, one after another, for a player with these patents."""

    story: Text
    words: tuple[str, ...]
    patents: str = ""


def _played(
    story: Text,
    *moves: str,
    hand: str = "ACHLNST",
    players: int = 2,
    judge: Judge = "referee",
    earlier: Sequence[str] = (),
    **position: Any,
) -> Example[Game]:
    """Ada holds `hand`. The `earlier` moves are played unseen."""

    def start() -> Game:
        table = Position(hands=[hand], pool="EOR", **position)
        game = Game(NAMES[:players], SEED, rules=Rules(judge=judge), position=table)
        for move in earlier:
            game.play(move)
        return game

    return Example(story, start, moves)


def _with_target(story: Text, word: str, hand: str, rules: Rules) -> Example[Game]:
    """Ada spells the one target word."""
    table = Position(hands=[hand], pool="EOR")
    return Example(
        story,
        lambda: Game(NAMES[:2], SEED, rules=rules, targets=Lexicon([word]), position=table),
        (word,),
    )


EXAMPLES: dict[str, Priced | Example[Game]] = {
    "setup.first-player": Example(
        text("Three players draw for the first turn."), lambda: Game(NAMES, SEED)
    ),
    "setup.deal": Example(
        text("A new game, as Ada sees it."), lambda: Game(NAMES[:2], SEED, position=Position())
    ),
    "turn.order": _played(
        text("Ada spells, Bo discards nothing, and the turn goes round."),
        "CAT",
        "pass",
        "pass",
        players=3,
    ),
    "turn.discard": _played(
        text("Ada gives up her turn to be rid of four awkward cards."),
        "discard UVVW",
        hand="AGIUVVW",
        top="ENST",
    ),
    "turn.refill": _played(
        text("After her word, Ada also throws away a V."),
        "CAR",
        "discard V",
        hand="ACHLNTV",
        top="IDEMS",
    ),
    "deck.reshuffle": _played(
        text("Ada needs three cards, and the deck has only one."), "discard CHL", deck_size=1
    ),
    "word.cards": _played(
        text("There is only one T between Ada’s hand and the pool."), "START", "STARE"
    ),
    "word.hand-card": _played(text("The pool spells a word by itself."), "ORE", "CORE"),
    "word.length": Priced(text("Two letters, and then three."), ("AT", "CAT")),
    "word.dictionary": _played(
        text("Ada tries a made-up word, and then a plural."), "CLORT", "CATS"
    ),
    "word.y": Priced(
        text("With the K patent, Y is best as a vowel in MYTH and as a consonant in YARD."),
        ("MYTH", "YARD"),
        "K",
    ),
    "word.q": Priced(text("Two words of five letters, with no patent."), ("SUITE", "QUITE")),
    "pay.length": Priced(text("A word grows."), ("PLAN", "PLANET", "PLANTERS")),
    "pay.doubling": Priced(
        text("One word has the Q card, and fits both the B and the J patent."), ("AQUA",), "BJ"
    ),
    "pay.royalty": _played(
        text("Ada’s word has two cards of Bo’s letter, one of Cy’s and one of her own."),
        "STATE",
        patents=["S", "T", "E"],
        hand="ACHLSTT",
        players=3,
    ),
    "patent.buy": _played(
        text("Ada starts with no money, so she can spend only what her word pays."),
        "CHART",
        "buy T",
        "buy N",
        "buy C",
    ),
    "power.b": Priced(text("Only one of these words fits."), ("ABOUT", "ABOVE"), "B"),
    "power.j": Priced(text("Exactly half is enough."), ("TRAIN", "RAIN"), "J"),
    "power.k": Priced(text("The same vowel twice counts as two."), ("STEEP", "STAMP"), "K"),
    "power.q": _played(
        text("Ada swaps a card, and then tries another."),
        "swap V",
        "swap W",
        patents=["Q"],
        hand="ACHLNVW",
        top="S",
    ),
    "power.v": _played(
        text("Ada tries three words, and then two. Her K patent can double only one."),
        "CAT HEN SOL",
        "CLASH TORN",
        patents=["KV"],
    ),
    "power.x": _played(
        text("Ada has one T, and wants to use it twice."), "TOT", "START", patents=["X"]
    ),
    "power.z": _played(
        text("Ada has no S card. She adds an S, and then tries to buy its patent."),
        "CHARTS",
        "buy S",
        patents=["Z"],
        hand="ACHLNTU",
        money=[5],
    ),
    "challenge.who": _played(
        text("Bo is asked first, and must answer. He lets the word stand, but Cy challenges it."),
        "LOACH",
        "TEA",
        "pass",
        "challenge",
        money=[0, 2, 2],
        players=3,
        judge="challenge",
    ),
    "challenge.word-stands": _played(
        text("Bo has never heard of this fish."),
        "LOACH",
        "challenge",
        money=[0, 2],
        judge="challenge",
    ),
    "challenge.word-falls": _played(
        text("Ada bluffs, and Bo is not fooled."),
        "CLORT",
        "challenge",
        "discard L",
        top="I",
        judge="challenge",
    ),
    "end.goal": _played(
        text("Ada started this game of two, and is one patent short of the goal."),
        "CHART",
        "buy C",
        "pass",
        "pass",
        patents=["ADEINO"],
    ),
    "end.score": _played(
        text("The last round has been played. Ada has more patents, and Bo more money."),
        patents=["AEINOS", "HRT"],
        money=[4, 27],
        stock=[3, 8],
        earlier=("pass", "pass"),
    ),
    "end.tie": _played(
        text("The game has ended with the scores level, but Ada’s patents are worth more."),
        patents=["AEINOS", "HRT"],
        money=[4, 27],
        stock=[3, 6],
        earlier=("pass", "pass"),
    ),
    "end.stalemate": _played(
        text("Nobody has spelled a word, and this is the last turn of round 100."),
        "pass",
        money=[3, 2],
        earlier=("pass",) * 199,
    ),
    "targets.deal": _with_target(
        text("ORANGE is a target word. Ada had no G, so one of her cards was exchanged for it."),
        "ORANGE",
        "ACHLNST",
        Rules(deal_targets=True),
    ),
    "targets.bonus": _with_target(
        text("CARROT is a target word, and the bonus is $2."),
        "CARROT",
        "ACHLNRT",
        Rules(target_bonus=2),
    ),
}
