"""The cells of a CSV or xlsx file, however it was saved, and the empty sheet for real hands."""

import csv
import io
import json
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path

TEMPLATE = Path(__file__).with_name("template.csv")
COLUMNS = ("seat", "card", "lost")
MOST_BYTES = 5_000_000
MOST_UNZIPPED_BYTES = 40_000_000
MOST_ROWS = 100_000
MOST_COLUMNS = 100  # Any further columns of a workbook are not read.
MOST_SHEETS = 100
_ROWS_IN_EXCEL = 2**20
DELIMITERS = ",;\t|"
SAVE_AGAIN = "Open it in your spreadsheet and save it as CSV or xlsx."

# Each row's number, as a spreadsheet shows it, and its cells as text.
Rows = Iterator[tuple[int, list[str]]]


def check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise ValueError(f"it is over {MOST_BYTES // 10**6} MB. Split it into smaller files.")


def is_workbook(data: bytes) -> bool:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise ValueError(f"it is an old .xls file, or has a password. {SAVE_AGAIN}")
    return data.startswith(b"PK\x03\x04")


def decode(data: bytes) -> str:
    """Our own words are ASCII, which every Windows code page spells as UTF-8 does."""
    return data.decode(json.detect_encoding(data), errors="replace")


def text_rows(text: str, delimiter: str, *, keep_spaces: bool = False) -> Rows:
    # A space after a closing quote is harmless, but a strict reader would stop at it.
    text = re.sub(rf'" +(?=[{delimiter}\r\n]|$)', '"', text.rstrip("\x1a"))
    lines = io.StringIO(text, newline=None)
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=not keep_spaces, strict=True)
    fault = 'row {} has a quotation mark (") out of place, or a very long cell. Remove it.'
    return _numbered(rows, fault)


def workbook_sheets(data: bytes) -> Iterator[tuple[str, Rows]]:
    """Each sheet's name and rows. A formula gives the value that was saved with it."""
    import openpyxl  # Slow to import, and only a teacher needs it.

    try:
        unzipped = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unzipped <= MOST_UNZIPPED_BYTES:
            with warnings.catch_warnings(action="ignore"):  # About styles, which we never read.
                book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except Exception as error:  # Damage can surface as almost any kind of error.
        raise ValueError(f"it is damaged, or is not an xlsx workbook. {SAVE_AGAIN}") from error
    if unzipped > MOST_UNZIPPED_BYTES or len(book.worksheets) > MOST_SHEETS:
        raise ValueError(
            f"it unpacks to over {MOST_UNZIPPED_BYTES // 10**6} MB or has over {MOST_SHEETS} "
            "sheets. Copy what you need into a new workbook."
        )
    for sheet in book.worksheets:
        # Some programs store a wrong size, and openpyxl would stop reading there.
        sheet.reset_dimensions()
        rows = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)
        fault = "it is damaged near row {}. " + SAVE_AGAIN
        yield sheet.title, _numbered(islice(rows, _ROWS_IN_EXCEL), fault)


def _numbered(rows: Iterator[Sequence[object]], fault: str) -> Rows:
    """The rows that aren't empty. `fault` takes the number of a row that can't be read."""
    for number in count(1):
        try:
            cells = next(rows)
        except StopIteration:
            return
        except Exception as error:
            raise ValueError(fault.format(number)) from error
        # A chat puts ``` round a table.
        if cells.count(None) + cells.count("") < len(cells) and str(cells[0]).strip() != "```":
            if number > MOST_ROWS:
                raise ValueError(f"it has over {MOST_ROWS:,} rows. Split it into smaller files.")
            yield number, ["" if cell is None else str(cell) for cell in cells]


def csv_template() -> tuple[str, bytes]:
    return "real-hands.csv", TEMPLATE.read_bytes()


def xlsx_template() -> tuple[str, bytes]:
    """The same rows. A workbook opens in columns whatever the computer's language."""
    import openpyxl  # Slow to import, and only a teacher needs it.
    from openpyxl.styles import Font

    book, stream = openpyxl.Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title = "Real hands"
    for cells in csv.reader(TEMPLATE.read_text(encoding="utf-8").splitlines()):
        sheet.append([cell or None for cell in cells])
    for cell in sheet[sheet.max_row]:
        cell.font = Font(bold=True)
    book.save(stream)
    return "real-hands.xlsx", stream.getvalue()
