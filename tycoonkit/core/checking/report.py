"""What a pupil is told about their code, in a terminal or a notebook."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from textwrap import indent
from typing import Any

from tycoonkit.core.game import AnyGame
from tycoonkit.core.output.paper import Markup, tag
from tycoonkit.core.text import Text, text

# It paints its own ground, so it reads the same on a dark page.
_CARD = (
    "max-width:46rem;padding:2px 14px;border:1px solid #d5c393;border-left:6px solid {edge};"
    "border-radius:6px;background:#fbf4e0;color:#1f2a30;overflow-wrap:anywhere"
)
_CODE = (
    "margin:8px 0;padding:6px 10px;background:#f0e4c4;color:#1f2a30;"
    "font-size:14px;white-space:pre;overflow-x:auto"
)
_PARAGRAPH = "margin:8px 0"
_GREEN, _BRASS = "#3c7327", "#a87b2a"


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong with a bot.

    kind: "load", "illegal", "error", "exit", "memory", "hang", "slow", "state" or "rng".
        An exercise’s may also be "wrong".
    sentence, advice: what happened, and what to do about it.
    game: the position in which it happened, or None if the bot did not get that far.
    lines: the traceback, or the line at fault, if that is known.
    """

    kind: str
    sentence: Text
    advice: Text
    game: AnyGame | None = None
    lines: str = ""

    @property
    def view(self) -> Any:
        """What the bot was given, so that you can call it again yourself."""
        return self.game and self.game.view(self.game.to_move)

    def __str__(self) -> str:
        position = text("The position: {view}", view=self.view) if self.game else ""
        details = filter(None, [self.lines.rstrip(), position, self.advice])
        return "\n".join([f"- {self.sentence}", *(indent(str(it), "  ") for it in details)])


class Report:
    """What `check` found. It prints, draws itself in a notebook, and is true if all is well.

    summary: the verdict, in a sentence or two.
    problems: each `Problem`.
    """

    def __init__(self, summary: Text, problems: Iterable[Problem] = ()) -> None:
        self.summary, self.problems = summary, tuple(problems)

    @property
    def ok(self) -> bool:
        """Whether there is no problem."""
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return "\n\n".join(map(str, [self.summary, *self.problems]))

    def _repr_html_(self) -> str:
        verdict = tag("p", tag("b", "✓ " if self.ok else "", self.summary), style=_PARAGRAPH)
        card = _CARD.format(edge=_GREEN if self.ok else _BRASS)
        parts = [verdict, *map(_problem_html, self.problems), self._ending_html()]
        # Jupyter would take what stands between two sums of money for a formula.
        return tag("div.tex2jax_ignore.mathjax_ignore", parts, style=card)

    def _ending_html(self) -> Markup | None:
        return None


def code_html(code: str) -> Markup:
    return tag("pre", code.rstrip(), style=_CODE, tabindex=0)


def _problem_html(problem: Problem) -> Markup:
    return tag(
        "div",
        tag("p", problem.sentence, style=_PARAGRAPH),
        code_html(problem.lines) if problem.lines else None,
        tag("p", tag("i", problem.advice), style=_PARAGRAPH),
        _position_html(problem.view) if problem.game else None,
        style="border-top:1px solid #d5c393",
    )


def _position_html(view: Any) -> Markup:
    if not hasattr(view, "_repr_svg_"):
        return code_html(str(view))
    address = "data:image/svg+xml;base64," + b64encode(view._repr_svg_().encode()).decode()
    return tag("img", src=address, alt=view, style="max-width:min(100%,30rem);margin:0 0 8px")
