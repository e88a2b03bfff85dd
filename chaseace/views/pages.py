"""A result as a notebook shows it: a few sentences and a table."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, TypeAlias

from chaseace.views.grid import Grid
from chaseace.views.html import render

if TYPE_CHECKING:
    import plotly.graph_objects as go

Figure: TypeAlias = "go.Figure"  # For annotations, which must not load plotly.


class Page(ABC):
    """Displays the same words and numbers as HTML and as plain text."""

    @abstractmethod
    def _page(self) -> tuple[list[str], Grid]:
        """A headline with any notes, and a table of strings."""

    def __repr__(self) -> str:
        notes, table = self._page()
        return "\n".join([*notes, repr(table)])

    def _repr_html_(self) -> str:
        (headline, *notes), table = self._page()
        return str(render("views/page.html", headline=headline, notes=notes, table=table))
