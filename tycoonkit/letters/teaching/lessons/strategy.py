"""Playing well."""

from tycoonkit.core.text import text
from tycoonkit.letters.teaching.goals import SPELLS, bought, shopped, words
from tycoonkit.letters.teaching.lessons.tables import table, winner
from tycoonkit.teach import Attempt, Chapter, Lesson, Need


def _lead(attempt: Attempt) -> int:
    return attempt.gain - attempt.gains[1]


STARVE = Lesson(
    id="starve",
    title=text("Do not feed your rival"),
    intro=text("Bo owns A, E and I. A longer word may earn Bo nearly as much as it earns you."),
    task=text("Gain at least $2 more than Bo does."),
    moral=text("What counts is your pay less your rival’s royalties. A coin marks their cards."),
    game=table(hands=["BCHIIOU"], pool="AEI", patents=["", "AEI"]),
    solution=["OUCH"],
    needs=[
        SPELLS,
        Need(
            lambda attempt: _lead(attempt) >= 2,
            "pay.royalty",
            text("After Bo’s royalties, that gains you less than $2."),
        ),
    ],
    worth=_lead,
    hints=[text("Use only cards with no coin."), text("You say it when something hurts.")],
    rules=["pay.royalty"],
)
COPIES = Lesson(
    id="which-copy",
    title=text("Spend the pool first"),
    intro=text("There is an S in your hand, and one in the pool. What you leave there is Bo’s."),
    task=text("Spell HOUSE, and keep your own S for next turn."),
    moral=text("Use the pool’s copy of a good letter, and your own copy of a bad one."),
    game=table(hands=["BHIIOSU"], pool="ESV"),
    solution=["HOU(S)(E)"],
    needs=[
        Need(lambda attempt: words(attempt) == ["HOUSE"], "word.cards", text("That is not HOUSE.")),
        Need(
            lambda attempt: "S" in attempt.game.view(0).hand,
            "word.cards",
            text("You spent your own S, and left the pool’s for Bo."),
        ),
    ],
    hints=[text("Tap the S in the pool, or press “Use the pool’s S”.")],
    rules=["word.cards"],
)
EARLY_POWER = Lesson(
    id="which-patent",
    title=text("Powers come first"),
    intro=text("It is early, and you can afford any letter of JOKER. Only one patent a turn!"),
    task=text("Buy a patent that will earn most over a whole game."),
    moral=text("E earns about $1 for each rival’s word. J or K can double your pay every turn."),
    game=table("JOKER", hands=["JOKERDW"], pool="GIU", money=[7]),
    solution=["buy J"],
    needs=[
        Need(
            lambda attempt: bought(attempt) in ("J", "K"),
            "patent.buy",
            text("Two of those patents cost only $2, and double your pay again and again."),
        )
    ],
    hints=[text("Price is no guide. Read what the $2 patents do.")],
    rules=["patent.buy", "power.j", "power.k"],
    parts=["market"],
)
HOLD_BACK = Lesson(
    id="hold-back",
    title=text("End it only when ahead"),
    intro=text("You play last in the round. Your patents are worth $39, but Bo is well ahead."),
    task=text("Spell a word and buy a patent, without ending the game."),
    moral=text("Whoever nears the goal chooses when the game ends. Behind? Keep it going."),
    game=table(
        hands=["CIIIMSU"],
        pool="CIT",
        patents=["AEHRLGF", "DNO"],
        money=[5, 28],
        stock=[1, 8],
        first=1,
    ),
    solution=["MUSIC", "buy M"],
    until=shopped,
    needs=[
        Need(
            lambda attempt: not attempt.game.state.last_round,
            "end.goal",
            text("That reaches $45, so the game ends with this turn, and Bo wins."),
        ),
        Need(bought, "patent.buy", text("You could still have bought a cheap patent.")),
    ],
    hints=[text("Stay under $45: spend $5 at most.")],
    rules=["end.goal"],
    parts=["market"],
)
TIE = Lesson(
    id="tie",
    title=text("A dead heat"),
    intro=text("The last turn is ending, and you and Bo have the same score."),
    task=text("Who wins?"),
    moral=text("The higher patent value wins a tie, so turn spare money into a patent at the end."),
    game=table(patents=["DEINOTM", "AHLRS"], money=[2, 16], stock=[3, 6], first=1),
    solution=["pass"],
    prediction=winner(),
    hints=[text("This is a game about patents.")],
    rules=["end.tie"],
    parts=["market"],
)

STRATEGY = Chapter(
    text("Strategy"),
    [STARVE, COPIES, EARLY_POWER, HOLD_BACK, TIE],
    text("Five habits of winners."),
    id="strategy",
)
