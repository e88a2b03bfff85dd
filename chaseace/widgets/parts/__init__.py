"""Parts that every chaseace widget shares: a panel, a live region, charts, file buttons."""

from chaseace.widgets.parts.assets import asset
from chaseace.widgets.parts.chart import Chart
from chaseace.widgets.parts.files import Download, Upload
from chaseace.widgets.parts.heat_map import HeatMaps
from chaseace.widgets.parts.panel import Panel, column, row, show_if
from chaseace.widgets.parts.text import Fold, Live, Notice

__all__ = [
    "Chart",
    "Download",
    "Fold",
    "HeatMaps",
    "Live",
    "Notice",
    "Panel",
    "Upload",
    "asset",
    "column",
    "row",
    "show_if",
]
