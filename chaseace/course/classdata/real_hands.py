"""Hands played with real cards, read from a teacher's spreadsheet."""

import os
import re
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from chaseace.course.classdata import sheets
from chaseace.course.classdata.headings import Headings, no_headings, tidy
from chaseace.course.classdata.sheets import COLUMNS, Rows
from chaseace.games import DEFAULT_RULES, Card, Rules, check_table
from chaseace.views import DataFrame

# A spreadsheet saves TRUE and FALSE in its own language.
YES = {"yes", "y", "true", "t", "1", "wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar"}
NO = {"no", "n", "false", "f", "0", "falsch", "faux", "falso", "onwaar"}

YES |= {"lost", "lose"}
NO |= {"won", "win", "safe", "survived"}
DEALER = 0  # Until the other rows show which seat that is.

_SEAT = re.compile(r"(?:seat |player |dealer \()?(\d{1,3})(?:st|nd|rd|th|\)| ?[-(]? ?dealer\)?)?")
_SUIT = re.compile(r"[♠-♧]\ufe0f?|(?:of )?(?:spade|heart|diamond|club)s?$|[shdc]$")

Row = tuple[int, Card, bool]


def read_hands(path: str | os.PathLike[str], rules: Rules = DEFAULT_RULES) -> DataFrame:
    """Read hands that were played with real cards, as a tally that `pool` takes.

    path: a CSV or xlsx file with the columns seat, card and lost, and a row for each player in each
        hand. A doubtful row raises a ValueError that names it.
    rules: the game, which says what cards there are.

    >>> hands = ca.read_hands("table-1.csv")  # doctest: +SKIP
    """
    import pandas as pd

    if not isinstance(path, str | os.PathLike):
        raise TypeError(f'path must name a file, such as "hands.csv", but you gave {path!r}.')
    check_table(2, rules)
    file = Path(path).expanduser()
    try:
        with file.open("rb") as stream:
            data = stream.read(sheets.MOST_BYTES + 1)
    except OSError as error:
        raise ValueError(
            f"Can't open {file}: {error.strerror}. Check the file's name and its folder."
        ) from None
    hands = pd.DataFrame(hands_in(file.name, data, rules))
    return hands.astype({"seat": "int64", "lost": "bool"})


def hands_in(name: str, data: bytes, rules: Rules) -> list[dict[str, Any]]:
    """The rows of a file that has been uploaded."""
    try:
        sheets.check_size(data)
        rows = _from_workbook(data, rules) if sheets.is_workbook(data) else _from_text(data, rules)
        if not rows:
            raise ValueError("it has no hands. Under the headings, add a row for each player.")
        return [dict(zip(COLUMNS, row, strict=True)) for row in _with_the_dealer_seated(rows)]
    except ValueError as error:
        raise ValueError(f"Can't read {name}: {error}") from None


class _RowError(ValueError):
    def __init__(self, number: int, fault: ValueError) -> None:
        super().__init__(f"in row {number}, {fault}")
        self.number = number


def _from_text(data: bytes, rules: Rules) -> list[Row]:
    text, tried, faults = sheets.decode(data), [], []
    # The headings may have one delimiter and the rows another, so each is tried to the end.
    for delimiter in sorted(filter(text.count, sheets.DELIMITERS), key=text.count, reverse=True):
        rows = sheets.text_rows(text, delimiter)
        try:
            tried.append(Headings.find(rows))
        except ValueError:  # The wrong delimiter leaves quotation marks out of place.
            continue
        if not tried[-1].missing:
            try:
                return _read_rows(tried[-1], rows, rules)
            except _RowError as fault:
                faults.append(fault)
    raise max(faults, key=lambda fault: fault.number) if faults else no_headings(tried)


def _from_workbook(data: bytes, rules: Rules) -> list[Row]:
    found: dict[str, list[Row]] = {}
    tried = []
    for title, rows in sheets.workbook_sheets(data):
        tried.append(Headings.find(rows))
        if not tried[-1].missing and (hands := _read_rows(tried[-1], rows, rules)):
            found[title] = hands
    if len(found) > 1:
        raise ValueError(
            f"more than one sheet has hands ({', '.join(found)}). "
            "Put them all on one sheet, or save each sheet as a file of its own."
        )
    if all(header.missing for header in tried):
        raise no_headings(tried)
    return next(iter(found.values()), [])


def _read_rows(header: Headings, rows: Rows, rules: Rules) -> list[Row]:
    hands = []
    for number, written in rows:
        cells = header.in_columns(written)
        typed = [tidy(cells[place]) if place < len(cells) else "" for place in header.chosen()]
        if not any(typed):
            continue
        try:
            if any(map(tidy, cells[header.width :])):
                raise ValueError("there are more cells than headings. Give each column a heading.")
            _check_no_rows_inside(cells)
            hands.append(_read_row(typed[0], typed[1], typed[2], rules))
        except ValueError as error:
            header = Headings(number, written)  # They may be repeated, or follow a title.
            if header.missing:
                raise _RowError(number, error) from None
    return hands


@lru_cache(maxsize=4096)
def _read_row(seat: str, card: str, lost: str, rules: Rules) -> Row:
    # The seat comes first, as it shows up a row that is no hand at all, such as a total.
    number = int(found[1]) if (found := _SEAT.fullmatch(seat)) else DEALER
    if seat not in ("", "dealer", "the dealer") and not 1 <= number <= rules.most_players:
        raise ValueError(
            f"seat is {seat!r}. Write a whole number from 1 to {rules.most_players}, "
            "or delete the row."
        )
    for column, cell in zip(COLUMNS, (seat, card, lost), strict=True):
        if not cell:
            raise ValueError(f"{column} is empty. Fill it in, or delete the row.")
    if lost not in YES | NO:
        raise ValueError(f"lost is {lost!r}. Write yes or no.")
    for rank in (card, _SUIT.sub("", card).strip()):
        with suppress(ValueError):
            return number, rules.card(rank), lost in YES
    cards = ", ".join(map(rules.label, rules.deck))
    raise ValueError(f"card is {card!r}. The cards of {rules.name} are {cards}.")


def _with_the_dealer_seated(rows: list[Row]) -> list[Row]:
    """The dealer is the highest seat given or the one after: whichever evens out the rows."""
    counts = Counter(seat for seat, _, _ in rows)
    if not (dealers := counts.pop(DEALER, 0)):
        return rows

    def unevenness(last: int) -> int:
        seats = [counts[seat] for seat in range(1, last)] + [counts[last] + dealers]
        return max(seats) - min(seats)

    highest = max(counts, default=0)
    last, other = sorted([max(highest, 2), highest + 1], key=unevenness)
    is_clear = last == other or 2 * unevenness(last) <= unevenness(other)
    if not (counts and len(counts) == highest and is_clear):
        raise ValueError(
            "the other rows don't show which seat “Dealer” is. "
            "Write the number of players in its place."
        )
    return [(seat or last, card, lost) for seat, card, lost in rows]


def _check_no_rows_inside(cells: list[str]) -> None:
    """Two ditto marks in a column of notes would turn the rows between them into one cell."""
    if any("\n" in cell and re.search(r"\n\s*\d+\s*[,;\t|].*[,;\t|]", cell) for cell in cells):
        raise ValueError('a quotation mark (") swallows the rows that follow. Remove it.')
