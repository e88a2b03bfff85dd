"""Honest decks, accused by a detective who keeps looking and by one who looks once."""

import numpy as np
import plotly.graph_objects as go

from chaseace.lessons.sampling.luck import HANDS_A_LOOK, MOST_LOOKS, alarm_at, at_least, false_alarm
from chaseace.trials.samples import generator
from chaseace.views.charts import BLUE, INK, ORANGE, figure
from chaseace.views.grid import Grid
from chaseace.views.numbers import percent
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.explorers.no_swaps import chance_of_losing, hands_lost

DECKS = 1000
HANDS = [HANDS_A_LOOK * looks for looks in range(1, MOST_LOOKS + 1)]
PEEKS, WAITS = f"Looks every {HANDS_A_LOOK} hands", "Looks once, at the end"


class Peeking(Explorer):
    def __init__(self, seed: int = 3) -> None:
        super().__init__(f"Two detectives, and {DECKS:,} honest decks")
        self._rng = generator(seed)
        self._alarms = [alarm_at(hands) for hands in HANDS]
        peeks = [float(false_alarm(hands // HANDS_A_LOOK)) for hands in HANDS]
        waits = [float(at_least(alarm_at(hands), hands, chance_of_losing())) for hands in HANDS]
        self.numbers = Grid.of_columns({PEEKS: peeks, WAITS: waits}, HANDS)
        self._deal()
        self.add_slider("hands", "Hands", HANDS, HANDS[-1])
        self.add_button("again", "Deal again", self._deal, primary=True)
        self.start()

    def redraw(self) -> None:
        hands = self["hands"]
        above = self._above[:, : hands // HANDS_A_LOOK]
        self.accused = {PEEKS: int(above.any(axis=1).sum()), WAITS: int(above[:, -1].sum())}
        results = [
            f"<p>{detective}: accuses <b>{self.accused[detective]} of the {DECKS:,}</b> honest "
            f"decks within {hands} hands. The exact chance is {percent(chance, 1)}.</p>"
            for detective, chance in self.numbers.row(hands).items()
        ]
        self.summary.say("".join(results))
        self.chart.show(self._figure(hands), self.numbers.map(percent))

    def _deal(self) -> None:
        """Whether each deck is above the band, with a column for each look."""
        lost = hands_lost(DECKS * HANDS[-1], self._rng).reshape(DECKS, MOST_LOOKS, HANDS_A_LOOK)
        self._above = lost.sum(axis=2, dtype=np.int64).cumsum(axis=1) >= self._alarms

    def _figure(self, hands: int) -> go.Figure:
        lines = [
            go.Scatter(x=HANDS, y=chances, name=detective, mode="lines", line=line)
            for detective, chances, line in zip(
                (PEEKS, WAITS),
                zip(*self.numbers.cells, strict=True),
                ({"color": ORANGE}, {"color": BLUE, "dash": "dash"}),
                strict=True,
            )
        ]
        return figure(
            lines,
            "Chance of accusing an honest deck",
            "Each detective accuses a deck that they see above the band.",
            xaxis={"title": "Hands dealt"},
            yaxis={"tickformat": ".0%", "hoverformat": ".1%", "rangemode": "tozero"},
            height=340,
        ).add_vline(hands, line={"color": INK, "dash": "dot"})
