"""Finds the row that names a spreadsheet's columns."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from chaseace.course.classdata.sheets import COLUMNS, DELIMITERS, Rows

# The words that give away a column in a longer heading, such as a form's question.
_SIGNS = {"seat": "seats?|position", "card": "cards?|dealt", "lost": "lost|lose|loser|loss"}
_OTHER_THINGS = r"\b(?:final|end|ended|after|last|new|swap|swapped|change|changed|not|never|t)\b"
MOST_TITLE_ROWS = 50


class Headings:
    """A row, taken as the headings. `missing` has any of COLUMNS that it lacks."""

    def __init__(self, number: int, cells: list[str]) -> None:
        self.number = number
        plain, unpacked = _places(cells), _places(_spread(cells))
        self._in_one_cell = len(unpacked) > len(plain)
        self._places = unpacked if self._in_one_cell else plain
        self.width = len(self.in_columns(cells))
        self.missing = [column for column in COLUMNS if column not in self._places]

    @classmethod
    def find(cls, rows: Rows) -> "Headings":
        """Use up `rows` as far as the headings. If there are none, give the row most like them."""
        best = cls(0, [""])
        for number, cells in islice(rows, MOST_TITLE_ROWS + 1):
            best = min(best, cls(number, cells), key=lambda row: len(row.missing))
            if not best.missing:
                break
        return best

    def in_columns(self, cells: list[str]) -> list[str]:
        return _spread(cells) if self._in_one_cell else cells

    def chosen(self) -> list[int]:
        """The place of each of COLUMNS."""
        for column, places in self._places.items():
            if len(places) > 1:
                raise ValueError(
                    f"row {self.number} has more than one {column} column. Call just the right "
                    f"one “{column}”, or move the others' rows under the first."
                )
        return [places[0] for places in self._places.values()]


def no_headings(tried: list[Headings]) -> ValueError:
    best = min(tried, key=lambda row: len(row.missing), default=None)
    if best and best.number:
        problem = f"row {best.number} has no column called {' or '.join(best.missing)}"
    else:
        problem = "no row near the top has the headings"
    return ValueError(f"{problem}. It needs the columns seat, card and lost, as CSV or xlsx.")


def _spread(cells: list[str]) -> list[str]:
    """Undo what Excel does to a CSV file with a delimiter that isn't its own.

    It puts each whole line in column A. The teacher then types across A, B and C, or all in A.
    """
    for delimiter in DELIMITERS:
        parts = cells[0].split(delimiter)
        if len(parts) >= len(COLUMNS) and not any(map(tidy, cells[1 : len(COLUMNS)])):
            return parts + cells[len(parts) :]
    return cells


@lru_cache(maxsize=4096)
def tidy(cell: str) -> str:
    """A cell without its case, spaces, invisible marks, quotes or needless decimal places."""
    shown = (
        c for c in unicodedata.normalize("NFKC", cell[:200]) if unicodedata.category(c) != "Cf"
    )
    text = "".join(shown).strip().removeprefix("=").strip("'\"‘’“” \ufffd").rstrip(".").casefold()
    if re.fullmatch(r"\+?\d+([.,]\d*)?(e[+-]?\d\d?)?", text):
        number = Fraction(text.replace(",", "."))
        return str(number) if number.denominator == 1 else text
    return text


def _places(cells: list[str]) -> dict[str, list[int]]:
    """For each of COLUMNS that is there, every cell that could be its heading.

    A column's own name beats a question about it. Brackets, as in "Lost? (y/n)", are asides.
    """
    names = [" ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", tidy(cell)))) for cell in cells]
    places = {}
    for column in COLUMNS:
        named = [place for place, name in enumerate(names) if name == column]
        if found := named or [n for n, name in enumerate(names) if _asks_about(name) == [column]]:
            places[column] = found
    return places


def _asks_about(heading: str) -> list[str]:
    if re.search(_OTHER_THINGS, heading):  # As in "Which card did you end with?"
        return []
    return [column for column, sign in _SIGNS.items() if re.search(rf"\b(?:{sign})\b", heading)]
