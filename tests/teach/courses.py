"""Each game's course, and for every lesson a try that a learner might well get wrong."""

from dataclasses import dataclass
from types import ModuleType

from tests.teach.secrets_slips import SLIPS
from tycoonkit import castles, letters
from tycoonkit.castles.rulebook import RULES as CASTLES_RULES
from tycoonkit.letters import rulebook
from tycoonkit.teach.coach import coach_for


@dataclass
class Course:
    module: ModuleType
    rule_ids: set[str]
    slips: dict  # lesson id -> (moves, the rule that explains them, words of the explanation)

    @property
    def lessons(self):
        chapters = coach_for(self.module.Game.kind).chapters()
        return [lesson for chapter in chapters for lesson in chapter.lessons]


LETTERS = Course(
    letters,
    set(rulebook.RULES),
    {
        "spell": (["GO"], "word.length", "too short"),
        "pool": (["TEA"], "word.hand-card", "from your hand"),
        "pay": (["RING"], "pay.length", "pays little"),
        "buy": (["HAIR"], "patent.buy", "No patent yet"),
        "refill": (["pass"], "turn.refill", "still holding a V"),
        "discard": (["discard W"], "turn.discard", "nearly the same hand"),
        "goal": (["MUSIC", "buy M"], "end.goal", "short of $45"),
        "q-card": (["NUMBER"], "word.q", "no Q"),
        "y-card": (["HAPPY:v"], "power.k", "more than one vowel"),
        "power-b": (["BATHED"], "power.b", "vowel first"),
        "power-j": (["CHOSE"], "power.j", "Fewer than half"),
        "power-k": (["HELPING"], "power.k", "more than one vowel"),
        "power-q": (["MINUTE"], "power.q", "kept the V"),
        "power-v": (["FISH"], "power.v", "only one word"),
        "power-x": (["HOME"], "power.x", "X did nothing"),
        "power-z": (["FLOWER"], "power.z", "Z did nothing"),
        "challenge": (["pass"], "challenge.who", "Nobody challenged"),
        "word-falls": (["discard PV"], "challenge.word-falls", "exactly one"),
        "starve": (["BEACH"], "pay.royalty", "less than $2"),
        "which-copy": (["HOUSE"], "word.cards", "spent your own S"),
        "which-patent": (["buy E"], "patent.buy", "only $2"),
        "hold-back": (["MUSIC", "buy S"], "end.goal", "Bo wins"),
        "target-word": (["GONE"], "targets.bonus", "only a target word"),
        # For a prediction, the answer as worked out on paper.
        "royalties": "$3",
        "score": "Ada",
        "doubling": "$8",
        "word-stands": "$4",
        "tie": "Ada",
    },
)
CASTLES = Course(
    castles,
    set(CASTLES_RULES),
    {
        "place": (["build Amber Snug @4,0 r0"], "place.door", "must meet a door"),
        "take": (["build Honey Store @0,-2 r0"], "turn.pay", "only 2,000"),
        "door-bonus": (["build Dumpling Kitchen @0,-2 r0"], "score.door", "No door"),
        "noise": (["build Zither Room @-5,0 r1"], "score.noise", "wants quiet"),
        "complete": (["build Mustard Cupboard @0,-2 r0"], "complete.when", "free door"),
        "prices": (["price Lily Salon; Ice Pit; Boot Room; Honey Store"], "turn.pay", "afford"),
        "favor": (["build Amber Snug @3,0 r0"], "end.favors", "Bo wins"),
        "bonus": (["build Amber Snug @3,0 r0"], "end.bonus", "Neither"),
        "floors": (["build Hallway @3,1 r0"], "place.floors", "dark end"),
        "reward-activity": (["build Amber Snug @0,-2 r0"], "complete.when", "Skittle Run"),
        "reward-food": (["build Amber Snug @0,-2 r0"], "reward.food", "left for Bo"),
        "reward-outdoor": (["take"], "reward.outdoor", "less than 10,000"),
        "reward-utility": (["build Boot Room @0,-2 r0", "keep round"], "reward.utility", "no card"),
        "reward-sleeping": (
            ["build Amber Snug @-2,3 r0", "claim sleeping 300", "pass"],
            "reward.sleeping",
            "not on the deck",
        ),
        "reward-corridor": (["build Mustard Cupboard @4,3 r0"], "complete.when", "Foyer"),
        "reward-downstairs": (["build Stairs @-3,1 r2"], "complete.when", "Bat Roost"),
        "coins": (["take"], "score.room", "scored nothing"),
        "reserve": (
            ["price Ice Pit; Boot Room; Honey Store; Amber Snug"],
            "round.order",
            "before you",
        ),
        "tie": (["build Honey Store @0,-2 r0"], "end.tie", "Bo wins"),
        "their-castle": (
            ["price Fencing Lane; Huntsman’s Lodging; Edelweiss Bed; Dumpling Kitchen"],
            "score.door",
            "8 for Bo",
        ),
        "no-bargain": (
            ["price Zither Room; Sundial Lawn; Beehive Row; Hall of Flatterers"],
            "round.order",
            "goes first",
        ),
        "mind-the-price": (["build Dumpling Kitchen @1,-6 r0"], "turn.pay", "all your money"),
        "rest": (["build Sundial Lawn @-9,0 r0"], "turn.pay", "next to nothing"),
        "chase": (["build Strudel Bakery @-1,-5 r0"], "end.favors", "time to catch up"),
        "close-race": (["build Starry Bedchamber @10,-5 r0"], "end.favors", "Bo wins"),
        "missing-kind": (["build Cuckoo Parlour @2,-2 r1"], "end.bonus", "seven kinds"),
        "open-door": (["build Dumpling Kitchen @-2,-4 r3"], "complete.when", "faces a wall"),
        "pay": "21,000 marks",
        "ending": "1",
        "both-ways": "6",
        "walls": "4",
        "fence": "4",
        "entrance": "Honey Store",
        "cellar": "6",
        "reward-living": "9",
        "unsold": "3,000 marks",
        "bank": "17,000 marks",
        "solo": "3",
        "empty-stacks": "6",
        "shared-favor": "4",
        "savings": "2",
        **SLIPS,
    },
)
COURSES = [LETTERS, CASTLES]
