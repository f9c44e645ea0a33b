from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

import pytest

from tools.scene_types import declaration, typescript
from tycoonkit.core.text import Text


class Card(TypedDict):
    label: Text | str
    suit: Literal["red", "blue"]
    cells: Sequence[tuple[int, int]]
    under: NotRequired["Card | None"]


def test_a_scene_becomes_a_typescript_type():
    assert declaration(Card).splitlines() == [
        "type Card = {",
        "  label: string;",
        '  suit: "red" | "blue";',
        "  cells: Array<[number, number]>;",
        "  under?: Card | null;",
        "};",
    ]


def test_what_json_cannot_carry_is_refused():
    with pytest.raises(TypeError, match="not JSON data"):
        typescript(set[int])
