"""A plotly chart that can be redrawn, with its numbers in a table beneath."""

import json
from typing import Any, Protocol, runtime_checkable

import ipywidgets

from chaseace.widgets.parts.text import Fold

PLOTLY = "application/vnd.plotly.v1+json"


@runtime_checkable
class Tabular(Protocol):
    """A Grid or a DataFrame."""

    def to_html(self) -> str: ...


class Chart(ipywidgets.VBox):
    """Holds one chart. Unlike a FigureWidget it is light, and right after a page reload."""

    def __init__(self) -> None:
        self.figure: Any = None
        self._output = ipywidgets.Output()
        self._numbers = Fold(label="The numbers in this chart")
        super().__init__([self._output, self._numbers])

    def __repr__(self) -> str:
        return "<Chart>"

    @property
    def table(self) -> str:
        """The HTML of the table under the chart."""
        return str(self._numbers.html)

    def show(self, figure: Any, table: Tabular | str) -> None:
        """Draw a plotly figure. `table` is its numbers: a Grid, a DataFrame or safe HTML."""
        self.figure = figure
        drawing = json.loads(figure.to_json()) | {"config": {"displayModeBar": False}}
        self._output.outputs = (
            {"output_type": "display_data", "data": {PLOTLY: drawing}, "metadata": {}},
        )
        self._numbers.html = table if isinstance(table, str) else table.to_html()

    def clear(self) -> None:
        """Show nothing."""
        self.figure = None
        self._output.outputs = ()
        self._numbers.html = ""
