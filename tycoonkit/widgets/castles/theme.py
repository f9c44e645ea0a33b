"""The art and the fixed words of Castles' widgets."""

from dataclasses import replace
from pathlib import Path

from tycoonkit.castles import rulebook
from tycoonkit.castles.art import tiles
from tycoonkit.castles.art.aid import player_aid
from tycoonkit.castles.components import SWAN_COLOURS
from tycoonkit.core.text import text
from tycoonkit.widgets.castles.worked import worked
from tycoonkit.widgets.framework.theme import GameTheme


def _art() -> dict[str, object]:
    swans = {colour: tiles.swan(colour) for colour in SWAN_COLOURS}
    return {"cell": tiles.CELL, "swans": swans, "coin": tiles.coin()}


def _board_art() -> dict[str, object]:
    return {**_art(), "title": tiles.title(), "emblem": tiles.emblem()}


THEME = GameTheme(
    script=Path(__file__).parent / "js" / "index.js",
    art=_board_art,
    rules=rulebook.RULES,
    example=worked,
    aid=player_aid,
    phrases={
        "title": text("Castles of Mad King Ludwig"),
        "pitch": text(
            "Build the King a castle, one odd room at a time, and set your rivals’ prices."
        ),
        "credit": text(
            "An unofficial edition of the game designed by Ted Alspach, with tiles of our own."
        ),
        "modules": text("The Secrets expansion"),
        "start": text("Start building"),
        "summary": [
            text("Each round, one player is Master Builder: they price the rooms, and get paid."),
            text("On your turn, buy a room and build it door to door, or take 5,000 marks."),
            text("Rooms score for their neighbours. Join all of a room’s doors for a reward."),
            text("When the deck runs out, add the King’s favors and your secret bonus cards."),
        ],
        "controls": text(
            "Pick a room, then tap where it goes. Arrow keys step through the legal places, R "
            "turns the room, Enter builds it and Esc puts it back."
        ),
        "chapters": {
            rulebook.PLAYERS.id: text("Rounds and turns"),
            rulebook.DOOR.id: text("Placing a tile"),
            rulebook.ROOM_POINTS.id: text("Scoring a tile"),
            rulebook.COMPLETE.id: text("Rewards"),
            rulebook.TRIGGER.id: text("The end"),
            rulebook.BARBICAN.id: text("Secrets: moats"),
            rulebook.PASSAGE_SUPPLY.id: text("Secrets: passages"),
            rulebook.SWAN_DRAW.id: text("Secrets: swans"),
            rulebook.FAVOR_SWANS.id: text("Secrets: favors"),
        },
        "zoomIn": text("Zoom in"),
        "zoomOut": text("Zoom out"),
        "fit": text("Fit"),
        "turn": text("Turn"),
        "nextPlace": text("Next place"),
        "pickPlace": text("Pick a place"),
        "coins": text("Coins on it"),
        "search": text("Search the rooms"),
        "noRoom": text("No room matches."),
        "favors": text("The King’s favors"),
        "bonusCards": text("Your bonus cards"),
    },
)

COMPONENTS = replace(THEME, script=THEME.script.with_name("components.js"), art=_art)
