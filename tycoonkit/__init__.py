"""An unofficial Jupyter kit for learning, playing and teaching Letter Tycoon and Castles."""

import sys as _sys
from typing import TYPE_CHECKING

from tycoonkit.core.lazy import lazy_exports as _lazy_exports
from tycoonkit.core.moved import MovedModules as _MovedModules

if TYPE_CHECKING:
    from tycoonkit import castles, letters, teach
    from tycoonkit.core.checking.check import check
    from tycoonkit.core.files import BadFile
    from tycoonkit.core.game import Bot
    from tycoonkit.core.rule import IllegalMove, Line, Rule
    from tycoonkit.core.saves import load
    from tycoonkit.core.simple import SimpleGame
    from tycoonkit.core.simulation.failure import BotFailed
    from tycoonkit.core.simulation.simulate import simulate
    from tycoonkit.core.text import translate
    from tycoonkit.core.tournament.run import tournament
else:
    __getattr__, __dir__ = _lazy_exports(__name__)

_sys.meta_path.insert(0, _MovedModules())

__all__ = [
    "BadFile",
    "Bot",
    "BotFailed",
    "IllegalMove",
    "Line",
    "Rule",
    "SimpleGame",
    "castles",
    "check",
    "letters",
    "load",
    "simulate",
    "teach",
    "tournament",
    "translate",
]
