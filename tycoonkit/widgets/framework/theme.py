"""What a page needs in order to draw one game's widgets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from tycoonkit.core.output.paper import Paper
from tycoonkit.core.rule import Rule
from tycoonkit.widgets.framework.examples import RuleExample


@dataclass(frozen=True)
class GameTheme:
    """A game's side of the page: its script, art, fixed words, rules and their examples."""

    script: Path
    art: Callable[[], Mapping[str, object]]
    phrases: Mapping[str, object]
    rules: Mapping[str, Rule]
    example: Callable[[str], RuleExample] | None = None  # from a rule's id
    aid: Callable[[], Paper] | None = None  # one page to print
