"""A countdown for any scene. js/countdown.js ticks it by Python's clock, not by a phone's."""

from typing import TypedDict

from tycoonkit.core.text import text
from tycoonkit.widgets.framework.commands import Words


class CountdownScene(TypedDict):
    label: Words
    seconds: float  # the whole of the time allowed
    endsAt: float  # as `time.time` gives it
    stoppedAt: float | None


def countdown(seconds: float, ends_at: float, stopped_at: float | None = None) -> CountdownScene:
    """It only shows the time. What happens at the end is for Python to do."""
    return CountdownScene(
        label=text("Seconds left"), seconds=seconds, endsAt=ends_at, stoppedAt=stopped_at
    )
