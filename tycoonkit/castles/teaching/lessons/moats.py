"""What a moat scores, what it costs, and how it ends the game."""

from tycoonkit.castles.shapes import SIZES
from tycoonkit.castles.teaching.lessons.goals import awarded, castle, cites, in_marks, predict
from tycoonkit.castles.teaching.lessons.tables import MOATS, RING, THREE_ROOMS, table
from tycoonkit.core.text import Text, text
from tycoonkit.teach import Attempt, Chapter, Lesson, Need


def _burnt(attempt: Attempt) -> Text:
    before, after = attempt.lesson.game.state.supply, attempt.game.state.supply
    if before.on_deck == after.on_deck:
        return text("The top card")
    return text("The tile") if before.deck == after.deck else text("One of each")


COUNT = Lesson(
    id="moat-count",
    title=text("Which rooms count?"),
    intro=text(
        "You have a living room, a sleeping room, a food room, a hallway, a garden and the "
        "barbican."
    ),
    task=text("What does this moat score?"),
    moral=text("3 for the moat, and 3 rooms. The barbican and the hallway are corridors."),
    game=table(
        rules=MOATS,
        castles=[
            [
                "build Lily Salon @8,11",
                "build Poet’s Garret @7,9",
                "build Marzipan Larder @5,9",
                "build Hallway @12,13",
                "build Edelweiss Bed @12,11",
            ]
        ],
    ),
    solution=["moat west"],
    prediction=predict([3, 6, 7, 9]),
    hints=[text("Start from 3. Corridors and outdoor rooms add nothing.")],
    rules=["moat.score"],
)
TIMING = Lesson(
    id="moat-timing",
    title=text("When a moat pays best"),
    intro=text("You have two turns in a row, and 9,000: just enough for the room and one moat."),
    task=text("Build both, in the order that scores more."),
    moral=text("A moat scores once, so it pays best late. Wait too long, and they may be gone."),
    game=table(
        rules=MOATS,
        castles=[THREE_ROOMS],
        market=["Siesta Alcove"],
        money=[9000],
        builder=0,
        empty=SIZES,
    ),
    solution=["build Siesta Alcove @4,16", "moat east"],
    needs=[
        Need(
            lambda attempt: [it.kind for it in castle(attempt).tiles[-2:]] == ["sleeping", "moat"],
            "moat.score",
            text("No moat has counted the new room. A moat counts only what is already built."),
        )
    ],
    hints=[text("Which of the two scores more if the other is already there?")],
    rules=["moat.score"],
)
PRICE = Lesson(
    id="moat-price",
    title=text("Who gets the money?"),
    intro=text("Bo is Master Builder, and has 15,000. You are about to buy a moat."),
    task=text("How much will Bo have then?"),
    moral=text("A moat always costs 5,000, and you pay for it as for any room."),
    game=table(rules=MOATS, castles=[THREE_ROOMS]),
    solution=["moat east"],
    prediction=in_marks([15000, 18000, 20000], lambda attempt: attempt.game.state.players[1].money),
    hints=[text("Who is paid when you buy a hallway?")],
    rules=["moat.buy"],
    parts=["log"],
)
SUPPLY = Lesson(
    id="moat-supply",
    title=text("Not enough for everyone"),
    intro=text("Two players share five moats. You have one, and Bo is about to build a third."),
    task=text("How many more can you build?"),
    moral=text("There are 5, 7 or 9 moats for 2, 3 or 4 players, so someone’s ring stays open."),
    game=table(rules=MOATS, castles=[RING[:1], RING[:2]], turn=1, builder=0),
    seat=0,
    solution=["moat north"],
    prediction=predict([0, 1, 2], lambda attempt: attempt.game.state.supply.moats),
    hints=[text("The barbicans are not among the five.")],
    rules=["moat.buy"],
    parts=["log"],
)
EMPTY = Lesson(
    id="moat-stack",
    title=text("The last moat"),
    intro=text(
        "The game is ending. Your second moat is the last in the supply, which then counts as an "
        "empty stack."
    ),
    task=text("What will you score for empty stacks?"),
    moral=text("2 for each of your moats. The barbican came from no stack."),
    game=table(rules=MOATS, castles=[RING[:1], RING], builder=0, deck_size=0),
    solution=["moat west"],
    prediction=predict([0, 2, 4, 6], awarded("end.stacks")),
    hints=[text("Each tile from an empty stack scores 2.")],
    rules=["end.stacks", "moat.buy"],
    parts=["log"],
)
LAST_CARD = Lesson(
    id="moat-end",
    title=text("Burn the last card"),
    intro=text(
        "Buying a moat discards the deck’s top card. You are ahead, and only one card is left."
    ),
    task=text("Make this round the last, before Bo catches up."),
    moral=text("Every moat shortens the game. The round is still played out, so Bo had a turn."),
    game=table(rules=MOATS, castles=[THREE_ROOMS], points=[40, 38], deck_size=1),
    solution=["moat east"],
    replies=["take"],
    needs=[cites("moat.discard", text("The card was not burnt, so there is another round."))],
    hints=[text("The game ends with the round in which the deck runs out.")],
    rules=["moat.discard"],
    parts=["goals", "log"],
)
TILE_ON_DECK = Lesson(
    id="moat-tile",
    title=text("A tile on the deck"),
    intro=text("Cy has completed a sleeping room, and put a tile on the deck for next round."),
    task=text("What does your moat burn?"),
    moral=text("The top tile goes back in the box, and the cards stay. Cy will never buy it."),
    game=table(
        "build Cuckoo Parlour @5,13",
        "claim sleeping 100",
        "stack Honey Store",
        rules=MOATS,
        players=3,
        castles=[THREE_ROOMS, [], ["build Poet’s Garret @7,13"]],
        market=["Cuckoo Parlour"],
        turn=2,
        builder=1,
    ),
    solution=["moat east"],
    prediction=predict([text("The top card"), text("The tile"), text("One of each")], _burnt),
    hints=[text("A moat takes one thing: whatever is on top.")],
    rules=["moat.discard"],
    parts=["goals", "log"],
)
TIE = Lesson(
    id="moat-tie",
    title=text("A moat breaks a tie"),
    intro=text(
        "This moat ends the game at 20 points each. You have no rooms, and Bo has one of 600 sq "
        "ft and more money."
    ),
    task=text("Who wins?"),
    moral=text("The larger castle wins a tie, and each moat is 1,000 sq ft."),
    game=table(
        rules=MOATS,
        castles=[[], ["build Hall of Flatterers @8,11"]],
        points=[17, 20],
        money=[5000, 9000],
        builder=0,
        deck_size=0,
    ),
    solution=["moat east"],
    prediction=predict(["Ada", "Bo"], lambda it: it.game.players[it.game.winners[0]]),
    hints=[text("Area comes before money. Does water have an area?")],
    rules=["moat.counts"],
    parts=["log"],
)

MOAT_PLAY = Chapter(
    text("More on moats"),
    [COUNT, TIMING, PRICE, SUPPLY, EMPTY, LAST_CARD, TILE_ON_DECK, TIE],
    text("What they score, what they cost, and how they hurry the end."),
    id="moats",
)
