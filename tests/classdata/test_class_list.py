"""The class list: reading it, matching hand-ins to it, and giving it back with marks."""

import csv
import io
import shutil
from pathlib import Path

import openpyxl
import pytest

from chaseace import course
from chaseace.course.teacher import Classroom
from chaseace.course.teacher.class_list import read_class_list
from tests.classdata.hand_ins import answer, did, identity, saved, student_called

pytestmark = pytest.mark.usefixtures("example_in_course")

SAMPLES = Path(__file__).parents[1] / "samples"
CANVAS = """Student,ID,SIS Login ID,Section,Notes,Essay (71),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Lee, Ann",101,007,9B,- late,EX,80.00
"Lee, Ann",102,al2,9C,,7.50,75.00
"Müller, Zoë",103,zm,9B,,,
"""
MOODLE = """"First name","Last name","ID number","Email address","Quiz: One (Real)"
Ann,Lee,007,ann@example.org,-
Zoë,O'Neil,,zoe@example.org,-1.50
=1+1,Orr,,cy@example.org,2.00
"""


def work(name, right=1, file=None):
    answers = [answer("0.5"), answer("22/105"), answer("1326", "pairs")][: right + 1]
    return saved(name, identity() + did(*answers), file)


def opened(text, *files, room=None):
    room = room or course.classroom()
    room.add(files)
    room.add_class_list([("class.csv", text.encode())])
    return room


def rows(text, delimiter=","):
    return list(csv.reader(io.StringIO(text), delimiter=delimiter))


def added(room):
    return [row[-1] for row in rows(room.marked_list()[1].decode())[1:]]


def say(room, label):
    room.matching.who.label = label
    room.matching.match()


def test_canvas_gets_its_own_cells_back_and_namesakes_go_by_number():
    room = opened(CANVAS, work("Batman", 2, "leeann_102_555_a.json"), work("ZOE MULLER"))
    more = ["Lesson 99 (of 5)", "", "5", "", "2", "1"]
    expected = [[*row, cell] for row, cell in zip(rows(CANVAS), more, strict=True)]
    assert rows(room.marked_list()[1].decode()) == expected
    assert room.matching.matches.absent == ["Lee, Ann (101)"]


def test_moodle_gets_a_dash_for_no_mark_and_a_name_stays_text():
    room = opened(MOODLE, work("x", 0, "Ann Lee_9_assignsubmission_file/a"), work("oneil, zoe"))
    more = ["Lesson 99 (of 5)", "0", "1", "-"]
    expected = [[*row, cell] for row, cell in zip(rows(MOODLE), more, strict=True)]
    expected[3][0] = "'=1+1"
    assert rows(room.marked_list()[1].decode("utf-8-sig")) == expected


@pytest.mark.parametrize("foot", ["Total,,,,0.50", "Class average:,,,,0.25", ",,,,0.50"])
def test_a_row_of_totals_is_no_student_and_is_given_back(foot):
    room = opened(MOODLE + foot, work("Ann Lee"), work("Zoë O'Neil"))
    assert room.matching.matches.absent == ["=1+1 Orr"]
    assert rows(room.marked_list()[1].decode())[-1] == [*foot.split(","), "-"]


def test_the_row_of_full_marks_is_no_student_whatever_is_in_its_name_column():
    listed = read_class_list(b"ID,Student,Essay\nPoints Possible,(read only),10\n1,Ann Lee,7")
    assert list(listed.names.values()) == ["Ann Lee"]


def test_last_times_column_is_filled_again():
    again = CANVAS.replace("Essay (71)", "Lesson 99 (of 4) (72)")
    returned = rows(opened(again, work("Zoë Müller")).marked_list()[1].decode())
    assert len(returned[0]) == 7
    assert [row[5] for row in returned] == [
        *("Lesson 99 (of 5) (72)", "Manual Posting", "5", "EX", "7.50", "1")
    ]


