"""Which hand-ins are one student's, and a teacher's corrections."""

import unicodedata
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaseace import course
from chaseace.course import catalogue
from chaseace.course.teacher.files import receive
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.roster_editor import RosterEditor
from tests.classdata.hand_ins import (
    answer,
    did,
    identity,
    names,
    press,
    roster_of,
    saved,
    sheets_of,
    student_called,
    zipped,
)

MONDAY, TUESDAY, AGAIN = (did(answer("1"), lesson=lesson) for lesson in (1, 2, 1))
MORE = did(answer("2"), lesson=1)
NEXT = did(answer("2", "pairs"), lesson=1)
ME, YOU = identity(), identity()
NFD = unicodedata.normalize("NFD", "Zoë")

# The files, as a name and events; the rows; and some words of the note, if there is one.
CASES = {
    "the same file twice": ([("Ann", MONDAY)] * 2, ["Ann"], ""),
    "a surname added": ([("Ann", MONDAY), ("Ann Lee", MONDAY + MORE)], ["Ann Lee"], "different"),
    "a slip mended": ([("Jhon", MONDAY), ("John", MONDAY)], ["John"], "different names"),
    "a name added": ([("", MONDAY), ("Ann", MONDAY + MORE)], ["Ann"], ""),
    "two sittings, then both": (
        [("Al", MONDAY), ("Al", AGAIN), ("Al", MONDAY + AGAIN)],
        ["Al"],
        "",
    ),
    "NFC and NFD": ([("Zoë", MONDAY), (NFD, MONDAY + MORE)], ["Zoë"], ""),
    "ß and SS": ([("Strauß", MONDAY), ("STRAUSS", TUESDAY)], ["STRAUSS"], "on the name alone"),
    "a name alone": ([("zoë ", MONDAY), (NFD, TUESDAY)], ["Zoë"], "on the name alone"),
    "one lesson twice": ([("Sam", MONDAY), ("Sam", AGAIN)], ["Sam", "Sam (2)"], "ask"),
    "either Sam's": (
        [("Sam", MONDAY), ("Sam", AGAIN), ("Sam", TUESDAY)],
        ["Sam", "Sam (2)", "Sam (3)"],
        "ask",
    ),
    "a copy": ([("Ann Lee", MONDAY), ("Dan Lee", MONDAY)], ["Ann Lee", "Dan Lee"], "handed in"),
    "no bridge": ([("", MONDAY), ("Ann", MONDAY), ("Bo", MONDAY)], ["Ann", "Bo"], "handed in"),
    "one identity": ([("Bob", ME + MONDAY), ("Robert", ME + TUESDAY)], ["Robert"], "different"),
    "afresh": ([("Al", ME + MONDAY), ("Al", YOU + TUESDAY)], ["Al"], "doesn't overlap"),
    "afresh in mid-lesson": ([("Al", ME + MONDAY), ("Al", YOU + NEXT)], ["Al"], "doesn't overlap"),
    "two Als": ([("Al", ME + MONDAY), ("Al", YOU + AGAIN)], ["Al", "Al (2)"], "ask"),
    "at one time": ([("Al", ME + MONDAY + MORE), ("Al", YOU + TUESDAY)], ["Al", "Al (2)"], "ask"),
    "identities merged": ([("Al", ME), ("Al", YOU), ("Al", ME + YOU + MONDAY)], ["Al"], ""),
    "version 1 carried on": ([("Al", MONDAY), ("Al", ME + MONDAY + MORE)], ["Al"], ""),
    "version 1 beside 2": ([("Al", MONDAY), ("Al", ME + TUESDAY)], ["Al"], "on the name alone"),
}


@pytest.mark.parametrize("case", CASES)
def test_the_rows_and_the_note(case):
    files, rows, words = CASES[case]
    roster = roster_of(*(saved(*file) for file in files))
    assert names(roster) == rows
    said = roster.notes() + ["ask"] * len(roster.namesakes())
    assert [words in note for note in said] == [True] * bool(words)


