"""Controls that the classroom's widgets share."""

from collections.abc import Mapping
from typing import TypedDict

from tycoonkit.widgets.framework.commands import Words


class LabelledMenu(TypedDict):
    label: Words
    choices: Mapping[str, Words]  # each value's words
    value: str
