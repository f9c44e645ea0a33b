"""Letter Tycoon on one printed page."""

from tycoonkit.core.output.aid import aid, marked, part, titled
from tycoonkit.core.output.paper import Markup, Paper, table, tag
from tycoonkit.core.text import text
from tycoonkit.letters import rulebook as rules
from tycoonkit.letters.art import cards
from tycoonkit.letters.art.paper import emblem
from tycoonkit.letters.components import GOALS, HAND_SIZE, POOL_SIZE, PRICES, SHORTEST_WORD
from tycoonkit.letters.scoring import base_pay


def player_aid() -> Paper:
    lengths = range(SHORTEST_WORD, HAND_SIZE + POOL_SIZE + 1)
    money, stock = zip(*map(base_pay, lengths), strict=True)
    pay = [[text("Money"), *(f"${each}" for each in money)], [text("Stock"), *stock]]
    patents = [tag("span", _card(letter), f"${price}") for letter, price in PRICES.items()]
    goals = [[text("Patents"), *(f"${goal}" for goal in GOALS.values())]]
    parts = [
        part(text("Taking turns"), rules.DEAL, rules.TURN_ORDER, rules.DISCARD, rules.REFILL),
        part(
            text("Words"),
            *(rules.WORD_CARDS, rules.HAND_CARD, rules.WORD_LENGTH, rules.DICTIONARY, rules.Y_CARD),
        ),
        part(
            text("Pay and patents"),
            table([text("Length"), *lengths], pay, "pay"),
            *map(titled, (rules.DOUBLING, rules.ROYALTY, rules.BUY)),
            tag("p.row", patents),
        ),
        part(
            text("The seven powers"),
            *(marked(_card(letter), rule) for letter, rule in rules.POWERS.items()),
        ),
        part(text("Challenges"), rules.CHALLENGE_WHO, rules.WORD_STANDS, rules.WORD_FALLS),
        part(
            text("The end"),
            table([text("Players"), *GOALS], goals, "goals"),
            *(rules.GOAL, rules.FINAL_SCORE, rules.TIE),
        ),
    ]
    return aid(text("Player aid"), emblem(), parts, columns=2, size=9.5)


def _card(letter: str) -> Markup:
    box = f"0 0 {cards.CARD_WIDTH} {cards.CARD_HEIGHT}"
    return tag("svg", Markup(cards.card(letter)), viewBox=box, role="img", aria_label=letter)
