"""Word lists: which words count, what they mean, and which of them a rack can spell."""

from tycoonkit.words.definitions import Definitions, Meaning
from tycoonkit.words.lexicon import Lexicon
from tycoonkit.words.wordlist import WordList, parse_word_list, read_word_list

__all__ = ["Definitions", "Lexicon", "Meaning", "WordList", "parse_word_list", "read_word_list"]
