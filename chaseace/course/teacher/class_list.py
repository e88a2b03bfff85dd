"""The sheet of names that a course system exports: reading it, and finding each student on it."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress

from chaseace.course.classdata import sheets
from chaseace.course.teacher.names import could_be_one, letters, surely_one, tidied
from chaseace.course.teacher.students import Student

MOST_NAMES = 2_000
NOT_LISTED = " (not on the list)"
_FIRST, _LAST, _WHOLE = "(first|given|fore)names?", "(last|family|sur)name", "(full|student|pupil)?"
_LAYOUTS = [[_FIRST, _LAST], ["name", _LAST], [f"{_WHOLE}names?"], ["(student|pupil)s?"], [_FIRST]]
_NOBODY = "|(grand|class)?(totals?|average)"  # An empty name, or the label of a row of totals.
# Not a number, nor the ="..." in which Canvas itself keeps a name as text.
_FORMULA = re.compile(r'(?![-+]?[\d., %]*$|="[^"]*"$)\s*[-+=@]')

Table = list[list[str]]
# By the title and full marks of a lesson or homework, the mark of each student who began it.
Tasks = dict[tuple[str, int], dict[Student, float]]


class ClassList:
    """`rows` begin with the headings. `names` has each student's, by the index of their row."""

    def __init__(self, rows: Table, delimiter: str) -> None:
        width = max(place for row in rows for place, cell in enumerate(row, 1) if cell)
        self.rows = [(row + [""] * width)[:width] for row in rows]
        self.delimiter, self._named = delimiter, _name_columns(rows[0])
        self._points = [n for n, row in enumerate(rows) if _columns(row, "pointspossible")]
        self.is_canvas = bool(self._points)
        names = enumerate(tidied(" ".join(row[at] for at in self._named)) for row in self.rows)
        named = ((n, name) for n, name in names if not _columns([name], _NOBODY))
        self.names = {n: name for n, name in named if n not in [0, *self._points]}
        # Canvas and Blackboard put these in the names of the files that students submit.
        places = _columns(rows[0], "id" if self.is_canvas else "username")
        self.accounts = {self.rows[n][place].strip(): n for n in self.names for place in places}
        self.labels = {index: self._label(index) for index in self.names}

    def with_marks(self, tasks: Tasks, row_of: dict[Student, int]) -> bytes:
        """As CSV, with a column for each task."""
        rows = [[self._as_text(at, cell) for at, cell in enumerate(row)] for row in self.rows]
        # Moodle reads "-" as no mark, and takes no decimal comma in a new column.
        is_moodle = bool(_columns(rows[0], "emailaddress|lastdownloadedfromthiscourse"))
        point = "," if self.delimiter == ";" and not is_moodle else "."
        for (title, out_of), marks in tasks.items():
            # Last time's column comes back with more after it, such as Canvas's number for it.
            ours = re.compile(rf"^{re.escape(title)} \(of \d+\)")
            if not any(map(ours.match, rows[0])):
                rows = [[*row, "-" if is_moodle else ""] for row in rows]
                rows[0][-1] = f"{title} (of 0)"
            place = next(at for at, heading in enumerate(rows[0]) if ours.match(heading))
            rows[0][place] = ours.sub(f"{title} (of {out_of})", rows[0][place])
            by_row = {row_of[student]: mark for student, mark in marks.items() if student in row_of}
            for index, mark in (by_row | dict.fromkeys(self._points, out_of)).items():
                rows[index][place] = f"{mark:g}".replace(".", point)
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter).writerows(rows)
        # Excel needs a byte-order mark, but Canvas can take it for part of the first heading.
        return text.getvalue().encode("utf-8" if self.is_canvas else "utf-8-sig")

    def _label(self, index: int) -> str:
        """The name. A namesake's also has a cell that is theirs alone, such as an address."""
        if list(self.names.values()).count(self.names[index]) == 1:
            return self.names[index]
        columns = (cells for cells in zip(*self.rows, strict=True) if cells[index].strip())
        own = (cells[index] for cells in columns if cells.count(cells[index]) == 1)
        return tidied(f"{self.names[index][:40]} ({next(own, f'row {index + 1}')[:36]})")

    def _as_text(self, place: int, cell: str) -> str:
        is_imported = self.is_canvas and place not in self._named
        return f"'{cell}" if _FORMULA.match(cell) and not is_imported else cell


