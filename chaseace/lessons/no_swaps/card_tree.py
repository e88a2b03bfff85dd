"""A probability tree for two opponents' cards, with and without putting the first one back."""

from fractions import Fraction
from typing import Any

import plotly.graph_objects as go

from chaseace.views.charts import INK, ORANGE, figure
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.explorers.no_swaps import RULES

GREY = "#7b8794"


class CardTree(Explorer):
    """`paths` gives the chance of each (first is high enough, second is high enough)."""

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
        self.summary.say(
            f"Against two opponents, your {name} loses only along the top path: "
            f"{one} × {two} = <b>{lose_chance}</b>."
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
