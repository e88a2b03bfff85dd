"""A CSV file that Excel opens as it was meant."""

import csv
import re

import pandas as pd

# Text that Excel would take for a formula, a number, a truth value or a date.
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_PLAIN = re.compile(rf"[\W\d]|(true|false)$|({_MONTH})[a-z]*[ /-]*\d+$", re.IGNORECASE)


def as_csv(table: pd.DataFrame, separator: str = ",") -> bytes:
    """With a byte-order mark, without which Excel garbles any name that isn't ASCII."""
    safe = table.assign(Name=table["Name"].map(_as_text))
    text = safe.to_csv(index=False, sep=separator, lineterminator="\r\n", quoting=csv.QUOTE_ALL)
    return text.encode("utf-8-sig")


def _as_text(name: str) -> str:
    name = " ".join(name.split())
    return f"'{name}" if _NOT_PLAIN.match(name) else name
