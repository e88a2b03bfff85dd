"""Opens and prints worksheets and keys, which JupyterLab itself would cut off after one page."""

from chaseace.course.paper.panel import Printable, Worksheets

__all__ = ["Printable", "Worksheets"]
