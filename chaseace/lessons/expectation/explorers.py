"""What the notebook shows: what a hand costs, and how long a game lasts."""

from functools import cache
from itertools import product
from math import comb

import numpy as np
import plotly.graph_objects as go
import sympy

from chaseace import ChaseTheAce, Stand, Threshold, exact, simulate_games
from chaseace.course.practice.wording import spelt
from chaseace.games.rules import all_cards
from chaseace.lessons.expectation.five_players import AT_FIVE, hands_left
from chaseace.players.lookup import Array
from chaseace.trials.intervals import Z, wilson
from chaseace.views.charts import BLUE, PALE_BLUE, figure, with_intervals
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.parts.keeping import State

RULES = ChaseTheAce()
GAMES = 20_000
SWAPS = {"Nobody swaps, as in the chain": Stand(), "Both change on 6 or lower": Threshold(6)}


class CountersPaid(Explorer):
    """How many counters a whole table pays in one hand, when nobody swaps.

    `hands[k]` counts the hands in which k counters were paid. It opens undealt.
    """

    def __init__(self, seed: int | None = None) -> None:
        super().__init__("Counters paid in a hand")
        self._rng = np.random.default_rng(seed)
        self.hands: Array
        self._last: list[int]
        self._clear()
        self.add_players(5, most=10, changed=self._clear)
        self.add_button("one", "Deal a hand", lambda: self._deal(1), primary=True)
        self.add_button("many", "Deal 100 hands", lambda: self._deal(100))
        self.start()

    def redraw(self) -> None:
        played, paid = int(self.hands.sum()), int(self.hands @ np.arange(len(self.hands)))
        if not played:
            self.say("Nobody swaps, and the deck is shuffled for every hand. Deal some.")
            self.chart.clear()
            return
        cards = ", ".join(map(RULES.label, self._last))
        self.say(
            f"Last hand: {cards}, which cost the table {self._last.count(min(self._last))}. "
            f"Hands so far: {played:,}. "
            f"Counters paid: {paid:,}, or **{paid / played:.2f} a hand**."
        )
        hands = self.hands[1 : self["players"] + 1].tolist()
        counters = range(1, len(hands) + 1)
        chart = figure(
            [go.Bar(x=list(counters), y=hands, text=hands, marker_color=BLUE)],
            "What each hand cost the table",
            height=300,
            xaxis={"title": "Counters paid", "dtick": 1},
            yaxis={"title": "Hands"},
        )
        shares = [percent(count / played, 1) for count in hands]
        table = Grid.of_columns({"hands": hands, "share": shares}, counters, "counters paid")
        self.chart.show(chart, table)

    def built(self) -> State:
        return {"hands": self.hands.tolist(), "last": self._last}

    def rebuild(self, built: State) -> None:
        self.hands = np.array(built["hands"], dtype=np.int64).reshape(self.hands.shape)
        self._last = [int(RULES.card(card)) for card in built["last"]]

    def _clear(self) -> None:
        self.hands = np.zeros(RULES.suits + 1, dtype=np.int64)
        self._last = []

    def _deal(self, hands: int) -> None:
        decks = self._rng.permuted(np.tile(all_cards(RULES), (hands, 1)), axis=1)
        cards = decks.T[: self["players"]]
        losers = (cards == cards.min(axis=0)).sum(axis=0)
        self.hands += np.bincount(losers, minlength=len(self.hands))
        self._last = cards[:, -1].tolist()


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
    """How long a two-player game lasts: a Markov chain beside simulated games."""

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
        self.say(
            f"The chain expects **{float(expected_length(counters)):.3f} hands**. "
            f"{GAMES:,} simulated games averaged **{mean:.3f}**, with a 95% interval from "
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


def losses_in(hands: int) -> Grid:
    """The binomial distribution of the counters that you lose."""
    losses = range(hands + 1)
    chances = [comb(hands, k) * AT_FIVE**k * (1 - AT_FIVE) ** (hands - k) for k in losses]
    column = {"chance at a table of five": map(percent, chances)}
    return Grid.of_columns(column, losses, f"losses in {spelt(hands)} hands")


def table_of_five() -> str:
    return (
        "**So how long will you last?** The same method works for five players with three "
        "counters each and no swaps, though it takes a computer to list the states. You can expect "
        f"to play **{float(hands_left(3, (3, 3, 3, 3))):.1f} hands** before you are out or "
        "have won."
    )
