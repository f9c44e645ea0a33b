"""The art and the fixed words of Letter Tycoon's widgets."""

from pathlib import Path

from tycoonkit.core.output.svg import decoration
from tycoonkit.core.text import text
from tycoonkit.letters import rulebook
from tycoonkit.letters.art import cards
from tycoonkit.letters.art.aid import player_aid
from tycoonkit.letters.components import ALPHABET
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.letters.worked import worked


def _art() -> dict[str, object]:
    face = f"0 0 {cards.CARD_WIDTH} {cards.CARD_HEIGHT}"
    title, width = cards.lettering("LETTER TYCOON")
    return {
        "cards": {letter: decoration(face, cards.card(letter)) for letter in ALPHABET},
        "capitals": {
            letter: decoration("-6 -4 52 58", cards.capital(letter)) for letter in ALPHABET
        },
        "back": decoration(face, cards.card_back()),
        "emblem": decoration("0 0 360 124", cards.fan("TYCOON")),
        "title": decoration(f"-4 -4 {width + 8} 56", title),
    }


THEME = GameTheme(
    script=Path(__file__).parent / "js" / "index.js",
    art=_art,
    rules=rulebook.RULES,
    example=worked,
    aid=player_aid,
    phrases={
        "title": text("Letter Tycoon"),
        "pitch": text(
            "Spell words for money. Buy patents on letters. Collect when your rivals use them."
        ),
        "credit": text("An unofficial edition of the game designed by Brad Brooks."),
        "summary": [
            text("Spell a word from your seven cards and the three in the pool. Longer pays more."),
            text("Then you may buy the patent on one of its letters."),
            text("Whenever a rival uses your letter, you earn $1. Seven patents also give powers."),
            text(
                "When someone’s patents reach the goal, finish the round. "
                "Money, stock and patents all count: the richest player wins."
            ),
        ],
        "controls": text(
            "Type, tap or drag to spell. Enter confirms, Backspace takes a letter back and Esc "
            "clears. Arrow keys move the card that has the focus."
        ),
        # Headings for the rules, each by the id of the first rule under it.
        "chapters": {
            rulebook.FIRST_PLAYER.id: text("Setting up"),
            rulebook.TURN_ORDER.id: text("Taking turns"),
            rulebook.WORD_CARDS.id: text("Words"),
            rulebook.PAY_LENGTH.id: text("Pay and patents"),
            rulebook.POWER_B.id: text("The seven powers"),
            rulebook.CHALLENGE_WHO.id: text("Challenges"),
            rulebook.GOAL.id: text("The end"),
            rulebook.DEAL_TARGETS.id: text("House rules for target words"),
        },
        "pool": text("Pool"),
        "word": text("Word"),
        "market": text("Patents"),
        "overrule": text("Overrule the dictionary"),
        "overruleHelp": text("If everyone agrees, this holds for the rest of the game."),
        "allow": text("Allow it"),
        "forbid": text("Forbid it"),
    },
)
