"""A plotly chart that can be redrawn, with its numbers in a table beneath."""

import json
import sys
from typing import Any, Protocol, runtime_checkable

import ipywidgets

from chaseace.views import render
from chaseace.widgets.parts.text import Fold

PLOTLY = "application/vnd.plotly.v1+json"
_CONFIG = {"displayModeBar": False}


@runtime_checkable
class Tabular(Protocol):
    """A Grid or a DataFrame."""

    def to_html(self) -> str: ...


class Chart(ipywidgets.VBox):
    """Holds one chart. Unlike a FigureWidget it is light, and right after a page reload."""

    def __init__(self) -> None:
        self.figure: Any = None
        # Colab leaves a plotly chart blank in an Output, so there it goes in a frame of its own.
        self._is_framed = "google.colab" in sys.modules
        self._output = ipywidgets.HTML() if self._is_framed else ipywidgets.Output()
        self.numbers = Fold(label="The numbers in this chart")
        super().__init__([self._output, self.numbers])

    def __repr__(self) -> str:
        return "<Chart>"

    def show(self, figure: Any, table: Tabular | str) -> None:
        """Draw a plotly figure. `table` is its numbers: a Grid, a DataFrame or safe HTML."""
        self.figure = figure
        if self._is_framed:
            page = figure.to_html(config=_CONFIG, include_plotlyjs="cdn")
            self._output.value = render("parts/chart.html", page=page, height=figure.layout.height)
        else:
            drawing = {PLOTLY: json.loads(figure.to_json()) | {"config": _CONFIG}}
            shown = {"output_type": "display_data", "data": drawing, "metadata": {}}
            self._output.outputs = (shown,)
        self.numbers.html = table if isinstance(table, str) else table.to_html()

    def clear(self) -> None:
        """Show nothing."""
        self.figure = None
        self._output.outputs, self._output.value = (), ""
        self.numbers.html = ""
