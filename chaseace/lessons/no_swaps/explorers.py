"""What the notebook shows: a probability tree, and formulas against simulations."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from random import Random

import sympy as sp
from ipywidgets import HTML

from chaseace.answers.samples import Sample, simulate
from chaseace.players.strategies import Stand
from chaseace.views import Grid, percent
from chaseace.views.charts import bars_under_dots
from chaseace.views.tree import tree_of_cases
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.explorers.no_swaps import PLAYERS, RULES, value_of

HIGH = 55 - 4 * sp.Symbol("c")
FRIENDS = {"Asha’s": sp.binomial(HIGH, 4) / sp.binomial(51, 4), "Ben’s": (HIGH / 51) ** 4}
CARDS = [RULES.label(card) for card in RULES.deck]
RUNS_SHOWN = 8


class CardTree(Explorer):
    """Two opponents' cards, with and without putting the first one back."""

    def __init__(self) -> None:
        super().__init__("A probability tree")
        self.add_card(5)
        self.add_checkbox("put_back", "Put the first opponent’s card back")
        self.start()

    def redraw(self) -> None:
        name, gone = RULES.card_name(self["card"]), int(not self["put_back"])
        kinds = {True: f"{name} or higher", False: "lower"}
        unseen = {True: 55 - 4 * self["card"], False: 4 * self["card"] - 4}
        paths = {
            (first, second): (f"{unseen[first]}/51", f"{left}/{51 - gone}")
            for first, second in product(kinds, repeat=2)
            if unseen[first] and (left := unseen[second] - gone * (first == second))
        }
        self.paths = {path: Fraction(one) * Fraction(two) for path, (one, two) in paths.items()}
        cases = [((kinds[a], kinds[b]), p, Fraction(a and b)) for (a, b), p in self.paths.items()]
        rows = [[*paths[path], percent(chance)] for path, chance in self.paths.items()]
        names = [", then ".join(steps) for steps, _, _ in cases]
        tree = tree_of_cases(cases, f"Your {name} against two opponents", "In lowest terms.")
        self.chart.show(tree, Grid(rows, names, ["first", "second", "path"]))
        self.say("You lose only along the top path: {} × {} = **{}**.".format(*rows[0]))


class FormulaTest(Explorer):
    """The formula that `mine()` fetches, or a friend's, against fresh simulations."""

    makes_a_sample = True

    def __init__(self, mine: Callable[[], object], seed: int | None = None) -> None:
        super().__init__("A formula against a simulation")
        self._mine, self._seeds = mine, Random(seed)
        self._latest: Sample | None = None
        self._runs: list[tuple[str, list[str]]] = []
        self.run_table = HTML()
        self.add_menu("whose", "Formula", ["Yours", *FRIENDS], "Yours", self._forget)
        self.add_slider("hands", "Hands", [1_000, 10_000, 100_000, 1_000_000], 1_000)
        self.add_button("simulate", "Simulate", self._simulate, primary=True)
        self.start(self.run_table, self.chart)

    def sample(self) -> object:
        return self._latest or []

    def runs(self) -> Grid:
        names, rows = zip(*self._runs[-RUNS_SHOWN:], strict=True)
        return Grid(rows, names, ["hands", "gap for a 5", "biggest gap"], "formula")

    def redraw(self) -> None:
        columns = {"Formula": self._chances()}
        if self._latest:
            columns["Simulated"] = self._latest.grid()[1]
        self.numbers = Grid.of_columns(columns, CARDS, "card")
        chart = bars_under_dots(self.numbers, "Chance of losing in seat 1")
        self.chart.show(chart, self.numbers.map(percent))
        self.run_table.value = self.runs().to_html() if self._runs else ""
        self.say(
            "A gap is the simulated share minus the formula, in percentage points. "
            f"The latest for a 5 is **{self._runs[-1][1][1]}**."
            if self._latest
            else "Choose the number of hands, and press **Simulate**."
        )

    def _chances(self) -> list[float]:
        formula = FRIENDS.get(self["whose"]) or self._mine()
        return [float(value_of(formula, c=card)) for card in RULES.deck]

    def _forget(self) -> None:
        self._latest = None

    def _simulate(self) -> None:
        chances = self._chances()
        self._latest = simulate(PLAYERS, Stand(), RULES, self["hands"], self._seeds.getrandbits(32))
        gaps = [100 * (self._latest.loses(1, card) - p) for card, p in enumerate(chances, 1)]
        row = [f"{self['hands']:,}", f"{gaps[4]:+.1f}", f"{max(gaps, key=abs):+.1f}"]
        self._runs.append((self["whose"], row))
