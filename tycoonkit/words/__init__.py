"""Word lists: which words count, what they mean, and which of them a rack can spell."""

from tycoonkit.words.definitions import Definitions, Meaning
from tycoonkit.words.lexicon import Lexicon

__all__ = ["Definitions", "Lexicon", "Meaning"]
