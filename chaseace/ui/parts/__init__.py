"""Parts that every chaseace widget shares: a panel, a live region, charts, file buttons."""

from chaseace.ui.parts.assets import asset
from chaseace.ui.parts.chart import Chart
from chaseace.ui.parts.download import Download
from chaseace.ui.parts.heat_map import HeatMaps
from chaseace.ui.parts.live import Live
from chaseace.ui.parts.notice import Notice
from chaseace.ui.parts.panel import Panel, row
from chaseace.ui.parts.upload import Upload

__all__ = ["Chart", "Download", "HeatMaps", "Live", "Notice", "Panel", "Upload", "asset", "row"]
