"""Parts that every chaseace widget shares: a panel, a live region, charts, file buttons."""

from chaseace.widgets.parts.assets import asset
from chaseace.widgets.parts.chart import Chart, Tabular
from chaseace.widgets.parts.files import Download, Upload
from chaseace.widgets.parts.heat_map import HeatMaps
from chaseace.widgets.parts.panel import STOPPED, Panel, column, plain_words, row, show_if
from chaseace.widgets.parts.scripted import Scripted
from chaseace.widgets.parts.table import Cell, StyledTable
from chaseace.widgets.parts.text import Fold, Live, Notice
from chaseace.widgets.parts.whole_box import WholeBox
