"""Le Her comes down to two choices: seat 1's with a 7, and the dealer's with an 8."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import plotly.graph_objects as go
import sympy

from chaseace import LE_HER, View, exact, simulate
from chaseace.views.charts import PALE_BLUE, figure, with_intervals
from chaseace.views.grid import Grid

GAMES = 5525  # The table counts wins out of this many, which makes them all whole numbers.
ROWS = {1: "Seat 1 changes a 7", 0: "Seat 1 keeps a 7"}
COLUMNS = {1: "Dealer changes an 8", 0: "Dealer keeps an 8"}


@dataclass(frozen=True)
class Player:
    """Changes any card below `doubtful`, and that card with the given chance."""

    doubtful: int
    chance: Any
    __name__ = "a Le Her player"  # What the card table calls it.

    def __call__(self, view: View) -> Any:
        if view.gave_value is not None:
            return view.value < view.gave_value
        return self.chance if view.value == self.doubtful else view.value < self.doubtful


def plans(seven: Any, eight: Any) -> list[Player]:
    """Both players, from the chances that seat 1 changes a 7 and that the dealer changes an 8."""
    return [Player(7, seven), Player(8, eight)]


@cache
def wins(seven: Any, eight: Any) -> sympy.Rational:
    """Seat 1's expected wins in `GAMES` games."""
    return GAMES * exact(2, plans(seven, eight), LE_HER).loses(seat=2)


def grid_of_1713() -> Grid:
    cells = [[int(wins(seven, eight)) for eight in COLUMNS] for seven in ROWS]
    return Grid(cells, index=list(ROWS.values()), columns=list(COLUMNS.values()))


def replies_chart(mix: Any, games: int, seed: int) -> tuple[go.Figure, Grid]:
    """Each fixed rule against its best reply, and the mix against both replies."""
    trials = {
        "Always change a 7; dealer changes an 8": (1, 1),
        "Always keep a 7; dealer keeps an 8": (0, 0),
        "The mix; dealer changes an 8": (mix, 1),
        "The mix; dealer keeps an 8": (mix, 0),
    }
    rows = []
    for number, chances in enumerate(trials.values()):
        sample = simulate(2, plans(*chances), LE_HER, games, seed + number)
        shares = sample.loses(seat=2), *sample.interval(seat=2)
        rows.append([float(wins(*chances)), *(GAMES * share for share in shares)])
    table = Grid(rows, list(trials), ["exact", "simulated", "low", "high"])
    table = table.map(lambda won: round(won, 2))
    labels = [label.replace("; ", ";<br>") for label in trials]
    line = {"symbol": "line-ew", "size": 40, "line": {"width": 5, "color": PALE_BLUE}}
    chart = figure(
        [
            go.Scatter(x=labels, y=table["exact"], name="Exact", mode="markers", marker=line),
            with_intervals(labels, table, "simulated", name="Simulated, with 95% interval"),
        ],
        f"Seat 1's wins for every {GAMES} games",
        f"Each dot is {games:,} simulated games. The scale does not start at zero.",
        legend={"y": 0, "yref": "container"},
    )
    return chart, table
