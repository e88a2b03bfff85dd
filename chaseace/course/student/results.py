"""Puts whatever a cell could display inside a widget."""

from typing import Any

import ipywidgets
from IPython.core.formatters import DisplayFormatter

from chaseace.course.exercises import to_html
from chaseace.widgets.parts import Chart, Tabular


def parts_of(shown: object) -> tuple[Any, ...]:
    return shown if isinstance(shown, tuple) else (shown,)


def as_widgets(shown: object) -> list[ipywidgets.Widget]:
    """A figure followed by a Grid or a DataFrame is a chart with its table."""
    parts = list(parts_of(shown))
    widgets = []
    while parts:
        part = parts.pop(0)
        if _is_figure(part):
            chart = Chart()
            has_table = parts and isinstance(parts[0], Tabular) and not _is_figure(parts[0])
            chart.show(part, parts.pop(0) if has_table else "")
            widgets.append(chart)
        elif isinstance(part, ipywidgets.Widget):
            widgets.append(part)
        elif isinstance(part, str):
            widgets.append(ipywidgets.HTML(to_html(part)))
        elif part is not None:
            data, metadata = DisplayFormatter().format(part)
            output = {"output_type": "display_data", "data": data, "metadata": metadata}
            widgets.append(ipywidgets.Output(outputs=(output,)))
    return widgets


def _is_figure(part: object) -> bool:
    return hasattr(part, "to_plotly_json")
