"""The hands that were really played, by card and seat: the class's, or else the student's own."""

from collections.abc import Callable, Container
from dataclasses import replace
from typing import Any

import ipywidgets

from chaseace.answers.odds import Odds
from chaseace.answers.results import Results
from chaseace.views import Grid
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.explorers.no_swaps import PLAYERS, RULES
from chaseace.widgets.parts import HeatMaps

Rows = list[dict[str, Any]]
Fetch = Callable[[], Rows]
SEATS = range(1, PLAYERS + 1)


class HandsPlayed(Explorer):
    """Each function fetches the latest hands. With `odds`, the shares lost go beside them."""

    makes_a_sample = True

    def __init__(self, class_hands: Fetch, own_hands: Fetch, odds: Odds | None = None) -> None:
        super().__init__("Hands played, by card and seat")
        self._class_hands, self._own_hands, self._odds = class_hands, own_hands, odds
        self.maps, self.counts = HeatMaps(), ipywidgets.HTML()
        self.start(self.maps, self.counts)

    def sample(self) -> Rows:
        usual = {"players": PLAYERS, "game": repr(RULES), "whole_game": False}.items()
        return self._class_hands() or [row for row in self._own_hands() if usual <= row.items()]

    def redraw(self) -> None:
        rows = self.sample()
        cells = [[_count(rows, seat, [card]) for seat in SEATS] for card in RULES.deck]
        table = Grid(cells, list(map(RULES.label, RULES.deck)), SEATS, "Card", "seat")
        table = table.with_row("Any", [_count(rows, seat, RULES.deck) for seat in SEATS])
        whose = "Your class" if self._class_hands() else "You"
        self.say(
            f"**{whose} lost {sum(row['lost'] for row in rows)} of {len(rows)}.** A square such "
            "as 1/3 means one loss in three hands with that card in that seat."
            if rows
            else "No hands yet. Play some at a table of five, or join your class's room."
        )
        self.counts.value = table.map(lambda pair: "{}/{}".format(*pair)).to_html() if rows else ""
        self.maps.clear()
        if rows and self._odds:
            shares = table.map(lambda pair: pair[0] / pair[1])
            tables = {"Exact": with_totals(self._odds), whose: shares}
            self.maps.show("Share of hands lost, by card dealt and seat", tables)


def with_totals(results: Results[Any]) -> Grid:
    """The chances of losing as a heat map takes them, with a last row for any card."""
    table = results.grid().with_row("Any", [results.loses(n + 1) for n in range(results.players)])
    return replace(table.map(float), index_name="Card")


def _count(rows: Rows, seat: int, cards: Container[object]) -> tuple[int, int] | None:
    """The hands lost and the hands played, if there are any."""
    lost = [row["lost"] for row in rows if row["seat"] == seat and row["card"] in cards]
    return (sum(lost), len(lost)) if lost else None
