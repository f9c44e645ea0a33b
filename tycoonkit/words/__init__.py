"""Word lists: which words count, how familiar they are, and which of them a rack can spell."""

from tycoonkit.words.lexicon import Lexicon

__all__ = ["Lexicon"]
