"""An example of each rule. It says what is tried; the engine says what comes of it."""

from dataclasses import dataclass
from typing import Any

from tycoonkit.core.text import Text, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.options import STANDARD, Rules
from tycoonkit.letters.position import Position

NAMES = ("Ada", "Bo", "Cy")


@dataclass(frozen=True)
class Priced:
    """Words to be priced, one after another, for a player with these patents."""

    story: Text
    words: tuple[str, ...]
    patents: str = ""


@dataclass(frozen=True)
class Played:
    """Moves to be tried from a position, or from a deal. `earlier` moves are played unseen."""

    story: Text
    position: Position | None
    moves: tuple[str, ...] = ()
    players: int = 2
    rules: Rules = STANDARD
    earlier: tuple[str, ...] = ()


def _table(*patents: str, hand: str = "ACHLNST", **more: Any) -> Position:
    return Position(hands=[hand], pool="EOR", patents=patents, **more)


_CHALLENGES = Rules(judge="challenge")

EXAMPLES: dict[str, Priced | Played] = {
    rulebook.FIRST_PLAYER.id: Played(
        text("Three players draw for the first turn."), None, players=3
    ),
    rulebook.DEAL.id: Played(text("A new game, as Ada sees it."), Position()),
    rulebook.TURN_ORDER.id: Played(
        text("Ada spells, Bo discards nothing, and the turn goes round."),
        _table(),
        ("CAT", "pass", "pass"),
        players=3,
    ),
    rulebook.DISCARD.id: Played(
        text("Ada gives up her turn to be rid of four awkward cards."),
        _table(hand="AGIUVVW", top="ENST"),
        ("discard UVVW",),
    ),
    rulebook.REFILL.id: Played(
        text("After her word, Ada also throws away a V."),
        _table(hand="ACHLNTV", top="IDEMS"),
        ("CAR", "discard V"),
    ),
    rulebook.RESHUFFLE.id: Played(
        text("Ada needs three cards, and the deck has only one."),
        _table(deck_size=1),
        ("discard CHL",),
    ),
    rulebook.WORD_CARDS.id: Played(
        text("There is only one T between Ada’s hand and the pool."), _table(), ("START", "STARE")
    ),
    rulebook.HAND_CARD.id: Played(
        text("The pool spells a word by itself."), _table(), ("ORE", "CORE")
    ),
    rulebook.WORD_LENGTH.id: Priced(text("Two letters, and then three."), ("AT", "CAT")),
    rulebook.DICTIONARY.id: Played(
        text("Ada tries a made-up word, and then a plural."), _table(), ("CLORT", "CATS")
    ),
    rulebook.Y_CARD.id: Priced(
        text("With the K patent, Y is best as a vowel in MYTH and as a consonant in YARD."),
        ("MYTH", "YARD"),
        "K",
    ),
    rulebook.Q_CARD.id: Priced(
        text("Two words of five letters, with no patent."), ("SUITE", "QUITE")
    ),
    rulebook.PAY_LENGTH.id: Priced(text("A word grows."), ("PLAN", "PLANET", "PLANTERS")),
    rulebook.DOUBLING.id: Priced(
        text("One word has the Q card, and fits both the B and the J patent."), ("AQUA",), "BJ"
    ),
    rulebook.ROYALTY.id: Played(
        text("Ada’s word has two cards of Bo’s letter, one of Cy’s and one of her own."),
        _table("S", "T", "E", hand="ACHLSTT"),
        ("STATE",),
        players=3,
    ),
    rulebook.BUY.id: Played(
        text("Ada starts with no money, so she can spend only what her word pays."),
        _table(),
        ("CHART", "buy T", "buy N", "buy C"),
    ),
    rulebook.POWER_B.id: Priced(text("Only one of these words fits."), ("ABOUT", "ABOVE"), "B"),
    rulebook.POWER_J.id: Priced(text("Exactly half is enough."), ("TRAIN", "RAIN"), "J"),
    rulebook.POWER_K.id: Priced(
        text("The same vowel twice counts as two."), ("STEEP", "STAMP"), "K"
    ),
    rulebook.POWER_Q.id: Played(
        text("Ada swaps a card, and then tries another."),
        _table("Q", hand="ACHLNVW", top="S"),
        ("swap V", "swap W"),
    ),
    rulebook.POWER_V.id: Played(
        text("Ada tries three words, and then two. Her K patent can double only one."),
        _table("KV"),
        ("CAT HEN SOL", "CLASH TORN"),
    ),
    rulebook.POWER_X.id: Played(
        text("Ada has one T, and wants to use it twice."), _table("X"), ("TOT", "START")
    ),
    rulebook.POWER_Z.id: Played(
        text("Ada has no S card. She adds an S, and then tries to buy its patent."),
        _table("Z", hand="ACHLNTU", money=[5]),
        ("CHARTS", "buy S"),
    ),
    rulebook.CHALLENGE_WHO.id: Played(
        text("Bo is asked first, and must answer. He lets the word stand, but Cy challenges it."),
        _table(money=[0, 2, 2]),
        ("LOACH", "TEA", "pass", "challenge"),
        players=3,
        rules=_CHALLENGES,
    ),
    rulebook.WORD_STANDS.id: Played(
        text("Bo has never heard of this fish."),
        _table(money=[0, 2]),
        ("LOACH", "challenge"),
        rules=_CHALLENGES,
    ),
    rulebook.WORD_FALLS.id: Played(
        text("Ada bluffs, and Bo is not fooled."),
        _table(top="I"),
        ("CLORT", "challenge", "discard L"),
        rules=_CHALLENGES,
    ),
    rulebook.GOAL.id: Played(
        text("Ada started this game of two, and is one patent short of the goal."),
        _table("ADEINO"),
        ("CHART", "buy C", "pass", "pass"),
    ),
    rulebook.FINAL_SCORE.id: Played(
        text("The last round has been played. Ada has more patents, and Bo more money."),
        _table("AEINOS", "HRT", money=[4, 27], stock=[3, 8]),
        earlier=("pass", "pass"),
    ),
    rulebook.TIE.id: Played(
        text("The game has ended with the scores level, but Ada’s patents are worth more."),
        _table("AEINOS", "HRT", money=[4, 27], stock=[3, 6]),
        earlier=("pass", "pass"),
    ),
    rulebook.STALEMATE.id: Played(
        text("Nobody has spelled a word, and this is the last turn of round 100."),
        _table(money=[3, 2]),
        ("pass",),
        earlier=("pass",) * 199,
    ),
}
