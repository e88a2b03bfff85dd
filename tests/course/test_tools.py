"""The build, tried on the example lesson."""

import re
import shutil

import pytest

from chaseace import lessons
from chaseace.course.building import students
from chaseace.course.building.build import build, link_lessons
from chaseace.course.building.sources import ROOT, sources
from chaseace.course.building.students import student_copy, with_blanks
from chaseace.course.building.worksheets import worksheet
from tests.course import example_lesson, strict_nbval
from tests.course.example_lesson import SOURCE

pytestmark = pytest.mark.usefixtures("example_in_course")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_a_rebuild_changes_nothing_and_one_changed_number_fails_strict_nbval(tmp_path):
    source = example_lesson.copy_to(tmp_path)
    build(source)
    assert source.path.read_bytes() == SOURCE.path.read_bytes()
    edit(source.path, "22/105 (20.95%)", "23/105 (20.95%)")
    run = strict_nbval.run(source.path, tmp_path)
    assert not run.passed
    assert "Cell outputs differ" in run.report
    assert 'lesson.ask("five")' in run.report


def test_a_folder_and_a_notebook_are_all_that_a_new_lesson_needs(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "notebooks", tmp_path / "notebooks")
    example_lesson.copy_to(tmp_path)
    (tmp_path / "lesson99" / "lesson.toml").write_text('number = 99\nafter = 1\ntopic = "Examples"')
    monkeypatch.setattr(lessons, "__path__", [lessons.__path__[0], str(tmp_path)])
    link_lessons(tmp_path / "notebooks")
    start = (tmp_path / "notebooks" / "start.ipynb").read_text(encoding="utf-8")
    assert (
        start.index("| 1 |") < start.index("(99-example.ipynb) | Examples") < start.index("| 2 |")
    )
    first, *_, added = sources(tmp_path)
    assert first.student_path.read_text(encoding="utf-8") == student_copy(first)
    assert "Next: [Lesson 99, " in student_copy(first)
    assert "Next: [Lesson 2, " in student_copy(added)


def fingerprint(source):
    return re.search("<!--.*-->", worksheet(source, answers=False))[0]


def test_an_edit_to_the_source_makes_what_is_built_from_it_stale(tmp_path):
    source = example_lesson.copy_to(tmp_path)
    before = student_copy(source), fingerprint(source)
    edit(source.path, "The lowest card loses", "The highest card loses")
    assert student_copy(source) != before[0]
    assert fingerprint(source) != before[1]


def test_answers_and_notes_reach_the_key_alone():
    copy, sheet = student_copy(SOURCE), worksheet(SOURCE, answers=False)
    key = worksheet(SOURCE, answers=True)
    for secret in ("22/105", "Forgot ties", "Expect an argument", "55 - 4"):
        assert (secret in copy, secret in sheet, secret in key) == (False, False, True)
    assert ("real cards" in copy, "real cards" in sheet) == (False, True)
    assert ("run the cell" in copy, "run the cell" in sheet) == (True, False)
    assert "<mfrac>" in key


@pytest.mark.parametrize(
    ("solution", "student"),
    [
        ("a = 1\nb = 2  # blank\nb", "a = 1\nb = ...\nb"),
        ("a, b = 1, 2  # blank: both", "a, b = ...  # both"),
        ("a = f(\n    1,\n)  # blank\nb = 2  # blank", "a = ...\nb = ..."),
        ("a = f(1, 2)  # student: a = f(..., 2)", "a = f(..., 2)"),
        ("def f(x):\n    y = x\n    return y  # blank", "def f(x):\n    y = x\n    return ..."),
        ("def f(x):  # blank\n    y = x\n    return y", "def f(x):\n    return ..."),
        ("for x in y:\n    n += x  # blank", "for x in y:\n    ..."),
    ],
)
def test_marked_statements_become_blanks(solution, student):
    assert with_blanks(solution) == student


def test_a_mark_that_would_hide_nothing_is_refused():
    with pytest.raises(ValueError, match="two spaces after"):
        with_blanks("# blank\na = 1")


def test_links_follow_the_copy_to_its_folder():
    links = ["03-next.ipynb", "../start.ipynb", "../teacher/class.ipynb"]
    moved = ["03-next.ipynb", "start.ipynb", "teacher/class.ipynb"]
    assert [students._from_folder_above(link) for link in links] == moved
