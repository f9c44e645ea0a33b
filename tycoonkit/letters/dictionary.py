"""The table's dictionary: a word list, and the verdicts that it has given in this game."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import Text, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.state import State
from tycoonkit.words import Lexicon

NO_TARGETS = Lexicon(())


@dataclass
class Dictionary:
    """A save keeps the verdicts, so a game replays the same after its word list changes."""

    lexicon: Lexicon
    verdicts: dict[str, bool] = field(default_factory=dict)

    def accepts(self, word: str, state: State) -> bool:
        if state.overruled and word in (overruled := dict(state.overruled)):
            return overruled[word]
        return self.lists(word)

    def lists(self, word: str) -> bool:
        return self.verdicts.get(word, word in self.lexicon)

    def refusal(self, word: str, state: State) -> IllegalMove:
        if word in dict(state.overruled):
            sentence = text("The table has agreed that {word} does not count.", word=word)
        else:
            sentence = refusal_of(word, self.lexicon)
        return IllegalMove(rulebook.DICTIONARY, sentence, at=(word,))


def refusal_of(word: str, lexicon: Lexicon) -> Text:
    if lexicon.is_name_or_abbreviation(word):
        return text("{word} is a name or an abbreviation, and those do not count.", word=word)
    return text("{word} is not in the dictionary.", word=word)


def checked_lexicon(lexicon: Lexicon | None, otherwise: Callable[[], Lexicon]) -> Lexicon:
    if not isinstance(lexicon, Lexicon | None):
        raise TypeError(text("Give the word list as Lexicon(words)."))
    return otherwise() if lexicon is None else lexicon


def checked_targets(targets: Lexicon | None) -> Lexicon:
    return checked_lexicon(targets, lambda: NO_TARGETS)
