"""Each game's course, and for every lesson a try that a learner might well get wrong."""

from dataclasses import dataclass
from types import ModuleType

from tycoonkit import letters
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
        # For a prediction, the answer as worked out on paper.
        "royalties": "$3",
        "score": "Ada",
        "doubling": "$8",
        "word-stands": "$4",
        "tie": "Ada",
    },
)
COURSES = [LETTERS]
