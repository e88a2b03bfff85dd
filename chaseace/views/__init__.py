"""How results look in a notebook: numbers, tables, charts and progress."""

from chaseace.views.grid import MISSING, DataFrame, Grid
from chaseace.views.html import Markup, render
from chaseace.views.numbers import fraction_and_percent, listed, percent
from chaseace.views.pages import Figure, Page
from chaseace.views.progress_bar import progress
