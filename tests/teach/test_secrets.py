"""The lessons cover Secrets, and their positions are what their words say."""

from copy import copy

import pytest

from tycoonkit import IllegalMove, castles, teach
from tycoonkit.castles import TileSet, rulebook
from tycoonkit.castles.castle import floor_plan
from tycoonkit.castles.geometry.outdoors import open_doors
from tycoonkit.castles.moves import parse
from tycoonkit.castles.shapes import facing

CHAPTERS = teach.chapters(castles, "secrets", "moats", "waterside", "passages", "swans", "favors")
LESSONS = {lesson.id: lesson for chapter in CHAPTERS for lesson in chapter.lessons}

# Each statement of the rules of play, and the lesson in which it is done or predicted.
STATEMENTS = {
    "A barbican replaces the foyer, moats or no moats": "favor-moats",
    "A moat is a fourth action, and lies next to the barbican or a moat": "moat",
    "A moat costs 5,000, paid as for any purchase": "moat-price",
    "Buying a moat discards the deck's top card": "moat-end",
    "If that empties the deck, the game ends with the round": "moat-end",
    "A tile lying on the deck goes in place of the card": "moat-tile",
    "A moat scores 3, and 1 for each room but corridors and outdoor rooms": "moat-count",
    "A moat counts the rooms that are there when it is built": "moat-timing",
    "Only outdoor rooms may lie outside": "drawbridge",
    "Outdoor rooms may lie inside too": "moat-fence",
    "No fence touches the water": "moat-fence",
    "A room and a moat never overlap, so a moat cannot cover a room": "moat-blocked",
    "A room on the drawbridge is joined to a corridor": "drawbridge-bonus",
    "The barbican is not complete without the drawbridge": "barbican-doors",
    "With the drawbridge and its other doors, it is": "barbican",
    "Rooms outside connect only through the drawbridge": "passage-water",
    "Outdoor rooms chain from the drawbridge": "beyond",
    "New rooms replace old ones in the stacks": "new-rooms",
    "Three moats close the ring, and nobody builds more": "ring",
    "The ring gives a free room from any stack, scored as usual": "ring",
    "There are too few moats for every ring": "moat-supply",
    "Moats that run out score as an empty stack": "moat-stack",
    "A moat is a room without swans": "favor-no-swans",
    "A moat is not a completed room": "favor-completed",
    "A moat is 1,000 sq ft in a tie": "moat-tie",
    "Each player has a small, a straight and a corner passage": "passage",
    "A passage joins two rooms, and doubles their door bonuses": "passage",
    "Both of its ends must meet doors": "passage-gap",
    "It never meets another passage": "passage-gap",
    "Any number may be laid, also on a turn that takes 5,000": "passage-free",
    "It lies over no room or moat": "passage-water",
    "It may be laid between two builds": "passage-between",
    "It never links rooms that are already joined": "passage-joined",
    "It carries no noise": "passage-quiet",
    "Rooms that also touch keep their penalty": "passage-touch",
    "It can complete a room": "passage-living",
    "A living room scores its doubled bonus again": "passage-living",
    "A passage is not a room without swans": "favor-no-swans",
    "A passage is not a completed room": "favor-completed",
    "A passage has no area in a tie": "passage-area",
    "A room for sale gets a swan, face up, for each symbol": "swan-arrive",
    "Its buyer takes them": "swan",
    "Swans of any colours sell for 1,000 to 15,000": "swan-price",
    "They are sold on one's own turn": "swan-sell",
    "At most five are sold in a turn": "swan-limit",
    "Sold swans leave the game": "swan-keep",
    "Each set of different colours scores 1 to 15": "swan-sets",
    "The swans favor counts kept swans of any colour, and no sold ones": "favor-swans",
    "The no-swans favor counts tiles without the symbol, hallways too": "favor-no-swans",
    "A courtyard is fully enclosed, and its favor suits the base game": "courtyard",
    "A door must open on it": "courtyard-door",
    "The inside of a closed ring is one": "courtyard-ring",
    "The water side is no courtyard's edge": "courtyard-water",
    "The other side is": "courtyard-wall",
    "The moats favor counts sections, and the barbican is one": "favor-moats",
}


def solved(name):
    game = copy(LESSONS[name].game)
    for move in LESSONS[name].solution:
        game.play(move)
    return game


def test_every_statement_has_its_lesson_and_every_lesson_its_statement():
    assert set(STATEMENTS.values()) == set(LESSONS)


def test_every_rule_of_secrets_is_taught():
    families = ("moat.", "passage.", "swan.", "favor.")
    taught = {rule for lesson in LESSONS.values() for rule in lesson.rules}
    assert {rule for rule in rulebook.RULES if rule.startswith(families)} <= taught


# "No" and 0 would also be the answers in a position that had lost its point.


@pytest.mark.parametrize(("name", "door"), [("courtyard-door", False), ("courtyard-water", True)])
def test_what_is_no_courtyard_is_still_enclosed(name, door):
    castle = solved(name).state.players[0].castle
    [ground] = map(
        floor_plan(castle).bitmap.cells,
        floor_plan(castle).bitmap.enclosed(floor_plan(castle).bitmap.built),
    )
    doorsteps = {facing(each)[:2] for _, each in open_doors(floor_plan(castle))}
    assert bool(doorsteps & set(ground)) == door


@pytest.mark.parametrize(
    ("name", "move", "words"),
    [
        ("passage-joined", "build Corner passage @3,-1 r1", "not yet joined"),
        ("passage-water", "build Straight passage @13,17 r1", "overlap the Barbican"),
        ("passage-gap", "build Straight passage @6,0", "Both ends"),
    ],
)
def test_a_passage_is_refused_for_the_reason_that_the_lesson_gives(name, move, words):
    with pytest.raises(IllegalMove, match=words):
        solved(name).state.players[0].castle.build(*placed(move))


def placed(notation):
    move = parse(notation)
    return TileSet.default()[move.room], move.x, move.y, move.turns


def test_the_rooms_that_touch_have_paid_for_their_noise():
    assert [it.points for it in solved("passage-touch").log if it.rule == "score.noise"] == [-1]


def test_the_last_card_ends_the_game():
    game = solved("moat-end")
    game.play("take")
    assert game.winners == (0,)
