"""Every rule in words. Refusals, score lines, the log and the docs cite these by id."""

from tycoonkit.core.rule import Rule
from tycoonkit.core.text import text

PLAYERS = Rule(
    "setup.players",
    text("Setting up"),
    text(
        "Each player starts with a foyer and 15,000 marks, and keeps two of three secret bonus "
        "cards. Scores start at 0, 1, 2 and 3, from the first Master Builder on. With 2, 3 or "
        "4 players, the hallways and each stack of small rooms have 5, 7 or 9 tiles, and the "
        "stairs and each stack of large rooms have 4, 5 or 6."
    ),
    text("The first seat is the first Master Builder. Unwanted bonus cards go under their deck."),
)
REFILL = Rule(
    "round.refill",
    text("New rooms"),
    text(
        "Each round, empty price slots are filled: first with tiles lying on the deck, then by "
        "turning a card and taking the top tile of that size. A card for an empty stack is spent."
    ),
    text("If the tiles run out, the dearest slots stay empty."),
)
PRICE = Rule(
    "round.price",
    text("The Master Builder’s prices"),
    text("The Master Builder arranges the rooms over the price slots. Coins move with their room."),
)
ORDER = Rule(
    "round.order",
    text("A round"),
    text(
        "Each player takes a turn, starting left of the Master Builder, who goes last. Then each "
        "unsold room gains 1,000 marks, and the role passes left."
    ),
)
ACTION = Rule(
    "turn.action",
    text("A turn"),
    text(
        "Do one of these: buy a room and build it; buy a hallway or stairs for 3,000 and build "
        "it; or take 5,000 from the bank."
    ),
)
PAY = Rule(
    "turn.pay",
    text("Paying"),
    text(
        "You pay the Master Builder, who pays the bank instead. Coins on a room go to its buyer, "
        "and may pay for it. A room that cannot be built cannot be bought."
    ),
)
DOOR = Rule("place.door", text("Door to door"), text("A new tile joins at least one door."))
OVERLAP = Rule(
    "place.overlap",
    text("No overlaps"),
    text("Tiles never overlap. They turn by quarter turns, and are never flipped."),
    text("A round or eight-sided tile takes up every cell of its box."),
)
ENTRANCE = Rule(
    "place.entrance",
    text("Keep an entrance"),
    text(
        "Your castle must keep an external entrance: an unjoined upstairs door, from which the "
        "outside can be reached over empty ground."
    ),
    text("For favors and bonus cards, a hallway’s doors are not counted."),
)
FENCE = Rule(
    "place.fence",
    text("Fences"),
    text("Nothing may touch an outdoor room’s fence."),
    text("Only straight walls touch. Meeting at a corner or a curve is not touching."),
)
FLOORS = Rule(
    "place.floors",
    text("Two floors"),
    text(
        "Downstairs rooms join only the dark end of stairs, a downstairs hallway or one another. "
        "An upstairs door never faces a downstairs door. A hallway is on the floor of the doors "
        "that it joins. Stairs never join stairs."
    ),
)
ROOM_POINTS = Rule("score.room", text("A room’s points"), text("A tile scores its printed points."))
DOOR_BONUS = Rule(
    "score.door",
    text("Door bonuses"),
    text(
        "A tile with a door bonus scores it for each joined neighbour of a kind that it names, "
        "once for each neighbour, whichever was built first."
    ),
)
NOISE = Rule(
    "score.noise",
    text("Noise"),
    text(
        "An activity room loses its penalty for each tile of a kind that it names that touches "
        "it, door or no door, whichever was built first."
    ),
)
DOWNSTAIRS_BONUS = Rule(
    "score.downstairs",
    text("Downstairs bonuses"),
    text(
        "A downstairs room scores its bonus for each tile of the kind that it names, anywhere in "
        "the castle, built before or after it, itself included."
    ),
)
COMPLETE = Rule(
    "complete.when",
    text("Completing a room"),
    text(
        "A tile is complete when every door is joined, and then gives its kind’s reward. One "
        "tile may complete several. You order the rewards, and a reward may cause more."
    ),
    text(
        "Points and money come at once, as their order changes nothing. A free tile may be "
        "declined."
    ),
)
REWARDS = {
    "activity": Rule(
        "reward.activity", text("Activity reward"), text("A complete activity room scores 5.")
    ),
    "corridor": Rule(
        "reward.corridor",
        text("Corridor reward"),
        text("A complete corridor lets you build a free hallway or stairs, once a turn."),
    ),
    "downstairs": Rule(
        "reward.downstairs",
        text("Downstairs reward"),
        text("Every second complete downstairs room gives any one of the other seven rewards."),
        text("The living reward scores that downstairs room’s printed points again."),
    ),
    "food": Rule(
        "reward.food",
        text("Food reward"),
        text("A complete food room gives another turn at once."),
        text("It is a new turn for the limits on free corridors and on selling swans."),
    ),
    "living": Rule(
        "reward.living",
        text("Living reward"),
        text("A complete living room scores again: its printed points and its own door bonuses."),
    ),
    "outdoor": Rule(
        "reward.outdoor", text("Outdoor reward"), text("A complete outdoor room pays 10,000 marks.")
    ),
    "sleeping": Rule(
        "reward.sleeping",
        text("Sleeping reward"),
        text(
            "A complete sleeping room lets you look through one room stack, put up to two of its "
            "tiles on the deck, and shuffle the stack."
        ),
        text("Only you know which tiles they are."),
    ),
    "utility": Rule(
        "reward.utility",
        text("Utility reward"),
        text("A complete utility room lets you draw two bonus cards and keep one."),
    ),
}
TRIGGER = Rule(
    "end.trigger",
    text("The last round"),
    text(
        "When the deck runs out, the refill is finished from the reshuffled cards, and that round "
        "is the last."
    ),
    text("It runs out as its last card is turned. Ten rounds with no room sold also end it."),
)
STACKS = Rule(
    "end.stacks",
    text("Empty stacks"),
    text("Score 2 for each of your tiles whose stack is empty: hallways, stairs and moats too."),
)
FAVORS = Rule(
    "end.favors",
    text("The King’s favors"),
    text(
        "Each favor pays 8, 4, 2 and 1 by rank. Tied players share those places’ points, rounded "
        "down. A player with none of the thing gets nothing. A game has as many favors as "
        "players, and never those for both completed and uncompleted rooms."
    ),
)
BONUS = Rule(
    "end.bonus",
    text("Bonus cards"),
    text("Each of your bonus cards scores what it says at the end. There is one of each card."),
)
MONEY = Rule("end.money", text("Money at the end"), text("Score 1 for each full 10,000 marks."))
TIE = Rule(
    "end.tie",
    text("Ties"),
    text("The larger castle by area wins a tie, and then the player with more money."),
    text("If they are still tied, they share the win."),
)
SOLO = Rule(
    "solo",
    text("Playing alone"),
    text(
        "Set up as for three players, without favors. Each round offers three rooms, at 2,000, "
        "4,000 and 6,000, paid to the bank. Unsold rooms leave the game."
    ),
    text("They are priced in the order drawn, the cheapest first."),
)
BARBICAN = Rule(
    "moat.barbican",
    text("The barbican"),
    text(
        "With moats, everyone starts with a barbican, not a foyer. It is complete only when all "
        "its doors and the drawbridge are joined."
    ),
    text("It counts 125 square feet, as a foyer does. Noise reaches its gatehouse, not its water."),
)
MOAT_BUY = Rule(
    "moat.buy",
    text("Buying a moat"),
    text(
        "As your action you may pay 5,000 and build a moat next to the barbican or a moat: three "
        "at most, while the supply lasts."
    ),
    text("The ring encloses 18 cells by 18."),
)
MOAT_DISCARD = Rule(
    "moat.discard",
    text("A moat burns a card"),
    text(
        "Buying a moat removes the deck’s top card, or the top tile lying on it. If that empties "
        "the deck, this round is the last."
    ),
)
MOAT_SCORE = Rule(
    "moat.score",
    text("A moat’s points"),
    text("A moat scores 3, and 1 for each of your rooms that is neither a corridor nor outdoor."),
    text("It scores once, when it is built."),
)
MOAT_INSIDE = Rule(
    "moat.inside",
    text("Inside the water"),
    text(
        "Only outdoor rooms may lie beyond a moat or the barbican. Nothing overlaps either, and "
        "no fence touches them. A moat cannot be built over a tile."
    ),
    text(
        "Beyond means past the line of the far bank. A moat cannot be built with an indoor tile "
        "beyond it, nor so that no external entrance is left."
    ),
)
DRAWBRIDGE = Rule(
    "moat.drawbridge",
    text("The drawbridge"),
    text(
        "Rooms outside connect only through the drawbridge. An outdoor room there counts as "
        "joined to a corridor."
    ),
)
MOAT_REWARD = Rule(
    "moat.reward",
    text("Closing the ring"),
    text(
        "Your third moat closes the ring. Look through one room stack, build one of its tiles for "
        "free or none, and shuffle the stack."
    ),
    text("That room brings its swans, as a bought one would."),
)
MOAT_COUNTS = Rule(
    "moat.counts",
    text("What a moat counts as"),
    text(
        "Each moat is 1,000 square feet for the tie-break, is a room without swans, and is never "
        "a completed room."
    ),
    text("Having no doors, it is not an uncompleted room either."),
)
PASSAGE_SUPPLY = Rule(
    "passage.supply",
    text("Three secret passages"),
    text("Each player has a small, a straight and a corner passage, with an opening at both ends."),
)
PASSAGE_WHEN = Rule(
    "passage.when",
    text("When to lay a passage"),
    text(
        "Lay any number, free, at any time in your turn: also when you take 5,000, and between "
        "two builds."
    ),
)
PASSAGE_ENDS = Rule(
    "passage.ends",
    text("Where a passage goes"),
    text(
        "Both ends meet unjoined doors of two built rooms, which then count as joined, for "
        "completion too. It never meets another passage, links rooms that are already joined, or "
        "lies over a tile or a moat."
    ),
    text("It never leads between floors, touches a fence or shuts the last entrance."),
)
PASSAGE_DOUBLE = Rule(
    "passage.double",
    text("Double through a passage"),
    text(
        "Door bonuses between the two rooms score double, also when a living room’s reward scores "
        "them again."
    ),
)
PASSAGE_QUIET = Rule(
    "passage.quiet",
    text("A passage is silent"),
    text("A passage carries no noise. Rooms that also touch keep their penalty."),
)
PASSAGE_COUNTS = Rule(
    "passage.counts",
    text("What a passage counts as"),
    text("Passages count for no favor and no area."),
    text("So a passage is no courtyard’s edge."),
)
SWAN_DRAW = Rule(
    "swan.draw",
    text("Swans"),
    text(
        "There are eight swans in each of five colours. A room that comes up for sale gets one "
        "face up for each symbol, and its buyer takes them."
    ),
)
SWAN_TRADE = Rule(
    "swan.trade",
    text("Selling swans"),
    text(
        "On your turn, 1 to 5 swans of any colours sell for 1,000, 3,000, 6,000, 10,000 or "
        "15,000: five a turn at most. They leave the game."
    ),
)
SWAN_SETS = Rule(
    "swan.sets",
    text("Sets of swans"),
    text("At the end, each set of 1 to 5 different colours scores 1, 3, 6, 10 or 15."),
)
FAVOR_SWANS = Rule(
    "favor.swans", text("Favor: swans"), text("This favor counts the swans that you still hold.")
)
FAVOR_NO_SWANS = Rule(
    "favor.no-swans",
    text("Favor: no swans"),
    text("This favor counts your tiles without a swan symbol, hallways and moats included."),
)
FAVOR_COURTYARDS = Rule(
    "favor.courtyards",
    text("Favor: courtyards"),
    text(
        "This favor counts empty areas, fully enclosed, that at least one door opens on. A closed "
        "ring encloses its inside. The water side of a moat or barbican is no courtyard’s edge."
    ),
)
FAVOR_MOATS = Rule(
    "favor.moats",
    text("Favor: moats"),
    text("This favor counts moat sections. The barbican is one, so nobody has none."),
)

RULES = {
    rule.id: rule
    for each in list(globals().values())
    for rule in (each.values() if each is REWARDS else [each])
    if isinstance(rule, Rule)
}
