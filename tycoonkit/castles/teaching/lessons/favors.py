"""The four favors of Secrets, and what the new tiles mean for an old one."""

from tycoonkit.castles.options import SECRETS, Rules
from tycoonkit.castles.teaching.lessons.goals import awarded, measured, predict, yes_or_no
from tycoonkit.castles.teaching.lessons.tables import MOATS, RING, SWANS, THREE_ROOMS, table
from tycoonkit.core.text import text
from tycoonkit.teach import Chapter, Lesson

_COURTYARD = yes_or_no(measured("courtyards"))
_ONE_OF_EACH = [
    "build Poet’s Corner @8,12",
    "build Wig Closet @8,10 r2",
    "build Amber Snug @11,15",
    "build Cygnet’s Cradle @6,16",
    "build Hallway @5,12 r1",
    "build Corner passage @11,13 r2",
]

NO_DOOR = Lesson(
    id="courtyard-door",
    title=text("Walled in"),
    intro=text("This room encloses a patch of empty ground."),
    task=text("Does that make a courtyard?"),
    moral=text("No door opens on that ground, and a courtyard needs at least one."),
    game=table(
        rules=Rules(courtyards=True),
        castles=[["build Gilder’s Shop @3,-2"]],
        market=["Huntsman’s Lodging"],
        favors=["courtyards"],
    ),
    solution=["build Huntsman’s Lodging @0,-4 r1"],
    prediction=_COURTYARD,
    hints=[text("How would the King get in?")],
    rules=["favor.courtyards"],
    parts=["goals"],
)
INNER_WALL = Lesson(
    id="courtyard-wall",
    title=text("Behind the wall"),
    intro=text("This room encloses some ground against the barbican’s inner wall."),
    task=text("Does that make a courtyard?"),
    moral=text("The castle’s side of a moat or barbican is a wall like any other."),
    game=table(
        rules=MOATS,
        castles=[["build Map Gallery @4,13 r2"]],
        market=["Starry Bedchamber"],
        favors=["courtyards"],
    ),
    solution=["build Starry Bedchamber @0,14 r1"],
    prediction=_COURTYARD,
    hints=[text("Is it closed all round, and does a door open on it?")],
    rules=["favor.courtyards"],
    parts=["goals"],
)
WATER_SIDE = Lesson(
    id="courtyard-water",
    title=text("On the far bank"),
    intro=text("These gardens will enclose some ground against the water, and a door opens on it."),
    task=text("Does that make a courtyard?"),
    moral=text("The water side of a moat or barbican is never a courtyard’s edge."),
    game=table(
        rules=MOATS,
        castles=[["build Topiary Square @9,20 r1", "build Lily Pond @8,24 r2"]],
        market=["Sleigh Track"],
        favors=["courtyards"],
    ),
    solution=["build Sleigh Track @5,20 r3"],
    prediction=_COURTYARD,
    hints=[text("A courtyard has walls on every side.")],
    rules=["favor.courtyards"],
    parts=["goals"],
)
WHOLE_RING = Lesson(
    id="courtyard-ring",
    title=text("Inside the ring"),
    intro=text("This moat closes the ring. Several doors open on the empty ground inside."),
    task=text("How many courtyards will you have?"),
    moral=text("All that ground is one courtyard, so long as one unjoined door opens on it."),
    game=table(rules=MOATS, castles=[THREE_ROOMS + RING[:2]], favors=["courtyards"]),
    solution=["moat north"],
    prediction=predict([0, 1, 2], measured("courtyards")),
    hints=[text("Could you walk from any empty square inside to any other?")],
    rules=["favor.courtyards"],
    parts=["goals"],
)
MOST_SWANS = Lesson(
    id="favor-swans",
    title=text("Most swans"),
    intro=text(
        "One favor counts swans. You hold four red ones and a blue, and are about to sell two red."
    ),
    task=text("How many will it count for you?"),
    moral=text("It counts every swan that you keep, of any colour. They score as sets too."),
    game=table(
        rules=SWANS,
        swans=[["red"] * 4 + ["blue"], ["white", "black", "green", "blue"]],
        favors=["swans"],
    ),
    solution=["sell red red"],
    prediction=predict([2, 3, 5], measured("swans")),
    hints=[text("Sold swans go back in the box.")],
    rules=["favor.swans"],
    parts=["goals"],
)
NO_SWANS = Lesson(
    id="favor-no-swans",
    title=text("Rooms without swans"),
    intro=text(
        "You have the barbican, a hallway, a passage and four rooms, one of them with swan "
        "symbols. Now comes a moat."
    ),
    task=text("How many rooms without swans will this favor count?"),
    moral=text("Three rooms, the barbican, the hallway and the moat. A passage never counts."),
    game=table(rules=SECRETS, castles=[_ONE_OF_EACH], favors=["no-swans"]),
    solution=["moat east"],
    prediction=predict([3, 5, 6, 7], measured("no-swans")),
    hints=[text("Only two of your tiles are left out.")],
    rules=["favor.no-swans", "moat.counts", "passage.counts"],
    parts=["log"],
)
COMPLETED = Lesson(
    id="favor-completed",
    title=text("Completed rooms"),
    intro=text(
        "The Wig Closet and the Cygnet’s Cradle are complete. The passage and this moat have no "
        "unjoined door either."
    ),
    task=text("How many completed rooms will the favor for them count?"),
    moral=text("Only the two rooms. Moats and passages are never completed rooms."),
    game=table(rules=SECRETS, castles=[_ONE_OF_EACH], favors=["completed"]),
    solution=["moat east"],
    prediction=predict([2, 3, 4], measured("completed")),
    hints=[text("Has a moat or a passage ever given you a room’s reward?")],
    rules=["moat.counts", "passage.counts"],
    parts=["log"],
)
MOST_MOATS = Lesson(
    id="favor-moats",
    title=text("Most moat sections"),
    intro=text("The game is ending. Bo has built two moats, and you have built none."),
    task=text("What does the favor for moat sections pay you?"),
    moral=text("Your barbican is a section, so you always have a place: here, second."),
    game=table(rules=MOATS, castles=[[], RING[:2]], favors=["moats"], builder=0, deck_size=0),
    solution=["take"],
    prediction=predict([0, 4, 8], awarded("favor.moats")),
    hints=[text("Favors pay 8, 4, 2 and 1, but only if you have some. Do you have any water?")],
    rules=["favor.moats"],
    parts=["log"],
)

NEW_FAVORS = Chapter(
    text("The new favors"),
    [NO_DOOR, INNER_WALL, WATER_SIDE, WHOLE_RING, MOST_SWANS, NO_SWANS, COMPLETED, MOST_MOATS],
    text("What is a courtyard, and what else the King now counts."),
    id="favors",
)
