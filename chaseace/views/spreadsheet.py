"""A table as a CSV file that Excel opens as meant."""

import csv
import io
import re

from chaseace.views.grid import Grid

# Text that Excel would take for a formula, a number, a truth value or a date.
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_PLAIN = re.compile(rf"[\W\d]|(true|false)$|({_MONTH})[a-z]*[ /-]*\d+$", re.IGNORECASE)


def as_csv(table: Grid) -> bytes:
    """With a byte-order mark, without which Excel garbles any name that isn't ASCII."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    for row in [(table.index_name, *table.columns), *((n, *cells) for n, cells in table.rows())]:
        writer.writerow(map(_cell, row))
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:g}"
    return f"'{value}" if isinstance(value, str) and _NOT_PLAIN.match(value) else value
