"""The ten-minute path: all that is needed to play."""

from tycoonkit.castles.teaching.lessons.goals import (
    BUYS_A_ROOM,
    cites,
    completes,
    gain,
    in_marks,
    predict,
    price_of,
    wins,
)
from tycoonkit.castles.teaching.lessons.tables import table
from tycoonkit.core.text import text
from tycoonkit.teach import Chapter, Lesson, Need

PLACE = Lesson(
    id="place",
    title=text("Build a room"),
    intro=text(
        "You are Ada, and your castle is just a foyer. The gold dots are its free doors. Each new "
        "room must join the castle door to door."
    ),
    task=text("Pick the Amber Snug, choose a place for it, and build it."),
    moral=text("A room scores the number printed on it. The player with the most points wins."),
    game=table(market=["Amber Snug"]),
    solution=["build Amber Snug @3,0 r0"],
    needs=[BUYS_A_ROOM],
    hints=[text("Tap the room for sale. Then tap one of the green dots beside the foyer.")],
    rules=["place.door", "place.overlap", "score.room", "setup.players"],
)
PAY = Lesson(
    id="pay",
    title=text("Pay the Master Builder"),
    intro=text(
        "Each round one player is the Master Builder, and the others pay that player for what "
        "they buy. This round it is Bo. You are about to buy the Cuckoo Parlour."
    ),
    task=text("How much money will Bo have then?"),
    moral=text("Your money goes to a rival. The role moves on each round, so it comes back too."),
    game=table(market=["Honey Store", "Cuckoo Parlour"]),
    solution=["build Cuckoo Parlour @0,-2 r0"],
    prediction=in_marks([9_000, 15_000, 19_000, 21_000], lambda it: it.game.state.players[1].money),
    rules=["turn.pay"],
    parts=["log"],
)
TAKE = Lesson(
    id="take",
    title=text("Take money"),
    intro=text(
        "A turn is one action: buy a room, buy a hallway or stairs, or take 5,000 from the bank."
    ),
    task=text("You have only 2,000 marks. Get ready to buy a room next turn."),
    moral=text("That took your whole turn. Cheap rooms keep you building."),
    game=table(market=["Honey Store", "Cuckoo Parlour"], money=[2_000]),
    solution=["take"],
    hints=[text("The button is under your castle.")],
    rules=["turn.action"],
    parts=["log"],
)
DOOR_BONUS = Lesson(
    id="door-bonus",
    title=text("Good neighbours"),
    intro=text(
        "Each kind of room has a colour and a symbol. The Dumpling Kitchen shows a door bonus: 3 "
        "more points for each living room that it joins."
    ),
    task=text("Build the Dumpling Kitchen where it earns its bonus."),
    moral=text("The same room scored 4, not 1. Most of your points come from good neighbours."),
    game=table(
        castles=[["build Cuckoo Parlour @-2,1 r0", "build Sundial Lawn @3,1 r0"]],
        market=["Dumpling Kitchen"],
    ),
    solution=["build Dumpling Kitchen @-2,3 r0"],
    needs=[BUYS_A_ROOM, cites("score.door", text("No door of it meets a living room’s door."))],
    hints=[text("The Cuckoo Parlour is a living room.")],
    rules=["score.door"],
)
NOISE = Lesson(
    id="noise",
    title=text("Noisy neighbours"),
    intro=text(
        "Activity rooms score well, but they are loud. The Zither Room loses 1 for each living or "
        "sleeping room that it touches, even with no door between them."
    ),
    task=text("Build the Zither Room where it disturbs nobody."),
    moral=text("A bonus needs a door, but noise needs only a wall."),
    game=table(
        castles=[["build Amber Snug @-2,0 r0", "build Poet’s Garret @-1,-2 r0"]],
        market=["Zither Room"],
    ),
    solution=["build Zither Room @3,0 r0"],
    needs=[
        BUYS_A_ROOM,
        Need(
            lambda attempt: all(line.rule != "score.noise" for line in attempt.lines),
            "score.noise",
            text("It touches a room that wants quiet, and that cost you."),
        ),
    ],
    hints=[text("The foyer does not mind the music.")],
    rules=["score.noise"],
)
COMPLETE = Lesson(
    id="complete",
    title=text("Complete a room"),
    intro=text(
        "When all its doors are joined, a room is complete and gives a reward. Each kind has its "
        "own. An activity room, such as the Zither Room, gives 5 points."
    ),
    task=text("Complete the Zither Room."),
    moral=text("Other kinds give money, a bonus card, even another turn. Few doors finish fast."),
    game=table(
        castles=[["build Zither Room @3,0 r0", "build Honey Store @3,-2 r0"]],
        market=["Mustard Cupboard"],
    ),
    solution=["build Mustard Cupboard @4,3 r0"],
    needs=[completes("Zither Room")],
    hints=[text("Two of its three doors are joined. Build at the third.")],
    rules=["complete.when"],
)
PRICES = Lesson(
    id="prices",
    title=text("Set the prices"),
    intro=text(
        "Now you are the Master Builder: you decide which room costs what. Bo badly wants the "
        "Lily Salon, and has 9,000 marks."
    ),
    task=text("Price the Lily Salon so that Bo pays you as much as he can."),
    moral=text("Too cheap is a gift, and too dear earns nothing. Look in your rivals’ purses."),
    game=table(
        market=["Lily Salon", "Boot Room", "Honey Store", "Page’s Bunk", "Ice Pit"],
        money=[6_000, 9_000],
        builder=0,
        pricing=True,
    ),
    solution=["price Ice Pit; Page’s Bunk; Lily Salon; Boot Room; Honey Store"],
    needs=[
        Need(
            lambda attempt: price_of(attempt, "Lily Salon") <= 9_000,
            "turn.pay",
            text("Bo cannot afford that, so it earns you nothing."),
        ),
        Need(
            lambda attempt: price_of(attempt, "Lily Salon") >= 8_000,
            "round.price",
            text("Bo is delighted: he would have paid more."),
        ),
    ],
    hints=[text("Which is the highest price that is no more than 9,000?")],
    rules=["round.price"],
    parts=["log"],
)
ENDING = Lesson(
    id="ending",
    title=text("The last round"),
    intro=text(
        "Before each round, a card is turned for each room that was sold, to bring a new one. "
        "When the deck runs out, that round is the last. One room has been sold, and one card is "
        "left. You end this round by taking money."
    ),
    task=text("How many more turns will you have after that?"),
    moral=text("The last round is played in full. Then the final scoring adds to the points."),
    game=table(
        market=["", "Boot Room", "Honey Store", "Page’s Bunk", "Ice Pit"], builder=0, deck_size=1
    ),
    solution=["take", "price Ice Pit; Page’s Bunk; Honey Store; Boot Room", "take", "take"],
    prediction=predict([0, 1, 2], lambda attempt: len(attempt.moves) - 1),
    rules=["end.trigger", "round.refill"],
    parts=["log"],
)
FAVOR = Lesson(
    id="favor",
    title=text("The King’s favors"),
    intro=text(
        "At the end, each favor pays 8 to the leader and 4 to the second. A tie shares them, and "
        "having none pays nothing. This King wants food rooms, and Bo has one."
    ),
    task=text("This is the game’s last turn. Win it."),
    moral=text("The smaller score now was the larger in the end. Favors are open to all to see."),
    game=table(
        castles=[[], ["build Marzipan Larder @3,1 r0"]],
        market=["Honey Store", "Amber Snug"],
        money=[9_000, 5_000],
        points=[20, 21],
        favors=["food-tiles"],
        builder=0,
        deck_size=0,
    ),
    solution=["build Honey Store @0,-2 r0"],
    needs=[
        wins(
            "end.favors",
            text("Bo wins: with the only food room, he takes the favor’s 8 points."),
        )
    ],
    hints=[text("With one food room each, you would both get 6.")],
    rules=["end.favors"],
    parts=["goals", "log"],
)
BONUS = Lesson(
    id="bonus",
    title=text("Bonus cards"),
    intro=text(
        "You also hold secret bonus cards, which score at the end. Yours pay 3 for each sleeping "
        "room, and 2 for each room of 200 sq ft."
    ),
    task=text("It is the last turn again. Build the room that is worth most to you."),
    moral=text("One room can serve several cards. Now you know enough to play."),
    game=table(
        market=["Amber Snug", "Envoy’s Chamber", "Page’s Bunk"],
        money=[9_000, 5_000],
        bonus=[["sleeping", "size-200"]],
        builder=0,
        deck_size=0,
    ),
    solution=["build Page’s Bunk @3,0 r0"],
    needs=[cites("end.bonus", text("Neither of your cards pays for that."))],
    worth=gain,
    hints=[text("One of these rooms suits both cards.")],
    rules=["end.bonus"],
    parts=["goals", "log"],
)

BASICS = Chapter(
    text("Your first castle"),
    [PLACE, PAY, TAKE, DOOR_BONUS, NOISE, COMPLETE, PRICES, ENDING, FAVOR, BONUS],
    text("All that you need to play, in under ten minutes."),
    entrance=text("New to Castles"),
    id="basics",
)
