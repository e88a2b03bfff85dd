"""What the notebook shows: Le Her's table, and mixes against a dealer who knows them."""

from dataclasses import replace

import sympy

from chaseace.lessons.mixed_strategies.le_her import COLUMNS, GAMES, ROWS, Player, wins
from chaseace.views import Grid
from chaseace.views.charts import lines
from chaseace.widgets.explorers.explorer import Explorer, State
from chaseace.widgets.parts import Cell, StyledTable

__all__ = ["Mixing", "OutGuessing", "Player", "grid_of_1713"]

LONGEST_TRAIL = 9
HERE = "outline: 3px solid var(--jp-brand-color1); outline-offset: -3px; font-weight: bold"


class OutGuessing(Explorer):
    """Walk round Le Her's table, one change of mind at a time.

    `trail` holds each (changes a 7, changes an 8) visited, with the present one last.
    """

    def __init__(self) -> None:
        super().__init__("Who wants to switch?")
        self.trail = [(1, 1)]
        self.grid = StyledTable()
        self.add_button("seat 1", "Seat 1 switches", lambda: self._switch(1, 0))
        self.add_button("dealer", "The dealer switches", lambda: self._switch(0, 1))
        self.start(self.grid)

    def redraw(self) -> None:
        seven, eight = here = self.trail[-1]
        self.say(
            f"{self._verdict()} {ROWS[seven]} and the {COLUMNS[eight].lower()}: "
            f"seat 1 wins {wins(*here)} games in {GAMES}."
        )
        cells = [[self._cell(row, column) for column in COLUMNS] for row in ROWS]
        trail = " → ".join(str(wins(*step)) for step in self.trail)
        self.grid.show(replace(grid_of_1713(), cells=cells), below=f"Your latest steps: {trail}")

    def built(self) -> State:
        return {"trail": [list(step) for step in self.trail]}

    def rebuild(self, built: State) -> None:
        self.trail = [(int(seven), int(eight)) for seven, eight in built["trail"]]

    def _cell(self, *square: int) -> Cell:
        won = wins(*square)
        return Cell(f"Now: {won}", HERE) if square == self.trail[-1] else Cell(won)

    def _verdict(self) -> str:
        if len(self.trail) == 1:
            return "Seat 1 wants a high number, and the dealer a low one."
        before, now = self.trail[-2:]
        rise = wins(*now) - wins(*before)
        who, gain = ("Seat 1", rise) if before[0] != now[0] else ("The dealer", -rise)
        return f"**{who} is {abs(gain)} games {'better' if gain > 0 else 'worse'} off.**"

    def _switch(self, seven: int, eight: int) -> None:
        now = self.trail[-1]
        self.trail = [*self.trail, (now[0] ^ seven, now[1] ^ eight)][-LONGEST_TRAIL:]


class Mixing(Explorer):
    """Try mixes for seat 1 in Le Her, against a dealer who knows the mix.

    It draws only the mixes in `tried`, so the student finds where the lines cross.
    """

    def __init__(self) -> None:
        super().__init__("Mix your 7s")
        self.tried: set[int] = set()
        self.add_slider("mix", "Change a 7", {f"{p}%": p for p in range(0, 101, 10)}, 100)
        self.start()

    def redraw(self) -> None:
        self.tried.add(self["mix"])
        mixes = sorted(self.tried)
        columns = {
            label: [float(wins(sympy.Rational(mix, 100), eight)) for mix in mixes]
            for eight, label in COLUMNS.items()
        }
        table = Grid.of_columns(columns, mixes, "% of 7s changed")
        reply, fewest = min(table.row(self["mix"]).items(), key=lambda pair: pair[1])
        self.say(
            f"You change {self['mix']}% of your 7s. Knowing that, the {reply.lower()}, "
            f"and holds you to **{fewest:.1f}** wins in {GAMES}."
        )
        chart = lines(table, "The mixes you have tried", height=360)
        chart.update_xaxes(title="Share of 7s changed", ticksuffix="%", range=[-3, 103])
        chart.update_yaxes(title="Your wins", range=[float(wins(1, 1)) - 1, float(wins(1, 0)) + 1])
        self.chart.show(chart.add_vline(self["mix"], line_dash="dot"), table)

    def built(self) -> State:
        return {"tried": sorted(self.tried)}

    def rebuild(self, built: State) -> None:
        self.tried = set(map(int, built["tried"]))


def grid_of_1713() -> Grid:
    cells = [[int(wins(seven, eight)) for eight in COLUMNS] for seven in ROWS]
    return Grid(cells, index=list(ROWS.values()), columns=list(COLUMNS.values()))
