"""The fixed words of the frame that every game shares. The JavaScript holds none of its own."""

from tycoonkit.core.text import text

PHRASES: dict[str, object] = {
    "finalScoring": text("The final scoring"),
    "showAll": text("Show all"),
    "modules": text("Expansion"),
    "close": text("Close"),
    "details": text("Details"),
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
    "pace": text("Bots’ speed"),
    "pageFault": text("The page could not be drawn."),
}
