"""A small labelled table, which can be shown without loading pandas."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeAlias

from chaseace.views.html import render

if TYPE_CHECKING:
    import pandas as pd

DataFrame: TypeAlias = "pd.DataFrame"  # For annotations, which must not load pandas.
MISSING = "–"


@dataclass(frozen=True, repr=False)
class Grid:
    """`cells[i][j]` is in the row `index[i]` and the column `columns[j]`. None is a gap."""

    cells: Sequence[Sequence[Any]]
    index: Sequence[Any]
    columns: Sequence[Any]
    index_name: str | None = None
    columns_name: str | None = None

    @classmethod
    def of_columns(
        cls, columns: Mapping[Any, Iterable[Any]], index: Iterable[Any], name: str | None = None
    ) -> "Grid":
        return cls(list(zip(*columns.values(), strict=True)), list(index), list(columns), name)

    @classmethod
    def of(cls, table: "Grid | DataFrame") -> "Grid":
        """`table` itself, or a DataFrame's cells and labels."""
        if isinstance(table, Grid):
            return table
        cells = table.astype(object).where(table.notna(), None).to_numpy().tolist()
        names = [None if axis.name is None else str(axis.name) for axis in table.axes]
        return cls(cells, list(table.index), list(table.columns), *names)

    def __getitem__(self, column: Any) -> list[Any]:
        place = list(self.columns).index(column)
        return [row[place] for row in self.cells]

    def rows(self) -> Iterator[tuple[Any, Sequence[Any]]]:
        return zip(self.index, self.cells, strict=True)

    def row(self, label: Any) -> dict[Any, Any]:
        """One row's cells, by column."""
        return dict(zip(self.columns, self.cells[list(self.index).index(label)], strict=True))

    def at(self, row: Any, column: Any) -> Any:
        return self.row(row)[column]

    def with_row(self, label: Any, cells: Sequence[Any]) -> "Grid":
        return replace(self, cells=[*self.cells, cells], index=[*self.index, label])

    def map(self, change: Callable[[Any], Any]) -> "Grid":
        """The same table with `change` applied to every cell that isn't a gap."""
        cells = [[None if cell is None else change(cell) for cell in row] for row in self.cells]
        return replace(self, cells=cells)

    def frame(self) -> DataFrame:
        import pandas as pd

        return pd.DataFrame(
            [[float("nan") if cell is None else cell for cell in row] for row in self.cells],
            index=pd.Index(self.index, name=self.index_name),
            columns=pd.Index(self.columns, name=self.columns_name),
        )

    def to_html(self) -> str:
        heads, *body = self._lines()
        return str(render("views/grid.html", heads=heads, body=body))

    _repr_html_ = __html__ = to_html  # For a notebook, and for a template.

    def __repr__(self) -> str:
        lines = self._lines()
        first, *widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join(
            "  ".join([label.ljust(first), *map(str.rjust, cells, widths)])
            for label, *cells in lines
        )

    def _lines(self) -> list[list[str]]:
        prefix = f"{self.columns_name} " if self.columns_name else ""
        heads = [self.index_name or "", *(f"{prefix}{column}" for column in self.columns)]
        body = [
            [str(label), *(MISSING if cell is None else str(cell) for cell in cells)]
            for label, cells in self.rows()
        ]
        return [heads, *body]
