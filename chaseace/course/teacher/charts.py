"""Charts of a class's predictions, and of how its beliefs changed between two tests."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from html import escape
from statistics import mean, median
from textwrap import wrap
from typing import Any

import plotly.graph_objects as go

from chaseace.course.classdata.dot_plot import stacked
from chaseace.course.exercises import Prediction
from chaseace.course.homework.submissions import Submission
from chaseace.course.practice.wording import many
from chaseace.views import Grid, percent
from chaseace.views.charts import BLUE, ORANGE, PALE_BLUE, figure

Guesses = Mapping[str, Fraction | str]

_COLUMNS = 50
_DOWN = {"autorange": "reversed", "type": "category"}


def chart_guesses(prediction: Prediction, guesses: Guesses, *, truth: bool) -> tuple[Any, Grid]:
    """A chart and its table. Until the truth is asked for, not even an axis depends on it."""
    draw = _votes if prediction.options else _dots
    return draw(prediction, guesses, prediction.value if truth else None)


def _votes(prediction: Prediction, guesses: Guesses, truth: Any) -> tuple[Any, Grid]:
    votes, options = Counter(guesses.values()), prediction.options
    labels = [f"{option}{' ✓ true' * (option == truth)}" for option in options]
    bars = go.Bar(
        y=[_wrapped(label.replace("$", ""), 32) for label in labels],
        x=[votes[option] for option in options],
        orientation="h",
        marker_color=[BLUE if truth in (option, None) else PALE_BLUE for option in options],
        texttemplate="%{x}",
    )
    title = f"Guesses: {len(guesses)}"
    if truth is not None:
        title = f"{votes[truth]} of {len(guesses)} predicted the truth"
    xaxis = {"title": "Students", "dtick": 1 + len(guesses) // 10}
    who = [", ".join(name for name in guesses if guesses[name] == option) for option in options]
    table = Grid.of_columns({"Students": bars.x, "Who": who}, labels)
    return figure([bars], title, height=150 + 55 * len(options), xaxis=xaxis, yaxis=_DOWN), table


def _dots(prediction: Prediction, guesses: Guesses, truth: Any) -> tuple[Any, Grid]:
    def shown(value: float) -> str:
        return f"{value:,.4g}" if prediction.unit else percent(value, 1)

    values = dict(sorted(((n, float(g)) for n, g in guesses.items()), key=lambda pair: pair[1]))
    reach = [0, *values.values(), float(truth or 0)]
    width = (max(reach) - min(reach) or 1) / _COLUMNS
    heights = stacked([round(value / width) for value in values.values()])
    dots = go.Scatter(
        x=list(values.values()),
        y=heights,
        mode="markers",
        marker={"size": 12, "color": BLUE},
        hovertext=[f"{escape(name, quote=False)}: {shown(v)}" for name, v in values.items()],
        hoverinfo="text",
    )
    title = f"The middle guess was {shown(median(values.values()))}."
    note = "Each dot is one student."
    if truth is not None:
        title += f" The truth is {shown(float(truth))}."
        note += " The dashed line is the truth."
    across = {"title": prediction.unit, "rangemode": "tozero"}
    across |= {} if prediction.unit else {"tickformat": ".0%"}
    up = {"visible": False, "range": [0, max(*heights, 5) + 1]}
    chart = figure([dots], title, note, height=320, xaxis=across, yaxis=up)
    if truth is not None:
        chart.add_vline(float(truth), line={"dash": "dash", "color": ORANGE})
    return chart, Grid.of_columns({"Guess": map(shown, values.values())}, values)


def chart_beliefs(pairs: Sequence[tuple[Submission, Submission]]) -> tuple[Any, Grid]:
    """From each student's pre-test and post-test: how many were right, and how many held each."""
    beliefs = [family.idea for family in pairs[0][0].assignment.families]
    cells = []
    for place, belief in enumerate(beliefs):
        tests = [[pair[when].attempts[place] for pair in pairs] for when in (0, 1)]
        right = [sum(one.scores for one in test) for test in tests]
        held = [sum(one.marked[1].mistake == belief for one in test) for test in tests]
        cells.append([*right, *held])
    columns = ["Right before", "Right after", "Held it before", "Held it after"]
    table = Grid(cells, beliefs, columns, "Belief")
    before, after = ([right / len(pairs) for right in table[column]] for column in columns[:2])
    labels = [_wrapped(belief, 26) for belief in beliefs]
    style = {"orientation": "h", "texttemplate": "%{x:.0%}", "textposition": "outside"}
    bars = [
        go.Bar(name="Pre-test", y=labels, x=before, marker_color=PALE_BLUE, **style),
        go.Bar(name="Post-test", y=labels, x=after, marker_color=BLUE, **style),
    ]
    chart = figure(
        bars,
        f"Right answers went from {mean(before):.0%} to {mean(after):.0%}",
        f"For the {many(len(pairs), 'student')} who took both tests. In one class, a small change "
        "can be luck.",
        height=190 + 48 * len(beliefs),
        xaxis={"title": "Share who saw through the belief", "tickformat": ".0%", "range": [0, 1.1]},
        yaxis=_DOWN,
    )
    return chart, table


def _wrapped(label: str, letters: int) -> str:
    """Plotly reads tags in labels, and never wraps them."""
    return "<br>".join(escape(line, quote=False) for line in wrap(label, letters))