SOME_WORK = st.lists(st.sampled_from([MONDAY, TUESDAY, AGAIN, MORE, ME, YOU]), max_size=3)
SOME_NAME = st.sampled_from(["", "Ann", "ann", "Ann Lee", "Ann Roy", "Zoë", NFD])


@given(st.lists(st.tuples(SOME_NAME, SOME_WORK), max_size=7), st.randoms())
def test_any_order_gives_the_same_rows_and_loses_nothing(drawn, random):
    files = [saved(name, list(chain(*work))) for name, work in drawn]
    at_once, records = roster_of(*files), ClassRecords()
    for file in random.sample(files, len(files)):
        records.add(receive([file]))
    first, second = (
        ([(s.name, s.events) for s in roster.students], roster.notes(), roster.accounts())
        for roster in (at_once, records.roster)
    )
    assert first == second
    assert [name for name, _ in at_once.accounts()] == sorted(name for name, _ in files)
    everything = {event for file in receive(files) for event in file.events}
    assert {event for student in at_once.students for event in student.events} == everything


def opened(*files):
    """As after a restart."""
    records = ClassRecords()
    records.add(receive(files))
    return records


@pytest.mark.parametrize("ids", [([], []), (ME, YOU)], ids=["version 1", "version 2"])
def test_decisions_outlive_the_kernel_and_hold_for_later_hand_ins(ids):
    ann, nan, test = ids[0] + MONDAY, ids[1] + AGAIN, did(answer("1"), lesson=1)
    records = opened(saved("Ann", ann), saved("Nan", nan), saved("Test", test))
    records.merge(student_called("Ann", records), student_called("Nan", records))
    records.rename(student_called("Ann", records), " Lee,  Ann ")
    records.remove(student_called("Test", records))
    later = opened(saved("Nan", nan + MORE), saved("Ann", ann + TUESDAY), saved("Test", test, "t"))
    assert (names(later.roster), later.roster.notes()) == (["Lee, Ann"], [])
    assert ("t", "Left out: you removed its row.") in later.roster.accounts()
    later.undo(later.book.decisions[0])
    assert len(later.roster.students) == 2


def test_a_split_sends_later_hand_ins_to_the_right_row():
    files = [saved("Sam", MONDAY, "a"), saved("Sam", TUESDAY, "b")]
    editor = RosterEditor(opened(*files))
    editor.student.label, editor.file.label = "Sam", "b"
    press(editor, "Split")
    roster = opened(*files, saved("Sam", TUESDAY + did(answer("3"), lesson=2), "c")).roster
    assert [student.files for student in roster.students] == [["a"], ["b", "c"]]
    assert roster.notes() == []


def test_two_students_with_one_identity_can_be_split():
    records = opened(saved("Ann", ME + MONDAY), saved("Bo", ME + MONDAY + MORE))
    (both,) = records.roster.students
    records.split(both, both.hand_ins[0])
    assert names(records.roster) == ["Ann", "Bo"]


def test_the_gradebook_waits_for_an_answer_about_each_shared_name():
    files = [saved(name, identity() + did(answer("1"), lesson=1)) for name in "AAABBCC"]
    room = course.classroom()
    room.add(files)
    with pytest.raises(ValueError, match="answer the question"):
        room.download()
    assert "A (3)" in room.question.said.html
    room.question.answer(room.records.keep_apart)
    room.question.merge_all()
    assert len(sheets_of(room.download()[1])["Marks"]) == 6
    roster = opened(*files).roster
    assert (names(roster), roster.namesakes()) == (["A", "A (2)", "A (3)", "B", "C"], [])


