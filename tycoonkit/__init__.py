"""An unofficial Jupyter kit for learning, playing and teaching Letter Tycoon and Castles."""

from tycoonkit import castles, letters, teach
from tycoonkit.core.files import BadFile
from tycoonkit.core.match import BotFailed
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.saves import load
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.simulate import simulate

__all__ = [
    "BadFile",
    "BotFailed",
    "IllegalMove",
    "SimpleGame",
    "castles",
    "letters",
    "load",
    "simulate",
    "teach",
]
