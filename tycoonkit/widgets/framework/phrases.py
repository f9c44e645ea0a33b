"""The fixed words of the frame that every game shares. The JavaScript holds none of its own."""

import json

from tycoonkit.core.text import speaking, text
from tycoonkit.widgets.framework.examples import REFERENCE_PHRASES
from tycoonkit.widgets.framework.script import SharedTexts, share
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.framework.wording import worded

PHRASES: dict[str, object] = {
    "finalScoring": text("The final scoring"),
    "showAll": text("Show all"),
    "modules": text("Expansion"),
    "close": text("Close"),
    "howToPlay": text("Rules"),
    "log": text("The game so far"),
    "menu": text("Menu"),
    "ourRuling": text("Our ruling:"),
    "players": text("Players"),
    "open": text("Open a saved game"),
    "seeRule": text("See the rule"),
    "allRules": text("All the rules"),
    "searchRules": text("Search the rules"),
    "noRuleFound": text("No rule mentions that."),
    "setUp": text("Who is playing?"),
    "addPlayer": text("Add a player"),
    "remove": text("Remove"),
    "name": text("Name"),
    "playedBy": text("Played by"),
    "houseRules": text("House rules"),
    "seed": text("Seed"),
    "seedHelp": text("The same number deals the same cards. Leave it empty for a new deal."),
    "start": text("Deal the cards"),
    "addGuest": text("Seat a guest"),
    "invite": text("Show the link and QR code"),
    "guestName": text("Guest"),
    "unfinished": text("Unfinished games"),
    "opening": text("Opening your game…"),
    "fullScreen": text("Full screen"),
    "delete": text("Delete"),
    "you": text("You"),
    "keep": text("Keep it"),
    "pace": text("Bots’ speed"),
    "pageFault": text("The page could not be drawn."),
    "tryAgain": text("Try again"),
}


def shared_phrases(theme: GameTheme, language: str) -> SharedTexts:
    """The fixed words, as JSON objects for the page to merge."""
    rules = {
        rule.id: {"title": rule.title, "text": rule.statement, "ruling": rule.ruling}
        for rule in theme.rules.values()
    }
    groups = [PHRASES, dict(theme.phrases), {"rules": rules}, {"language": language}]
    if theme.example:
        groups.append(REFERENCE_PHRASES)
    with speaking(language):
        return share(json.dumps(worded(group), ensure_ascii=False) for group in groups)
