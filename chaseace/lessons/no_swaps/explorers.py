"""What the notebook shows: a probability tree, and a formula against a simulation."""

from fractions import Fraction
from typing import Any

import plotly.graph_objects as go

from chaseace.answers.odds import exact
from chaseace.answers.samples import simulate
from chaseace.players.strategies import Stand
from chaseace.views.charts import INK, ORANGE, PALE_BLUE, figure
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.explorers.no_swaps import RULES, latest, value_of

GREY = "#7b8794"
HANDS = 500_000


class CardTree(Explorer):
    """A probability tree for two opponents' cards, with and without putting the first one back.

    `paths` gives the chance of each (first is high enough, second is high enough).
    """

    def __init__(self) -> None:
        super().__init__("A probability tree")
        self.paths: dict[tuple[bool, bool], Fraction] = {}
        self.add_card(9)
        self.add_checkbox("put_back", "Put the first opponent’s card back")
        self.start()

    def redraw(self) -> None:
        name = RULES.card_name(self["card"])
        kinds = {True: f"{name} or higher", False: "Lower"}
        unseen = {True: -1, False: 0}  # Your own card is one of the high ones.
        for card, copies in RULES.deck.items():
            unseen[card >= self["card"]] += copies
        tree = _Drawing(f"You hold<br><b>{name}</b>")
        rows, total, self.paths = [], sum(unseen.values()), {}
        for first, y in ((True, 2), (False, -2)):
            one = f"{unseen[first]}/{total}"
            tree.branch((0, 0), (1, y), one, kinds[first], bold=first)
            if not unseen[first]:
                continue
            left = unseen | {first: unseen[first] - (not self["put_back"])}
            for second, rise in ((True, 1), (False, -1)):
                two, lose = f"{left[second]}/{sum(left.values())}", first and second
                chance = self.paths[first, second] = Fraction(one) * Fraction(two)
                ending = "You lose" if lose else "You survive"
                tree.branch((1, y), (2, y + rise), two, kinds[second], bold=lose)
                tree.leaf(y + rise, f"<b>{ending}</b><br>{one} × {two}<br>= {percent(chance)}")
                rows.append([kinds[first], one, kinds[second], two, ending, percent(chance)])
        columns = ["its chance", "second card", "its chance", "ending", "path"]
        table = Grid([row[1:] for row in rows], [row[0] for row in rows], columns, "first card")
        self.chart.show(tree.figure(), table)
        _, one, _, two, _, lose_chance = rows[0]
        self.say(
            f"Against two opponents, your {name} loses only along the top path: "
            f"{one} × {two} = **{lose_chance}**."
        )


class _Drawing:
    def __init__(self, root: str) -> None:
        self._lines: list[go.Scatter] = []
        self._labels: list[dict[str, Any]] = []
        self._label(0, 0, root, bordercolor=INK)
        self._label(1, 4, "<b>First opponent</b>")
        self._label(2, 4, "<b>Second opponent</b>")

    def branch(
        self, start: tuple[int, int], end: tuple[int, int], chance: str, name: str, *, bold: bool
    ) -> None:
        x, y = zip(start, end, strict=True)
        line = {"color": ORANGE, "width": 5} if bold else {"color": GREY, "width": 1.5}
        self._lines.append(go.Scatter(x=x, y=y, mode="lines", line=line, hoverinfo="skip"))
        self._label(sum(x) / 2, sum(y) / 2, chance, borderpad=1)
        self._label(*end, name.replace(" or ", " or<br>"), bordercolor=INK)

    def leaf(self, y: int, text: str) -> None:
        self._label(2.3, y, text, xanchor="left", align="left")

    def figure(self) -> go.Figure:
        hidden = {"visible": False, "fixedrange": True}
        return figure(
            self._lines,
            "",
            annotations=self._labels,
            showlegend=False,
            height=380,
            margin={"l": 5, "r": 5, "t": 5, "b": 5},
            xaxis=hidden | {"range": [-0.3, 3.05]},
            yaxis=hidden | {"range": [-3.9, 4.4]},
        )

    def _label(self, x: float, y: float, text: str, **style: Any) -> None:
        plain = {"showarrow": False, "bgcolor": "white", "borderpad": 4}
        self._labels.append({"x": x, "y": y, "text": text} | plain | style)


class EveryCard(Explorer):
    """A student's formula for every card, against a simulation that has never heard of it.

    `formula` is the chance of losing with no swaps, in the card c and the players n.
    It can be a function that fetches the formula, so that a student can mend theirs.
    """

    def __init__(self, formula: object, seed: int = 2) -> None:
        super().__init__("Your formula against a simulation")
        self._formula, self._seed = formula, seed
        self.add_players(5, most=10)
        self.add_button("latest", "Use my latest formula", lambda: None)
        self.start()

    def redraw(self) -> None:
        players, formula = self["players"], latest(self._formula)
        odds, sample = exact(players, Stand()), simulate(players, Stand(), RULES, HANDS, self._seed)
        cards = [RULES.label(card) for card in RULES.deck]
        yours = [float(value_of(formula, c=c, n=players)) for c in RULES.deck]
        simulated = [sample.loses(1, dealt=card) for card in RULES.deck]
        truths = [float(odds.loses(1, dealt=card)) for card in RULES.deck]
        self.numbers = Grid.of_columns(
            {"your formula": yours, "simulated": simulated, "exact": truths}, cards
        )
        gap = max(abs(bar - dot) for bar, dot, _ in self.numbers.cells)
        wrong = [card for card, (bar, _, truth) in self.numbers.rows() if abs(bar - truth) > 1e-12]
        verdict = f"differ for {', '.join(wrong)}" if wrong else "agree for every card"
        self.say(
            f"With {players} players, your formula and the package’s exact odds {verdict}. "
            f"The biggest gap between a bar and its dot is {100 * gap:.2f} percentage points."
        )
        bars = go.Bar(x=cards, y=yours, name="Your formula", marker_color=PALE_BLUE)
        dots = go.Scatter(x=cards, y=simulated, name="Simulated")
        dots.update(mode="markers", marker={"color": ORANGE, "size": 9})
        chart = figure(
            [bars, dots],
            "Chance of losing with each card",
            f"{players} players, no swaps, {HANDS:,} simulated hands.",
            xaxis={"title": "Your card", "type": "category"},
            yaxis={"tickformat": ".0%", "hoverformat": ".2%"},
        )
        self.chart.show(chart, self.numbers.map(percent))
