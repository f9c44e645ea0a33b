"""What lessons and puzzles ask of a try."""

from tycoonkit.core.text import Text, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.moves import Buy, Discard, Spell
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import pay_in
from tycoonkit.letters.word import Word
from tycoonkit.teach import Attempt, Need


def laid(attempt: Attempt) -> tuple[Word, ...]:
    return next((move.laid for move in attempt.moves if isinstance(move, Spell)), ())


def words(attempt: Attempt) -> list[str]:
    return [word.letters for word in laid(attempt)]


def sources(attempt: Attempt) -> str:
    return "".join(word.sources for word in laid(attempt))


def bought(attempt: Attempt) -> str:
    return "".join(move.letter for move in attempt.moves if isinstance(move, Buy))


def discarded(attempt: Attempt) -> str:
    return "".join(move.cards for move in attempt.moves if isinstance(move, Discard))


def gain(attempt: Attempt) -> int:
    return attempt.gain


def acted(attempt: Attempt) -> bool:
    """The learner has spelled or discarded, perhaps after a swap."""
    return any(isinstance(move, Spell | Discard) for move in attempt.moves)


def shopped(attempt: Attempt) -> bool:
    """The learner has acted, and has had any chance to buy."""
    return acted(attempt) and attempt.game.state.phase != Phase.BUY


def doubled_by(rule: str, otherwise: Text) -> Need:
    def met(attempt: Attempt) -> bool:
        view = attempt.lesson.game.view(attempt.seat)
        pay = pay_in(view, laid(attempt))
        return any(line.rule == rule for line in pay.lines)

    return Need(met, rule, otherwise)


SPELLS = Need(
    laid, rulebook.TURN_ORDER.id, text("Discarding ends your turn with no word and no pay.")
)
