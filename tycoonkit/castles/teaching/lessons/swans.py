"""Where swans come from, and whether to sell them or keep them."""

from tycoonkit.castles.teaching.lessons.goals import ada, awarded, in_marks, predict, wins
from tycoonkit.castles.teaching.lessons.tables import FULL_SET, SWANS, table
from tycoonkit.castles.view import swan_sales
from tycoonkit.core.text import text
from tycoonkit.teach import Attempt, Chapter, Lesson

_SEVEN = [*FULL_SET, "white", "white"]


def _on_the_new_rooms(attempt: Attempt) -> int:
    state, coming = attempt.game.state, attempt.lesson.game.state.supply.on_deck
    rooms = [room for room, _ in coming]
    return sum(len(offer.swans) for offer in state.market if offer and offer.room in rooms)


def _largest_sale(attempt: Attempt) -> int:
    return max((len(sale.swans) for sale in swan_sales(attempt.game.view(0))), default=0)


ARRIVE = Lesson(
    id="swan-arrive",
    title=text("Swans arrive"),
    intro=text(
        "You have put two rooms on the deck: the Nesting Corner, with one swan symbol, and the "
        "Cygnet’s Cradle, with two. The round is about to end."
    ),
    task=text("How many swans will lie on those two rooms when they come up for sale?"),
    moral=text("One for each symbol, drawn blind and laid face up. Everyone sees who takes them."),
    game=table(
        "build Cuckoo Parlour @-3,-2",
        "claim sleeping 100",
        "stack Nesting Corner; Cygnet’s Cradle",
        rules=SWANS,
        castles=[["build Poet’s Garret @-1,-2"]],
        market=["Cuckoo Parlour"],
    ),
    seat=0,
    solution=["take"],
    prediction=predict([0, 2, 3], _on_the_new_rooms),
    hints=[text("Swans come with the symbols, not with the rooms.")],
    rules=["swan.draw"],
    parts=["goals"],
)
SETS = Lesson(
    id="swan-sets",
    title=text("Count the sets"),
    intro=text("The game is ending. You hold two white swans, two red, a blue and a green."),
    task=text("What do they score?"),
    moral=text("Make the largest set first: four colours score 10, and the other two score 3."),
    game=table(
        rules=SWANS,
        swans=[["white", "white", "red", "red", "blue", "green"]],
        builder=0,
        deck_size=0,
    ),
    solution=["take", "pass"],
    prediction=predict([6, 10, 12, 13], awarded("swan.sets")),
    hints=[text("Sets score 1, 3, 6, 10 or 15, and you may have several.")],
    rules=["swan.sets"],
    parts=["log"],
)
TOGETHER = Lesson(
    id="swan-price",
    title=text("Sell them together"),
    intro=text("One swan sells for 1,000. You are about to sell four at once, all white."),
    task=text("What do they fetch?"),
    moral=text("Each swan in a sale adds more than the last, whatever its colour."),
    game=table(rules=SWANS, swans=[["white"] * 4], money=[0]),
    solution=["sell white white white white"],
    prediction=in_marks([4000, 6000, 10000, 15000], lambda attempt: ada(attempt).money),
    hints=[text("Two sell for 3,000, and three for 6,000.")],
    rules=["swan.trade"],
    parts=["log"],
)
FIVE = Lesson(
    id="swan-limit",
    title=text("A big flock"),
    intro=text("You hold seven swans, and are about to sell three."),
    task=text("How many more may you sell this turn?"),
    moral=text("Five a turn at most. The rest must wait for your next turn."),
    game=table(rules=SWANS, swans=[_SEVEN]),
    solution=["sell white white white"],
    prediction=predict([0, 2, 4], _largest_sale),
    hints=[text("The list of prices stops at 15,000.")],
    rules=["swan.trade"],
    parts=["log"],
)
KEEP = Lesson(
    id="swan-keep",
    title=text("Sell or keep?"),
    intro=text(
        "It is the last turn, and Bo will finish on 31. Selling your five swans would pay for "
        "the Opera for One, which is worth 7."
    ),
    task=text("Finish your turn, and win."),
    moral=text("Kept, the set scores 15. Sell early, when money still has time to become points."),
    game=table(
        rules=SWANS,
        swans=[FULL_SET],
        market=["", "", "", "", "Opera for One"],
        money=[0, 15000],
        points=[20, 30],
        builder=0,
        deck_size=0,
    ),
    solution=["take", "pass"],
    until=lambda attempt: attempt.game.over,
    needs=[
        wins(
            "swan.sets",
            text("Bo wins. Sold swans score nothing, and five colours would have scored 15."),
        )
    ],
    hints=[text("What are five colours worth if you keep them?")],
    rules=["swan.sets", "swan.trade"],
    parts=["log"],
)

STACKS = Lesson(
    id="new-rooms",
    title=text("Mixing in the new rooms"),
    intro=text(
        "For two players, a stack of small rooms has five tiles in the base game. With Secrets, "
        "two new rooms are shuffled into each."
    ),
    task=text("How many tiles does such a stack have now?"),
    moral=text("New rooms take the place of old ones, so the stacks run out just as soon."),
    game=table(rules=SWANS),
    solution=[],
    prediction=predict([3, 5, 7], lambda attempt: attempt.game.view(0).stacks[200]),
    hints=[text("Empty stacks score at the end, and Secrets does not make them rarer.")],
    rules=["swan.draw"],
    parts=[],
)

SWAN_PLAY = Chapter(
    text("More on swans"),
    [STACKS, ARRIVE, SETS, TOGETHER, FIVE, KEEP],
    text("Money now, or points at the end."),
    id="swans",
)
