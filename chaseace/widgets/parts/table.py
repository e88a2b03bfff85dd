"""A table in a panel, whose cells can each have a look of their own."""

from typing import NamedTuple

import ipywidgets

from chaseace.views import Grid, render


class Cell(NamedTuple):
    """`style` is the cell's CSS, and `box` that of a box round its text.

    `spoken` is what a screen reader says, where the text is only a symbol.
    """

    text: object
    style: str = ""
    box: str = ""
    spoken: str = ""


class StyledTable(ipywidgets.HTML):
    """`style` is CSS for every cell and heading."""

    def __init__(self, style: str = "") -> None:
        super().__init__()
        self._style = style

    def show(self, grid: Grid, above: str = "", below: str = "") -> None:
        """Show a grid of plain values or `Cell`s, between two optional lines of text."""
        cells = grid.map(lambda cell: cell if isinstance(cell, Cell) else Cell(cell))
        words = {"above": above, "below": below}
        self.value = render("parts/table.html", grid=cells, style=self._style, **words)