@pytest.mark.parametrize(("heading", "half"), [("Form", "1,5"), ("Email address", "1.5")])
def test_semicolons_bring_a_decimal_comma_except_for_moodle(heading, half):
    room = opened(f"Name;{heading}\nAnn;x", work("Ann"))
    (ann,), (outline,) = room.records.roster.students, room.records.roster.outlines
    room.records.mark(ann, outline, "why", 0.5, "")
    assert rows(room.marked_list()[1].decode(), ";")[1] == ["Ann", "x", half]


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Zoë", None),
        ("Zoe Muler", None),
        ("Ann Lee", None),
        ("Zoë Müller", "mullerzoe_999_555_a.json"),
        ("Zoë Müller", "Week_zm9_attempt_2026-12-01-10-00-00_a.json"),
    ],
)
def test_a_doubtful_match_is_asked_about_and_never_guessed(name, file):
    room = opened(CANVAS, work(name, file=file))
    with pytest.raises(ValueError, match="answer the questions"):
        room.marked_list()
    with pytest.raises(ValueError, match="Choose whose"):
        room.matching.match()
    say(room, "Lee, Ann (102)")
    assert added(room)[2:] == ["", "1", ""]
    room.records.undo(room.records.book.decisions[-1])
    say(room, "nobody on the list")
    assert added(room)[2:] == ["", "", ""]


def test_two_rows_never_share_one_name_on_the_list():
    room = opened("Name\nAnn Lee\n<u>Bo", work("Ann Lee"), work("Lee Ann", 2), work("<u>Cy"))
    assert len(room.matching.matches.doubtful) == 2
    assert "<u>" not in room.matching.said.html
    say(room, "Ann Lee")
    say(room, "nobody on the list")
    assert added(room) == ["1", ""]
    room.records.rename(student_called("<u>Cy", room.records), "<u>bo")
    assert added(room) == ["1", "1"]


def workbook(*cells):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in cells:
        book.active.append(row)
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "Ann Lee\r\n\r\nZoë Ek\r\n".encode(),
        "Students\n\nNo.;SURNAME;Forename\n1;Lee;Ann\n;;\n2;Ek;Zoë".encode("utf-8-sig"),
        "Form\tPupil name\n9B\tAnn  Lee\n9B\tZoë Ek".encode("utf-16"),
        b"LastName,FirstName,ID\n  Points Possible,,\nLee,Ann,1\nEk,Zo\xc3\xab,2",
        workbook(["Year 9"], [], [None, "Full name", "Age"], [None, "Ann Lee", 14], [1, "Zoë Ek"]),
        workbook(["Ann Lee"], ["Zoë Ek"]),
        "```csv\nName,Form\nAnn Lee,9B\nZoë Ek,9B\n```\n".encode(),
    ],
    ids=range(7),
)
def test_any_sheet_of_names_is_read(data):
    assert list(read_class_list(data).names.values()) == ["Ann Lee", "Zoë Ek"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "from 1 to 2,000 names"),
        (b"Name,ID\n", "from 1 to 2,000 names"),
        (b"Name\n" + b"Ann\n" * 2001, "from 1 to 2,000 names"),
        (b"seat,card\n1,A", "no heading Name"),
        (work("Ann")[1], "no heading Name|quotation"),
        ("Name\nZoë".encode("cp1252"), "not in UTF-8"),
        (b'Name,ID\nAnn,1\n"Bo,2\nCy,3', "row 3 has a quotation mark"),
        (b"PK\x03\x04", "damaged"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_and_the_old_list_stays(data, cause):
    room = opened(MOODLE)
    with pytest.raises(ValueError, match=f"Can't read bad.csv as a class list: .*({cause})"):
        room.add_class_list([("bad.csv", data)])
    assert len(room.records.class_list.names) == 3


def test_the_list_is_kept_only_with_the_class_and_goes_with_it(tmp_path):
    folder = tmp_path / "my-work" / "my-class"
    opened(CANVAS)
    assert not list(folder.glob("*"))
    say(opened(CANVAS, work("Zoë"), room=Classroom(keep_hand_ins=True)), "Müller, Zoë")
    room = Classroom(keep_hand_ins=True)
    assert added(room)[-1] == "1"
    assert b"ller" not in room.records.book.nameless().encode()
    room.keeping().remove()
    assert not list(folder.glob("*"))
    assert "Lee" not in room.matching.said.html

    shutil.copy(SAMPLES / "class-list-v1.json", folder / "class-list.json")
    assert Classroom(keep_hand_ins=True).records.class_list.rows == rows(CANVAS)
