"""A program written against a release keeps working. The snapshots are never edited."""

import json
from pathlib import Path

import pytest

from tests.release.surface import surface

SNAPSHOTS = sorted(Path(__file__).parent.glob("surface-*.json"))
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def broken_calls(released, today):
    """How a call that fitted the `released` parameters could now fail, or mean something else."""
    old, new = ([(*entry.split(" ", 2), None)[:3] for entry in it] for it in (released, today))
    named = {name: (at, kind, default) for at, (name, kind, default) in enumerate(new)}
    for at, (name, kind, default) in enumerate(old):
        if kind.startswith("VAR_"):
            if kind not in [it[1] for it in new]:
                yield f"*{name} has gone"
            continue
        if name not in named:
            yield f"{name} has gone"
            continue
        new_at, new_kind, new_default = named[name]
        if new_kind not in (kind, "POSITIONAL_OR_KEYWORD"):
            yield f"{name} is passed another way"
        elif kind in POSITIONAL and new_at != at:
            yield f"{name} has moved"
        elif default and (not new_default or default not in ("=", new_default)):
            yield f"{name} has another default"
    for name, kind, default in new:
        if name not in [it[0] for it in old] and not default and not kind.startswith("VAR_"):
            yield f"{name} is new and required"


def breaks(released, today):
    for name, was in released.items():
        if name not in today:
            yield f"{name} has gone"
        elif isinstance(was, list) and isinstance(today[name], list):
            yield from (f"{name}: {why}" for why in broken_calls(was, today[name]))
        elif was is not None and was != today[name]:
            yield f"{name} was {was}, and is {today[name]}"


@pytest.mark.parametrize("snapshot", SNAPSHOTS, ids=lambda path: path.stem)
def test_every_released_name_parameter_trait_flag_and_page_is_still_there(snapshot):
    released = json.loads(snapshot.read_bytes())
    assert released["tycoonkit.widgets.WordInput.value"] == "trait"
    assert not list(breaks(released, surface()))


A, B = "a POSITIONAL_OR_KEYWORD", "b POSITIONAL_OR_KEYWORD =1"


@pytest.mark.parametrize(
    ("today", "why"),
    [
        ([A, B, "c KEYWORD_ONLY =None"], []),
        ([A], ["b has gone"]),
        ([A, "c POSITIONAL_OR_KEYWORD =0", B], ["b has moved"]),
        ([A, "b KEYWORD_ONLY =1"], ["b is passed another way"]),
        ([A, "b POSITIONAL_OR_KEYWORD =2"], ["b has another default"]),
        ([A, B, "c KEYWORD_ONLY"], ["c is new and required"]),
    ],
)
def test_only_a_change_that_breaks_a_call_counts(today, why):
    assert list(broken_calls([A, B], today)) == why