def read_class_list(data: bytes) -> ClassList:
    """Raises ValueError with words that can follow "Can't read the file:"."""
    tables = _tables(data)
    found = [(t[n:], d) for t, d in tables for n, row in enumerate(t[:20]) if _name_columns(row)]
    bare = [([["Name"], *t], d) for t, d in tables[:1] if all(map(_is_just_a_name, t))]
    if not (found or bare):
        raise ValueError("it has no heading Name, or First name and Last name. Add one.")
    # A title may say "Students" too, but it has fewer cells than the headings.
    listed = ClassList(*max(found or bare, key=lambda pair: sum(map(bool, pair[0][0]))))
    if not 0 < len(listed.names) <= MOST_NAMES:
        raise ValueError(f"it must have from 1 to {MOST_NAMES:,} names, under its headings.")
    return listed


def _tables(data: bytes) -> list[tuple[Table, str]]:
    """Each sheet of a workbook, or each way to part a text, with the delimiter to write it in."""
    sheets.check_size(data)
    if sheets.is_workbook(data):
        return [([row for _, row in rows], ",") for _, rows in sheets.workbook_sheets(data)]
    if "\ufffd" in (text := sheets.decode(data)):
        raise ValueError("it is not in UTF-8, so names would be spoilt. Save it as xlsx.")
    tables = []
    # Tabs go first, so that in a single column "Lee, Ann" is one cell.
    for delimiter in "\t,;":
        with suppress(ValueError):  # The wrong delimiter leaves quotation marks out of place.
            rows = [row for _, row in sheets.text_rows(text, delimiter, keep_spaces=True)]
            tables.append((rows, ";" if delimiter == ";" else ","))
    return tables or [([row for _, row in sheets.text_rows(text, ",")], ",")]


def _is_just_a_name(row: list[str]) -> bool:
    return not (any(row[1:]) or re.search(r"[\d@{<]", row[0]))


def _name_columns(headings: list[str]) -> list[int]:
    found = ([_columns(headings, pattern) for pattern in layout] for layout in _LAYOUTS)
    return next(([places[0] for places in layout] for layout in found if all(layout)), [])


def _columns(headings: list[str], pattern: str) -> list[int]:
    bare = (re.sub(r"[\s_:-]", "", heading.casefold()) for heading in headings)
    return [at for at, heading in enumerate(bare) if re.fullmatch(pattern, heading)]


class Matches:
    """`sure` has a student's row in the list, and `doubtful` the rows that might be theirs."""

    def __init__(self, listed: ClassList, students: list[Student]) -> None:
        claims = {s: _claims(s, listed) for s in students if not s.chosen_name.endswith(NOT_LISTED)}
        wanted = Counter(index for rows in claims.values() for index in rows)
        self.sure = {s: rows[0] for s, rows in claims.items() if [wanted[n] for n in rows] == [1]}
        unsure = {s: rows or _likely(s, listed) for s, rows in claims.items() if s not in self.sure}
        self.doubtful = {student: rows for student, rows in unsure.items() if rows}
        self.strangers = [s for s in students if s not in self.sure and s not in self.doubtful]
        seen = set(self.sure.values()).union(*self.doubtful.values())
        self.absent = [label for index, label in listed.labels.items() if index not in seen]


def _claims(student: Student, listed: ClassList) -> list[int]:
    """The rows with the teacher's name for them, or else their account, or else their name."""
    accounts = {account for hand_in in student.hand_ins for account in hand_in.accounts}
    chosen = [index for index, label in listed.labels.items() if label == student.chosen_name]
    by_account = [index for account, index in listed.accounts.items() if account in accounts]
    # A Canvas number that is not on Canvas's list may be a namesake's, from another class.
    if chosen or by_account or (listed.is_canvas and any(map(str.isdecimal, accounts))):
        return chosen or by_account
    return [index for index, name in listed.names.items() if surely_one(name, student.own_name)]


def _likely(student: Student, listed: ClassList) -> list[int]:
    def is_like(name: str, other: str) -> bool:
        return bool(name) and (could_be_one(name, other) or letters(name) == letters(other))

    names = {student.own_name, *(hand_in.typed_name for hand_in in student.hand_ins)}
    return [n for n, other in listed.names.items() if any(is_like(one, other) for one in names)]
