"""A result as a notebook shows it: a few sentences and a table."""

from abc import ABC, abstractmethod

from chaseace.views.grid import Grid
from chaseace.views.html import render


class Page(ABC):
    """Displays the same words and numbers as HTML and as plain text."""

    @abstractmethod
    def _page(self) -> tuple[list[str], Grid]:
        """A headline with any notes, and a table of strings."""

    def __repr__(self) -> str:
        notes, table = self._page()
        return "\n".join([*notes, repr(Grid.of(table))])

    def _repr_html_(self) -> str:
        (headline, *notes), table = self._page()
        page = render("views/page.html", headline=headline, notes=notes, table=Grid.of(table))
        return str(page).replace("&#39;", "&#x27;")  # As the outputs stored in notebooks spell it.
