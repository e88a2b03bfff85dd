"""Finds the row that names a spreadsheet's columns."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from chaseace.course.classdata.sheets import COLUMNS, DELIMITERS, Rows

# The words that give away a column in a longer heading, such as a form's question.
_SIGNS = {"seat": "seats?|position", "card": "cards?|dealt", "lost": "lost|lose|loser|loss"}
_OTHER_THINGS = r"\b(?:final|end|ended|after|last|new|swap|swapped|change|changed|not|never|t)\b"
MOST_TITLE_ROWS = 50


@dataclass(frozen=True)
class Headings:
    """`places` has, for each of COLUMNS, every column that could be it."""

    number: int
    places: list[list[int]]
    width: int
    in_one_cell: bool

    @property
    def missing(self) -> list[str]:
        return [column for column, places in zip(COLUMNS, self.places, strict=True) if not places]

    def chosen(self) -> list[int]:
        for column, places in zip(COLUMNS, self.places, strict=True):
            if len(places) > 1:
                raise ValueError(
                    f"row {self.number} has more than one {column} column. Call just the right "
                    f"one “{column}”, or move the others' rows under the first."
                )
        return [places[0] for places in self.places]


def as_headings(number: int, cells: list[str]) -> Headings:
    unpacked = spread(cells)
    plain = Headings(number, _places(cells), len(cells), in_one_cell=False)
    packed = Headings(number, _places(unpacked), len(unpacked), in_one_cell=True)
    return min(plain, packed, key=lambda row: len(row.missing))


def find_headings(rows: Rows) -> Headings:
    """Use up `rows` as far as the headings. If there are none, give the row most like them."""
    best = as_headings(0, [""])
    for number, cells in islice(rows, MOST_TITLE_ROWS + 1):
        best = min(best, as_headings(number, cells), key=lambda row: len(row.missing))
        if not best.missing:
            break
    return best


def no_headings(tried: list[Headings]) -> ValueError:
    best = min(tried, key=lambda row: len(row.missing), default=None)
    if best and best.number:
        problem = f"row {best.number} has no column called {' or '.join(best.missing)}"
    else:
        problem = "no row near the top has the headings"
    return ValueError(f"{problem}. It needs the columns seat, card and lost, as CSV or xlsx.")


def spread(cells: list[str]) -> list[str]:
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


def _places(cells: list[str]) -> list[list[int]]:
    """A column's own name beats a question about it. Brackets, as in "Lost? (y/n)", are asides."""
    names = [" ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", tidy(cell)))) for cell in cells]
    return [
        [place for place, name in enumerate(names) if name == column]
        or [place for place, name in enumerate(names) if _asks_about(name) == [column]]
        for column in COLUMNS
    ]


def _asks_about(heading: str) -> list[str]:
    if re.search(_OTHER_THINGS, heading):  # As in "Which card did you end with?"
        return []
    return [column for column, sign in _SIGNS.items() if re.search(rf"\b(?:{sign})\b", heading)]
