"""Tables of chances, side by side and shaded on one scale."""

from collections.abc import Mapping

import traitlets

from chaseace.views import MISSING, DataFrame, Grid, percent, render
from chaseace.widgets.parts.assets import asset
from chaseace.widgets.parts.scripted import Scripted

ROOM_FOR_DECIMALS = 5  # Columns. With more, a narrow window fits only whole percentages.


class HeatMaps(Scripted):
    """Plain tables, because a browser takes too long over a plotly chart to follow a slider.

    `chosen` holds the row and column, from 0, of any square picked by mouse or keyboard.
    """

    _esm = asset(__file__, "heat_map.js")
    _css = asset(__file__, "heat_map.css")
    value = traitlets.Unicode().tag(sync=True)
    chosen = traitlets.List(traitlets.Int()).tag(sync=True)

    def show(self, title: str, tables: Mapping[str, "Grid | DataFrame"]) -> None:
        """Draw each table under its name. The first sets the shades. A last row is the totals."""
        grids = {name: Grid.of(table) for name, table in tables.items()}
        first = next(iter(grids.values()))
        darkest = max(chance or 0 for chances in first.cells for chance in chances)
        maps = {name: _squares(grid, darkest) for name, grid in grids.items()}
        self.value = render("parts/heat_maps.html", title=title, maps=maps, missing=MISSING)

    def clear(self) -> None:
        self.value = ""


def _squares(table: Grid, darkest: float) -> Grid:
    """Each chance as its shade and its words."""
    digits = int(len(table.columns) <= ROOM_FOR_DECIMALS)
    return table.map(lambda p: (f"{p and p / max(p, darkest):.0%}", percent(p, digits)))
