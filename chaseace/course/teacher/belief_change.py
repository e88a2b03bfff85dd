"""How a class's beliefs changed between a pre-test and its post-test."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from chaseace.course.homework.submissions import Submission
from chaseace.course.practice.wording import many
from chaseace.views.grid import Grid

Pairs = Sequence[tuple[Submission, Submission]]
"""The pre-test and post-test of each student who answered both."""


def change_table(pairs: Pairs) -> Grid:
    """For each belief, how many students were right, and how many chose the belief."""
    beliefs = [family.idea for family in pairs[0][0].assignment.families]
    cells = []
    for place, belief in enumerate(beliefs):
        before, after = ([pair[when].marks[place] for pair in pairs] for when in (0, 1))
        right = [sum(mark.right for mark in marks) for marks in (before, after)]
        held = [sum(mark.verdict.mistake == belief for mark in marks) for marks in (before, after)]
        cells.append([*right, *held])
    columns = ["Right before", "Right after", "Held it before", "Held it after"]
    return Grid(cells, beliefs, columns, "Belief")


def change_chart(table: Grid, students: int) -> Any:
    import plotly.graph_objects as go

    from chaseace.views.charts import BLUE, PALE_BLUE, figure

    beliefs = ["<br>".join(wrap(belief, 26)) for belief in table.index]
    bars = [
        go.Bar(
            name=name,
            y=beliefs,
            x=[right / students for right in table[column]],
            orientation="h",
            marker_color=colour,
            texttemplate="%{x:.0%}",
            textposition="outside",
            cliponaxis=False,
        )
        for name, column, colour in (
            ("Pre-test", "Right before", PALE_BLUE),
            ("Post-test", "Right after", BLUE),
        )
    ]
    before, after = (
        sum(table[column]) / (students * len(beliefs)) for column in ("Right before", "Right after")
    )
    return figure(
        bars,
        f"Right answers went from {before:.0%} to {after:.0%}",
        f"For the {many(students, 'student')} who took both tests. In one class, a small change "
        "can be luck.",
        height=190 + 48 * len(beliefs),
        xaxis={
            "title": "Share who saw through the belief",
            "tickformat": ".0%",
            "range": [0, 1.08],
        },
        yaxis={"autorange": "reversed", "type": "category"},
    )
