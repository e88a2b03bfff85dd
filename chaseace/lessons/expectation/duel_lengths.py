"""How long a two-player game lasts: a Markov chain beside simulated games."""

from functools import cache
from itertools import product

import plotly.graph_objects as go
import sympy

from chaseace import ChaseTheAce, Stand, Threshold, exact, simulate_games
from chaseace.trials.intervals import Z, wilson
from chaseace.views.charts import PALE_BLUE, figure, with_intervals
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer

GAMES = 20_000
SWAPS = {"Nobody swaps, as in the chain": Stand(), "Both change on 6 or lower": Threshold(6)}


@cache
def chain(counters: int) -> sympy.Matrix:
    """Chances of moving between the pairs of counters in an unfinished game. The start is first.

    Nobody swaps and every hand is shuffled, so it makes no difference who deals.
    """
    alone = 1 - exact(2, Stand()).loses(1)
    states = list(product(range(counters, 0, -1), repeat=2))
    moves = sympy.zeros(len(states))
    for row, (mine, theirs) in enumerate(states):
        tied = (1, 1) if mine == theirs == 1 else (mine - 1, theirs - 1)
        steps = {(mine - 1, theirs): alone, (mine, theirs - 1): alone, tied: 1 - 2 * alone}
        for state in steps.keys() & states:
            moves[row, states.index(state)] = steps[state]
    return moves


def length_chances(counters: int, longest: int) -> list[sympy.Rational]:
    """The chance that the game lasts exactly 1, 2, … `longest` hands."""
    moves, chances = chain(counters), []
    where = sympy.eye(moves.rows)[0, :]
    for _ in range(longest):
        before, where = sum(where), where * moves
        chances.append(before - sum(where))
    return chances


def expected_length(counters: int) -> sympy.Rational:
    moves = chain(counters)
    return (sympy.eye(moves.rows) - moves).LUsolve(sympy.ones(moves.rows, 1))[0]


class DuelLengths(Explorer):
    def __init__(self, seed: int = 8) -> None:
        super().__init__("The chain against simulated games")
        self._seed = seed
        self.add_slider("counters", "Counters each", range(1, 6), 2)
        self.add_menu("swaps", "Simulated players", SWAPS, Stand())
        self.add_button("again", "Simulate again", self._reseed)
        self.start()

    def redraw(self) -> None:
        counters, longest = self["counters"], 2 * self["counters"] + 1
        rules = ChaseTheAce(counters=counters, shuffle="every hand")
        sample = simulate_games(2, self["swaps"], rules, GAMES, self._seed)
        lengths, mean = sample.lengths_grid(), sample.mean_length
        games = dict(zip(lengths.index, lengths["games"], strict=True))
        squares = sum(count * (hands - mean) ** 2 for hands, count in games.items())
        margin = Z * squares**0.5 / GAMES
        self.interval = mean - margin, mean + margin
        self.summary.say(
            f"The chain expects <b>{float(expected_length(counters)):.3f} hands</b>. "
            f"{GAMES:,} simulated games averaged <b>{mean:.3f}</b>, with a 95% interval from "
            f"{mean - margin:.3f} to {mean + margin:.3f}."
        )
        rows = [
            (float(chance), games.get(hands, 0) / GAMES, *wilson(games.get(hands, 0), GAMES))
            for hands, chance in enumerate(length_chances(counters, longest), 1)
        ]
        table = Grid(rows, range(1, longest + 1), ["chain", "simulated", "low", "high"], "hands")
        labels = list(map(str, table.index))
        chart = figure(
            [
                go.Bar(x=labels, y=table["chain"], name="Chain", marker_color=PALE_BLUE),
                with_intervals(labels, table, "simulated", name="Simulated"),
            ],
            "How long a two-player game lasts",
            height=360,
            xaxis={"title": "Hands", "type": "category"},
            yaxis={"title": "Share of games", "tickformat": ".0%"},
        )
        self.chart.show(chart, table.map(percent))

    def _reseed(self) -> None:
        self._seed += 1
