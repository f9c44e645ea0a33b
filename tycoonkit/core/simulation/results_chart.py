"""A simulation's results as one picture, narrow enough for a phone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from tycoonkit.core.output import svg
from tycoonkit.core.text import excerpt, text

Rate = tuple[float, float, float]  # with the ends of its interval

_WIDTH, _LEFT, _RIGHT, _ROW, _BINS = 400, 104, 336, 24, 24
_INK, _PAPER, _RULE = "#1f2a30", "#fbf4e0", "#d5c393"
_COLOURS = ("#b23a26", "#245d9e", "#3c7327", "#7a3f94", "#8a5a00")


def draw(
    heading: str,
    description: str,
    bots: Sequence[str],
    by_bot: Sequence[Rate],
    scores: Sequence[Sequence[int]],
    by_order: Sequence[Rate],
) -> str:
    colours = [_COLOURS[at % len(_COLOURS)] for at in range(len(bots))]
    places = [text("Mover {n}", n=at + 1) for at in range(len(bots))]
    panels = [
        (text("Win rates, with 95% intervals"), _ROW, _rates(bots, by_bot, colours)),
        (text("Scores, and their means"), 2 * _ROW, _histograms(bots, scores, colours)),
        (text("Wins by turn order"), _ROW, _rates(places, by_order, ["#8a8468"] * len(bots))),
    ]
    parts, y = [_words(heading, _WIDTH - 12, 22, "end")], 22
    for title, row, drawn in panels:
        parts.append(_words(title, 12, y, weight="bold"))
        parts.append(svg.at(0, y + 8, "".join(drawn)))
        y += row * len(bots) + 46
    inked = f'font-family="sans-serif" font-size="12" fill="{_INK}"'
    content = "".join(parts)
    return svg.picture(description, content, _WIDTH, y - 14, ground=_PAPER, more=inked, zoom=1.3)


def _rates(names: Sequence[object], rates: Sequence[Rate], colours: Sequence[str]) -> Iterator[str]:
    def x(share: float) -> float:
        return round(_LEFT + share * (_RIGHT - _LEFT), 1)

    bottom = _ROW * len(names)
    for share in (0, 0.25, 0.5, 0.75, 1):
        yield f'<path d="M{x(share)} 0V{bottom}" stroke="{_RULE}"/>'
        yield _words(f"{share:.0%}", x(share), bottom + 13, "middle")
    for at, (name, (rate, low, high)) in enumerate(zip(names, rates, strict=True)):
        y = at * _ROW + _ROW // 2
        yield _words(excerpt(name, 12), _LEFT - 6, y + 4, "end")
        yield f'<path d="M{_LEFT} {y - 8}H{x(rate)}v16H{_LEFT}" fill="{colours[at]}" opacity=".6"/>'
        yield f'<path d="M{x(low)} {y - 5}v10m0-5H{x(high)}m0-5v10" fill="none" stroke="{_INK}"/>'
        yield _words(f"{rate:.1%}", _WIDTH - 12, y + 4, "end", "bold")
    # What each would get if none were better.
    yield f'<path d="M{x(1 / len(names))} 0V{bottom}" stroke="{_INK}" stroke-dasharray="2 3"/>'


def _histograms(
    names: Sequence[str], scores: Sequence[Sequence[int]], colours: Sequence[str]
) -> Iterator[str]:
    least = min(min(each, default=0) for each in scores)
    step = (max(max(each, default=0) for each in scores) - least) // _BINS + 1
    width, height = (_RIGHT - _LEFT) / _BINS, 2 * _ROW
    counts = [Counter((score - least) // step for score in each) for each in scores]
    rise = (height - 6) / max(max(each.values(), default=1) for each in counts)
    for at, name in enumerate(names):
        base = (at + 1) * height
        bars = "".join(
            f"M{_LEFT + place * width:.1f} {base}v{-count * rise:.1f}h{width - 1:.1f}V{base}z"
            for place, count in sorted(counts[at].items())
        )
        yield _words(excerpt(name, 12), _LEFT - 6, base - 8, "end")
        yield f'<path d="{bars}" fill="{colours[at]}" opacity=".75"/>'
        yield f'<path d="M{_LEFT} {base}H{_RIGHT}" stroke="{_RULE}"/>'
        yield _words(f"{fmean(scores[at] or [0]):.1f}", _WIDTH - 12, base - 8, "end", "bold")
    for place in range(0, _BINS + 1, _BINS // 4):
        yield _words(
            least + place * step, _LEFT + place * width, len(names) * height + 13, "middle"
        )


def _words(words: object, x: float, y: float, anchor: str = "start", weight: str = "normal") -> str:
    return svg.words(words, x, y, more=f'text-anchor="{anchor}" font-weight="{weight}"')
