"""Parts that every chaseace widget shares: a panel, a live region, a chart and a download."""

from chaseace.ui.parts.assets import asset
from chaseace.ui.parts.chart import Chart
from chaseace.ui.parts.download import Download
from chaseace.ui.parts.live import Live
from chaseace.ui.parts.panel import Panel, row

__all__ = ["Chart", "Download", "Live", "Panel", "asset", "row"]
