"""Walk round Le Her's table, one change of mind at a time."""

import ipywidgets

from chaseace.lessons.mixed_strategies.le_her import COLUMNS, GAMES, ROWS, wins
from chaseace.widgets.explorers.explorer import Explorer
from chaseace.widgets.parts.keeping import State

LONGEST_TRAIL = 9
HERE = "outline: 3px solid var(--jp-brand-color1); outline-offset: -3px; font-weight: bold"


class OutGuessing(Explorer):
    """`trail` holds each (changes a 7, changes an 8) visited, with the present one last."""

    def __init__(self) -> None:
        super().__init__("Who wants to switch?")
        self.trail = [(1, 1)]
        self.grid = ipywidgets.HTML()
        self.add_button("seat 1", "Seat 1 switches", lambda: self._switch(1, 0))
        self.add_button("dealer", "The dealer switches", lambda: self._switch(0, 1))
        self.start(self.grid)

    def redraw(self) -> None:
        seven, eight = here = self.trail[-1]
        self.summary.say(
            f"{self._verdict()} {ROWS[seven]} and the {COLUMNS[eight].lower()}: "
            f"seat 1 wins {wins(*here)} games in {GAMES}."
        )
        heads = "".join(f'<th scope="col">{label}</th>' for label in COLUMNS.values())
        rows = "".join(
            f'<tr><th scope="row">{label}</th>{self._cell(row, 1)}{self._cell(row, 0)}</tr>'
            for row, label in ROWS.items()
        )
        trail = " → ".join(str(wins(*step)) for step in self.trail)
        self.grid.value = (
            f"<table><tr><td></td>{heads}</tr>{rows}</table>"
            f'<p style="margin-top: 8px">Your latest steps: {trail}</p>'
        )

    def built(self) -> State:
        return {"trail": [list(step) for step in self.trail]}

    def rebuild(self, built: State) -> None:
        self.trail = [(int(seven), int(eight)) for seven, eight in built["trail"]]

    def _cell(self, seven: int, eight: int) -> str:
        if (seven, eight) == self.trail[-1]:
            return f'<td style="{HERE}">Now: {wins(seven, eight)}</td>'
        return f"<td>{wins(seven, eight)}</td>"

    def _verdict(self) -> str:
        if len(self.trail) == 1:
            return "Seat 1 wants a high number, and the dealer a low one."
        before, now = self.trail[-2:]
        rise = wins(*now) - wins(*before)
        who, gain = ("Seat 1", rise) if before[0] != now[0] else ("The dealer", -rise)
        return f"<b>{who} is {abs(gain)} games {'better' if gain > 0 else 'worse'} off.</b>"

    def _switch(self, seven: int, eight: int) -> None:
        now = self.trail[-1]
        self.trail = [*self.trail, (now[0] ^ seven, now[1] ^ eight)][-LONGEST_TRAIL:]
