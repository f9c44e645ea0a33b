"""An unofficial Jupyter kit for learning, playing and teaching Letter Tycoon and Castles."""

import sys as _sys

from tycoonkit import castles, letters, teach
from tycoonkit.core.files import BadFile
from tycoonkit.core.moved import MovedModules as _MovedModules
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.saves import load
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.simulation.match import BotFailed
from tycoonkit.core.simulation.simulate import simulate

_sys.meta_path.insert(0, _MovedModules())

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
