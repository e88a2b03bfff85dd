"""A distribution as a pandas Series. Importing this loads pandas."""

import pandas as pd

from chaseace.views.grid import Grid
from chaseace.views.numbers import fraction_and_percent

MOST_ROWS_SHOWN = 60


class ChanceSeries(pd.Series):
    """A notebook shows each fraction beside its percentage. Arithmetic gives a plain Series."""

    def _repr_html_(self) -> str:
        shown = self.iloc[:MOST_ROWS_SHOWN]
        table = Grid.of_columns({"chance": map(fraction_and_percent, shown)}, shown.index, "value")
        more = f"The first {len(shown)} of {len(self):,} values." * (len(self) > len(shown))
        return f"{table.to_html()}{more}"


def as_series(chances: Grid) -> ChanceSeries:
    values = pd.Index(chances.index, name=chances.index_name, tupleize_cols=False)
    return ChanceSeries(chances["chance"], index=values, name="chance")
