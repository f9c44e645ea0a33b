"""Letter Tycoon, a word game for 2 to 5 players designed by Brad Brooks."""

from tycoonkit.core.frozen import FrozenDict as _FrozenDict
from tycoonkit.letters import components as _components
from tycoonkit.letters.bots import BOTS, with_vocabulary
from tycoonkit.letters.classroom.report import WordReport
from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Buy, Challenge, Discard, Overrule, Pass, Spell, Swap
from tycoonkit.letters.options import Rules
from tycoonkit.letters.position import Position
from tycoonkit.letters.scoring import Pay, score
from tycoonkit.letters.solver import Play, best_plays
from tycoonkit.letters.state import Holdings, Phase
from tycoonkit.letters.targets import undealable
from tycoonkit.letters.teaching.exercises import exercise
from tycoonkit.letters.teaching.payments import payments
from tycoonkit.letters.view import View
from tycoonkit.letters.word import Word

PRICES = _FrozenDict(_components.PRICES)  # the engine keeps a plain dict, which is quicker to read

__all__ = [
    "BOTS",
    "PRICES",
    "Buy",
    "Challenge",
    "Discard",
    "Game",
    "Holdings",
    "Overrule",
    "Pass",
    "Pay",
    "Phase",
    "Play",
    "Position",
    "Rules",
    "Spell",
    "Swap",
    "View",
    "Word",
    "WordReport",
    "best_plays",
    "exercise",
    "payments",
    "score",
    "undealable",
    "with_vocabulary",
]
