from tycoonkit.core.text import Text


def clue(word: str) -> Text | None:
    return None
