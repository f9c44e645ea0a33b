"""Which target word a pupil was trying to spell."""

from collections.abc import Collection
from difflib import get_close_matches

# The share of letters that match in order: 0.67 for KAT and CAT, and 0.6 for ANGLE and APPLE.
LEAST_ALIKE = 0.66


def meant(written: str, targets: Collection[str]) -> str | None:
    """The nearest of these words, if any is near. The start of a word is no misspelling of it."""
    if any(target.startswith(written) for target in targets):
        return None
    return next(iter(get_close_matches(written, targets, 1, LEAST_ALIKE)), None)
