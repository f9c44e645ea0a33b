"""Castles and Secrets on one printed page."""

from tycoonkit.castles import rulebook as rules
from tycoonkit.castles.art import tiles
from tycoonkit.castles.components import MOST_SWANS_SOLD, SWAN_COLOURS, SWAN_POINTS
from tycoonkit.castles.engine import sale_price
from tycoonkit.core.output.aid import aid, marked, part, titled
from tycoonkit.core.output.paper import Markup, Paper, table, tag
from tycoonkit.core.text import text


def player_aid() -> Paper:
    flocks = [
        [count, f"{sale_price(count):,}", SWAN_POINTS[count]]
        for count in range(1, MOST_SWANS_SOLD + 1)
    ]
    parts = [
        part(text("Rounds and turns"), rules.PRICE, rules.ORDER, rules.ACTION, rules.PAY),
        part(
            text("Placing a tile"),
            *(rules.DOOR, rules.OVERLAP, rules.ENTRANCE, rules.FENCE, rules.FLOORS),
        ),
        part(
            text("Scoring a tile"),
            rules.ROOM_POINTS,
            *map(titled, (rules.DOOR_BONUS, rules.NOISE, rules.DOWNSTAIRS_BONUS)),
        ),
        part(
            text("Rewards"),
            rules.COMPLETE,
            *(marked(tiles.icon(kind), rule) for kind, rule in rules.REWARDS.items()),
        ),
        part(
            text("The end"),
            rules.TRIGGER,
            marked(tiles.crown(), rules.FAVORS),
            marked(tiles.coin(), rules.MONEY),
            *(rules.STACKS, rules.BONUS, rules.TIE),
        ),
        part(
            text("Secrets: moats"),
            marked(tiles.icon("moat"), rules.MOAT_SCORE),
            *(rules.MOAT_BUY, rules.MOAT_DISCARD, rules.MOAT_INSIDE, rules.MOAT_REWARD),
            *(rules.BARBICAN, rules.DRAWBRIDGE),
        ),
        part(
            text("Secrets: passages"),
            marked(tiles.icon("passage"), rules.PASSAGE_DOUBLE),
            *(rules.PASSAGE_QUIET, rules.PASSAGE_WHEN, rules.PASSAGE_ENDS),
        ),
        part(
            text("Secrets: swans"),
            tag("p.row", [Markup(tiles.swan(colour)) for colour in SWAN_COLOURS]),
            table([text("Swans"), text("Sold for"), text("As a set")], flocks, "swans"),
            *(rules.SWAN_TRADE, rules.SWAN_SETS),
        ),
        part(text("Secrets: favors"), titled(rules.FAVOR_COURTYARDS)),
    ]
    return aid(text("Player aid"), Markup(tiles.title()), parts, columns=3, size=8)
