"""What a widget says when something is refused or goes wrong."""

import sys
import traceback
from typing import NotRequired, TypedDict

from tycoonkit.core.files import BadFile
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.sharing import shared_origin
from tycoonkit.core.text import Text, text
from tycoonkit.tables.table import TableError
from tycoonkit.widgets.framework.commands import Refused, Words


class Notice(TypedDict):
    text: Words
    rule: NotRequired[str | None]  # the id of a rule that the text opens
    cause: NotRequired[str]
    details: NotRequired[str]


def notice_of(error: Exception) -> Notice:
    if isinstance(error, IllegalMove):
        return Notice(text=error.sentence, rule=error.rule)
    if isinstance(error, Refused | BadFile | TableError):
        return Notice(text=error.args[0])
    return fault(text("Something went wrong, but you can carry on."), error)


def fault(sentence: Text, error: Exception) -> Notice:
    """A notice for an exception that nobody expected."""
    if shared_origin():  # a traceback is not for other people's devices
        traceback.print_exception(error, file=sys.__stderr__)
        return Notice(text=sentence)
    return Notice(
        text=sentence,
        cause="".join(traceback.format_exception_only(error)).strip(),
        details="".join(traceback.format_exception(error)),
    )
