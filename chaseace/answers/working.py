"""The working behind one cell of the odds: its cases, in a student's words."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Any

import sympy

from chaseace.answers.results import CHANGED
from chaseace.answers.splitting import Case, cards, counted, split, with_article
from chaseace.counts import Setup
from chaseace.games import Card, whole_number
from chaseace.odds.cases import SeatStory
from chaseace.odds.cell_deals import CellDeals, why_not_listed
from chaseace.odds.products import Factor, Product
from chaseace.views import DataFrame, Figure, Grid, Page, fraction_and_percent
from chaseace.views.numbers import is_formula

# Each in the order in which the cases are listed.
MEETS = {
    "": "nobody asks you",
    "lower": "you are given a lower card",
    "equal": "you are given an equal card",
    "higher": "you are given a higher card",
    "skip": "an asker skips your {card}",
    "block": "your {card} stops a swap",
}
SAYS = {"stand": "you Stand", "ask": "you Change", "": "you have no turn"}
ENDS = {
    "": "",
    "lower": "you end with a lower card",
    "equal": "you end no higher or lower",
    "higher": "you end with a higher card",
}


def work_out_cell(
    setup: Setup, stories: Counter[SeatStory], seat: int, dealt: Card, ratio: Callable[..., Any]
) -> "Working":
    """The cases that can happen, by what reaches the seat. `ratio` divides two counts."""
    total = sum(ways for story, ways in stories.items() if story[:2] == (seat, dealt))
    cases, name = [], setup.rules.card_name(dealt)
    cell = None if why_not_listed(setup) else CellDeals(setup, seat, dealt)
    for meets, says, ends in product(MEETS, SAYS, ENDS):
        story = partial(SeatStory, seat, dealt, meets, says, ends)
        kept, lost = stories[story(False)], stories[story(True)]
        if ways := kept + lost:
            first = MEETS[meets].format(card=name)
            steps = (SAYS[says], ENDS[ends]) if ends else (first, SAYS[says])
            solved = Case(steps, ratio(ways, total), ratio(lost, ways), ratio(lost, total))
            cases.append(counted(cell, steps, cell.where(meets, says, ends)) if cell else solved)
            if (cases[-1].chance, cases[-1].both) != (solved.chance, solved.both):
                raise ValueError(CHANGED)
    if cell and len(cases) == 1 and _opens(cases[0]):  # One case alone would explain nothing.
        cases = split(cell, cases[0])
    return Working(setup, f"seat {seat}, dealt {with_article(name)}", cases, cell)


def _opens(case: Case) -> bool:
    return case.deals is not None and case.product is None and case.both != 0


@dataclass(repr=False, eq=False)
class Working(Page):
    """Cases that never overlap and leave nothing out. `total` is the sum of chance * loses."""

    _setup: Setup
    _title: str
    cases: Sequence[Case]
    cell: CellDeals | None
    _within: tuple[str, ...] = ()  # The names of the cases that were opened to reach these.

    def __post_init__(self) -> None:
        self._chance = sum(case.chance for case in self.cases) if self._within else sympy.S.One
        self._both = sympy.Add(*(case.both for case in self.cases))
        self.total = self._both / self._chance
        self.opens = [row for row, case in enumerate(self.cases) if _opens(case)]

    def open(self, row: int) -> "Working":
        """The cases within one case. `opens` lists the rows that open.

        row: that case's row in `table()`, counting from 0.

        >>> ca.exact(2).cases(seat=2, dealt=5).open(0).total
        19/25
        """
        case = self.cases[whole_number("row", row, 0, len(self.cases) - 1)]
        if self.cell is None:
            raise ValueError(
                f"These cases can't be opened, because {why_not_listed(self._setup)}. Cases open "
                "for up to five players on Stand() or a Threshold, where the lowest card loses."
            )
        if row not in self.opens:
            why = (
                f"it is already a product, {self.written(case)}" if case.both else "you can't lose"
            )
            others = ", ".join(map(str, self.opens)) or "none"
            raise ValueError(f"Row {row} has nothing to open: {why}. Rows that open: {others}.")
        return replace(self, cases=split(self.cell, case), _within=(*self._within, case.name))

    def grid(self) -> Grid:
        """A row for each case: its chance, and the chance of losing given that case."""
        cells = [[case.chance / self._chance, case.loses] for case in self.cases]
        return Grid(cells, [case.name for case in self.cases], ["chance", "loses"], "case")

    def table(self) -> DataFrame:
        """`grid` as a DataFrame, with the case as a column."""
        return self.grid().frame().reset_index()

    def plot(self) -> Figure:
        from chaseace.views.tree import tree_of_cases

        branches = [(case.steps, case.chance / self._chance, case.loses) for case in self.cases]
        if any(is_formula(number) for _, *numbers in branches for number in numbers):
            raise ValueError(
                "plot() needs numbers, and this working has letters in it. See it with table(), "
                "or put a number in place of each letter and call exact() again."
            )
        note = " ".join([str(self._setup).strip(), *self._given()])
        return tree_of_cases(branches, f"The working for {self._title}", note)

    def written(self, case: Case) -> str:
        """The chance that a case happens and you lose: in card counts, if it is a product."""
        if case.product is None:
            return str(case.both)
        return _times(case.product, case.product.in_full)

    def page(self) -> tuple[list[str], Grid]:
        """Its notes and its table, in words."""
        cells = [[*self._columns(case), fraction_and_percent(case.both)] for case in self.cases]
        columns = ["chance of this case", "chance that you then lose", "multiplied"]
        chance, both, total = map(fraction_and_percent, (self._chance, self._both, self.total))
        table = Grid(cells, self.grid().index, columns, "case")
        headline = f"The working for {self._title}: you lose with chance {total}"
        notes = ["Just one of these cases happens. Multiply along each row, then add the rows."]
        if self._within:
            headline = f"The working for {self._title}. {self._given()[0]}"
            notes = [
                "Each chance is counted from the deal, so the rows add up to the case you opened.",
                f"Within it, you lose with chance {self._both} ÷ {self._chance} = {total}.",
            ]
        if any(case.product and case.product.factors[1:] for case in self.cases):
            notes.append("A product has a fraction for each card. Any with fewer choices go first.")
        table = table.with_row("all cases, added up", [chance, None, both])
        return [headline, str(self._setup).strip(), *notes], table

    def _page(self) -> tuple[list[str], Grid]:
        notes, table = self.page()
        if not self.opens:
            return notes, table
        calls = [f".open({row})" if row in self.opens else "" for row in range(len(table.cells))]
        cells = [[*row, call] for row, call in zip(table.cells, calls, strict=True)]
        return notes, Grid(cells, table.index, [*table.columns, "its own cases"], "case")

    def _given(self) -> list[str]:
        return [f"Within the case: {'; '.join(self._within)}."] if self._within else []

    def _columns(self, case: Case) -> list[str]:
        chance, loses = map(fraction_and_percent, (case.chance, case.loses))
        if self.cell is None or case.product is None:
            return [chance, loses]
        if draw := case.product.draw:
            loses = f"{draw.cards}/{draw.out_of}, if {cards(self.cell, draw.ranks)} is drawn"
        return [_times(case.product, case.product.factors), loses]


def _times(product: Product, factors: Sequence[Factor]) -> str:
    orders = [str(len(product.patterns))] if product.patterns[1:] else []
    return " × ".join(orders + [f"{one.cards}/{one.out_of}" for one in factors]) or "1"