ANN = saved("Ann", ME + MONDAY)[1]
JOKER, NAMELESS = saved("Batman", YOU + AGAIN)[1], saved("", identity() + MORE)[1]
BOARD = "Week_1_{}_attempt_2026-12-01-10-00-00"
SUBMITTED = {
    "Moodle": (
        {
            "Ben Ode_102_assignsubmission_file/a.json": JOKER,
            "Cy_103_assignsubmission_file_a.json": NAMELESS,
        },
        ["Ben Ode", "Cy"],
    ),
    "Canvas": (
        {
            "leeann_101_7001_a.json": saved("Ann Lee", MONDAY)[1],
            "odeben_LATE_102_7002_a.json": JOKER,
            "odeben_102_7003_a.json": NAMELESS,
        },
        ["Ann Lee", "odeben"],
    ),
    "Blackboard": (
        {
            BOARD.format("bode") + "_a.json": JOKER,
            BOARD.format("bode") + ".txt": b"Name: Ben Ode (bode)\nAssignment: Week 1",
            BOARD.format("cy1") + "_a.json": NAMELESS,
        },
        ["Ben Ode", "cy1"],
    ),
    "a folder each": ({"Ann Lee/a.json": ANN, "Ben Ode/a.json": JOKER}, ["Ann Lee", "Ben Ode"]),
    "a folder a week": ({"week 1/a.json": ANN, "week 2/a.json": JOKER}, ["Ann", "Batman"]),
    "dated files": (
        {"work_20261201_101500_a.json": ANN, "work_20261201_101501_b.json": JOKER},
        ["Ann", "Batman"],
    ),
}


@pytest.mark.parametrize("layout", SUBMITTED)
def test_a_row_is_named_for_whoever_submitted_it(layout):
    files, rows = SUBMITTED[layout]
    for roster in (roster_of(*files.items()), roster_of(("all.zip", zipped(files)))):
        assert (names(roster), roster.notes()) == (rows, [])


def moodle(download, **files):
    folders = {f"{who}_assignsubmission_file/a.json": work for who, work in files.items()}
    return download, zipped(folders)


def test_one_file_from_two_submitters_is_two_rows_with_marks_of_their_own():
    records, lesson = opened(moodle("1.zip", Ann_101=ANN, Ben_102=ANN)), catalogue.load(1)
    assert "the same work" in records.roster.notes()[0]
    for mark, student in enumerate(records.roster.students):
        records.mark(student, lesson, "", mark, "")
    newer = saved("Ann", ME + MONDAY + MORE)[1]
    for later in (
        opened(moodle("2.zip", Ann_201=newer, Ben_202=ANN)),
        opened(moodle("1.zip", Ann_101=ANN, Ben_102=ANN), moodle("2.zip", Ann_201=newer)),
    ):
        given = {student.name: one.mark for student, one in later.marks_for(lesson, "").items()}
        assert (names(later.roster), given) == (["Ann", "Ben"], {"Ann": 0, "Ben": 1})


def test_a_folder_with_one_name_in_two_classes_is_not_taken_for_one_student():
    def school_class(name, work):
        return name, zipped({"Sam/a": saved("Sam", work)[1], f"Bo {name}/a": JOKER})

    roster = roster_of(
        school_class("A", ME + MONDAY), school_class("B", did(answer("1"), lesson=1))
    )
    assert [[student.name for student in group] for group in roster.namesakes()] == [
        ["Sam", "Sam (2)"]
    ]


def test_two_submitters_with_one_name_are_never_joined_unasked():
    roster = roster_of(moodle("1.zip", Sam_101=ANN, Sam_102=saved("", TUESDAY)[1]))
    assert (names(roster), len(roster.namesakes())) == (["Sam", "Sam (2)"], 1)


def test_a_second_press_of_remove_removes_nobody_else():
    editor = RosterEditor(opened(saved("Sam", MONDAY), saved("Sam", AGAIN)))
    editor.student.label = "Sam"
    press(editor, "Remove")
    press(editor, "Remove")
    assert editor.error == "Choose a student first."
    assert [label for label, _ in editor.student.options] == ["Choose…", "Sam"]


def test_hand_ins_are_kept_only_when_asked():
    one_tab, another = ClassRecords(keep_hand_ins=True), ClassRecords(keep_hand_ins=True)
    one_tab.add(receive([saved("Ann", MONDAY, "a")]))
    another.add(receive([("b", b"")]))
    records = ClassRecords(keep_hand_ins=True)
    assert (names(records.roster), len(records.roster.accounts())) == (["Ann"], 2)
    assert names(ClassRecords().roster) == []
    records.forget_hand_ins()
    assert names(ClassRecords(keep_hand_ins=True).roster) == []
