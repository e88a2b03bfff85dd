"""A probability tree: multiply along each branch, then add the ends."""

from collections.abc import Callable, Sequence
from html import escape
from textwrap import wrap
from typing import Any

import plotly.graph_objects as go

from chaseace.views.charts import BLUE, INK, ORANGE, figure
from chaseace.views.numbers import percent

Branch = tuple[tuple[str, ...], Any, Any]  # Its steps in words, its chance, and then of losing.
ROW_HEIGHT, LINE_HEIGHT = 70, 17
LONGEST_DENOMINATOR = 9_999


def tree_of_cases(cases: Sequence[Branch], title: str, note: str) -> go.Figure:
    """Cases that start alike must be next to each other."""
    ends = [chance * loses for _, chance, loses in cases]
    numbers = [sum(ends), *ends, *(number for _, *pair in cases for number in pair)]
    short = all(number.denominator <= LONGEST_DENOMINATOR for number in numbers)
    write: Callable[[Any], str] = str if short else percent
    added = f"Multiply along each branch, then add: {' + '.join(map(write, ends))}"
    depth = max(len(steps) for steps, _, _ in cases) + 1
    width = 15 if depth > 2 else 22  # Letters to a line. One step leaves room for a long name.
    tallest = max(len(wrap(words, width)) for steps, _, _ in cases for words in steps)

    def place(steps: tuple[str, ...]) -> tuple[tuple[float, float], Any]:
        """Where the node for `steps` is drawn, and the chance of reaching it."""
        rows = [row for row, case in enumerate(cases) if case[0][: len(steps)] == steps]
        x = len(steps) or 0.2  # The root has no words, so it needs less room.
        return (x, sum(rows) / len(rows)), sum(cases[row][1] for row in rows)

    nodes = {steps[:length] for steps, _, _ in cases for length in range(1, len(steps) + 1)}
    branches = []  # The start and end of each, its chance, and the box at its end.
    for steps in sorted(nodes):
        (start, before), (end, chance) = place(steps[:-1]), place(steps)
        words = "<br>".join(map(escape, wrap(steps[-1], width)))
        branches.append((start, end, chance / before, _box(end, words, BLUE)))
    for row, (steps, _, loses) in enumerate(cases):
        end, words = (depth, row), f"you lose<br><b>{escape(write(ends[row]))}</b>"
        branches.append(((len(steps), row), end, loses, _box(end, words, ORANGE)))
    lines, labels = [], []
    for start, end, chance, box in branches:
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        lines += [start, end, (None, None)]
        labels += [box, _box(middle, escape(write(chance)))]
    x, y = zip(*lines, strict=True)
    hidden = {"visible": False, "fixedrange": True}
    return figure(
        [go.Scatter(x=x, y=y, mode="lines", line_color=BLUE, hoverinfo="skip")],
        title,
        f"{note} {added} = {write(sum(ends))}.",
        annotations=labels,
        height=190 + max(ROW_HEIGHT, LINE_HEIGHT * (tallest + 1)) * len(cases),
        xaxis=hidden | {"range": [0.15, depth + 0.3]},
        yaxis=hidden | {"range": [len(cases) - 0.5, -0.5]},
    ).update_layout(margin={"l": 10, "r": 10, "b": 10})


def _box(at: tuple[float, float], text: str, border: str = "white") -> dict[str, Any]:
    style = {"bgcolor": "white", "bordercolor": border, "font": {"size": 13, "color": INK}}
    return {"x": at[0], "y": at[1], "text": text, "showarrow": False, "borderpad": 3} | style
