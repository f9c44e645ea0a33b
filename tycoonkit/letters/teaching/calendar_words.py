"""The days and months, which the dictionary leaves out as names."""

from collections.abc import Collection

from tycoonkit.core.text import text
from tycoonkit.words.definitions import Sense

_DAYS = {
    "monday": ("星期一", "the first school day of the week"),
    "tuesday": ("星期二", "the second school day of the week"),
    "wednesday": ("星期三", "the third school day of the week"),
    "thursday": ("星期四", "the fourth school day of the week"),
    "friday": ("星期五", "the fifth school day of the week"),
    "saturday": ("星期六", "the first day of the weekend"),
    "sunday": ("星期日", "the second day of the weekend"),
}
_MONTHS = {
    "january": ("一月", "the first month of the year"),
    "february": ("二月", "the second month of the year"),
    "march": ("三月", "the third month of the year"),
    "april": ("四月", "the fourth month of the year"),
    "may": ("五月", "the fifth month of the year"),
    "june": ("六月", "the sixth month of the year"),
    "july": ("七月", "the seventh month of the year"),
    "august": ("八月", "the eighth month of the year"),
    "september": ("九月", "the ninth month of the year"),
    "october": ("十月", "the tenth month of the year"),
    "november": ("十一月", "the eleventh month of the year"),
    "december": ("十二月", "the twelfth month of the year"),
}


def calendar_sense(word: str, listed: Collection[str], pronunciation: str) -> Sense | None:
    """MAY is taken for a month only if another is `listed`."""
    if word in _DAYS:
        (chinese, definition), example = _DAYS[word], f"See you on {word.title()}."
    elif word in _MONTHS and (word != "may" or len(_MONTHS.keys() & listed) > 1):
        (chinese, definition), example = _MONTHS[word], f"My birthday is in {word.title()}."
    else:
        return None
    return Sense(word, text("noun"), definition, (chinese,), example, pronunciation)
