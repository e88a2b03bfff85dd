"""A teacher's own marks and comments, and the feedback that students get."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from chaseace import course
from chaseace.course.paper.pages import TO_PRINT
from chaseace.course.teacher import Classroom
from chaseace.course.teacher.markbook import Markbook
from chaseace.course.teacher.marking import HOMEWORK, THIS_LESSON
from chaseace.course.work.events import encode
from tests.classdata.hand_ins import (
    answer,
    did,
    hand_in,
    identity,
    saved,
    sheets_of,
    student_called,
)
from tests.practice.students import SECRET, set_work, sit

pytestmark = pytest.mark.usefixtures("example_in_course")

SAMPLES = Path(__file__).parents[1] / "samples"
COLUMN = "Mark for Explanation 99.1 (of 3)"
ANNS = identity() + did(("why", "writing", "One <b>card</b> has gone."), answer("0.1439"))
ANN, BO = saved("Ann", ANNS), hand_in("Bo", ("why", "writing", "Dunno"), answer("22/105"))


def opened(*files):
    room = course.classroom()
    room.add(files)
    return room, room.marking()


def marks(room, column=COLUMN):
    return room.gradebook()[column].astype(float).fillna(-1).tolist()


def test_marks_survive_a_restart_and_a_new_binder(tmp_path, monkeypatch):
    _, marking = opened(ANN, BO)
    boxes = marking.answers.children[0]
    boxes.mark.value, boxes.comment.value = "2,5", "Which card?"
    room, marking = opened(BO, ANN)
    assert marks(room) == [2.5, -1]
    assert marking.answers.children[0].comment.value == "Which card?"
    marked = sheets_of(room.download()[1])["Marks"]
    assert marked == [("Name", "Lesson 99 (of 8)"), ("Ann", 2.5), ("Bo", 1)]

    downloaded = marking.download()
    monkeypatch.setenv("CHASEACE_WORK", str(tmp_path / "elsewhere"))
    room, marking = opened(ANN, BO)
    assert COLUMN not in room.gradebook()
    marking.answers.children[1].mark.value = "0/3"
    marking.upload([downloaded])
    assert marks(room) == [2.5, 0]
    marking.answers.children[0].mark.value = "3"
    marking.upload([downloaded])
    assert marks(room) == [3, 0]


def test_two_open_notebooks_keep_each_others_marks():
    (_, one), (_, other) = opened(ANN, BO), opened(ANN, BO)
    one.answers.children[0].mark.value = "1"
    other.answers.children[1].mark.value = "2"
    assert marks(opened(ANN, BO)[0]) == [1, 2]


def test_a_mark_follows_a_renamed_student_and_says_when_the_answer_has_changed():
    opened(ANN)[1].answers.children[0].mark.value = "1"
    room, marking = opened(saved("Annie", ANNS + did(("why", "writing", "Better."))))
    assert marks(room) == [1]
    assert "changed since you marked it" in marking.answers.children[0].status.value


def test_a_mark_stays_with_its_answer_when_a_row_is_split():
    room, marking = opened(hand_in("Sam", answer("1"), lesson=1), hand_in("Sam", *[ANNS[1][2:]]))
    marking.answers.children[0].mark.value = "2"
    sam = student_called("Sam", room.records)
    room.records.split(sam, sam.hand_ins[0])
    assert marks(room) == [-1, 2]


@pytest.mark.parametrize("typed", ["4", "-1", "good", "nan", "1e0", "2/5"])
def test_a_bad_mark_is_refused_and_the_comment_is_kept(typed):
    room, marking = opened(ANN)
    (boxes,) = marking.answers.children
    boxes.mark.value = "2"
    boxes.mark.value, boxes.comment.value = typed, "Good"
    assert "from 0 to 3" in boxes.status.value
    assert (marks(room), room.records.book.marks[0].comment) == ([2], "Good")


def test_out_of_can_rise_but_not_fall_below_a_mark():
    room, marking = opened(ANN)
    marking.out_of.value = 10
    marking.answers.children[0].mark.value = "7"
    marking.out_of.value = 5
    assert (marking.out_of.number, marks(room, COLUMN.replace("of 3", "of 10"))) == (10, [7])


def test_each_student_gets_their_own_feedback_as_text():
    _, marking = opened(ANN, BO, hand_in("../bo", answer("<i>")), hand_in("प्रिया"))
    boxes = marking.answers.children[0]
    boxes.mark.value, boxes.comment.value = "2", "Is 3 <u> 4?"
    marking.question.label = "The lesson as a whole"
    marking.answers.children[0].comment.value = "Keep going."
    with zipfile.ZipFile(io.BytesIO(marking.feedback()[1])) as archive:
        pages = {name: archive.read(name).decode() for name in archive.namelist()}
    assert len({name.casefold() for name in pages}) == 5
    assert "feedback-प्रिया.html" in pages
    assert not any("/" in name for name in pages)
    ann = pages["feedback-Ann.html"]
    for words in ["2 out of 3", "3 &lt;u&gt; 4", "&lt;b&gt;card", "Keep going", "Forgot ties"]:
        assert words in ann
    assert "Dunno" not in ann
    assert "22/105" not in ann
    assert "Dunno" in pages[TO_PRINT]
    assert "<i>" not in pages[TO_PRINT]


def test_version_1_of_the_marks_file_is_read():
    room, marking = opened(("zoe.json", (SAMPLES / "hand-in-v1.json").read_bytes()))
    marking.upload([("marks.json", (SAMPLES / "marks-v1.json").read_bytes())])
    assert room.gradebook()["Name"].tolist() == ["Zoë Adler"]
    assert marks(room, "Mark for Explanation 99.1 (of 4)") == [2.5]
    (boxes,) = marking.answers.children
    assert (boxes.comment.value, boxes.status.value) == ("Say which card.", "")


@pytest.mark.parametrize("wrong", [None, "x", -1.5, [None], {"x": 1}, True])
def test_no_wrong_value_in_a_marks_file_gets_past_the_reader(wrong):
    text = (SAMPLES / "marks-v1.json").read_text()
    for part in ("marks", "scales", "decisions"):
        for field, sound in json.loads(text)[part][0].items():
            if type(wrong) is type(sound) is not float or (field, wrong) == ("mark", None):
                continue
            stored = json.loads(text)
            stored[part][0][field] = wrong
            with pytest.raises(ValueError, match="is damaged"):
                Markbook.decode(json.dumps(stored).encode())


def test_a_damaged_marks_file_is_set_aside_and_named(tmp_path):
    folder = tmp_path / "my-work" / "my-class"
    folder.mkdir(parents=True)
    (folder / "marks.json").write_text("{half")
    room, marking = opened(ANN)
    marking.answers.children[0].mark.value = "1"
    assert "marks.json is damaged" in room.summary.html
    assert [path.read_text() for path in folder.glob("*unread*")] == ["{half"]


def test_marking_goes_on_where_nothing_can_be_saved(tmp_path):
    (tmp_path / "my-work").write_text("A file, where the folder should be.")
    room, marking = opened(ANN)
    marking.answers.children[0].mark.value = "1"
    assert "Download what you need" in marking.answers.children[0].status.value
    assert marks(room) == [1]


def test_version_2_of_the_marks_file_is_read():
    room, marking = opened(*submitted_by("Zoë Adler_101", "Ben Ode_102"))
    marking.upload([("marks.json", (SAMPLES / "marks-v2.json").read_bytes())])
    assert (marks(room), room.records.roster.notes()) == ([1, 2], [])
    assert room.records.secret_of(set_work("QZ")) == SECRET


def submitted_by(*submitters):
    work = (SAMPLES / "hand-in-v1.json").read_bytes()
    return [(f"{who}_assignsubmission_file/a.json", work) for who in submitters]


def test_a_binders_copy_has_no_names_and_brings_the_marks_to_the_next(tmp_path, monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "127.0.0.1")
    room, marking = opened(ANN, BO, hand_in("Cyd"))
    keeping = room.keeping()
    assert not keeping.browser.at_risk
    room.records.remove(student_called("Cyd", room.records))
    marking.answers.children[0].mark.value = "2"
    assert (keeping.browser.at_risk, keeping.browser.marks) == (True, "")
    keeping.claim()
    copy = keeping.browser.marks
    assert ("Ann" in copy, "Cyd" in copy, keeping.browser.at_risk) == (False, False, True)
    marking.download()
    assert not keeping.browser.at_risk

    monkeypatch.setenv("CHASEACE_WORK", str(tmp_path / "next-binder"))
    room, _ = opened(ANN, BO)
    room.records.restore(Markbook.decode(copy.encode()))
    assert marks(room) == [2, -1]


def test_one_button_removes_the_whole_class(tmp_path):
    room = Classroom(keep_hand_ins=True)
    keeping, marking, chats = room.keeping(), room.marking(), [room.guesses(), room.pool()]
    setter = room.set_homework()
    setter.handout.add(set_work("QZ"), SECRET)
    room.add([ANN])
    marking.answers.children[0].mark.value = "2"
    for panel in chats:
        panel.chat.text.value = "Ann: hello"
    keeping.remove()
    assert list((tmp_path / "my-work" / "my-class").iterdir()) == []
    assert [panel.chat.text.value for panel in chats] == ["", ""]
    assert (room.records.book, marking.answers.children) == (Markbook(), ())
    assert (room.files.value.strip(), setter.handout.words.html) == ("", "")


def test_a_quiz_reaches_the_gradebook_and_the_feedback_only_when_asked_for():
    quiz = set_work("QZ")
    _, work = sit(quiz, "rrm-")
    room, marking = opened(BO)
    room.records.set_work(quiz, SECRET)
    homework = room.homework()
    room.add([("ana.json", encode(work.everything()))])
    assert marks(room, f"{quiz.name} (out of 4)") == [2, -1]
    assert "Ana" in homework.tables.value
    for choice, expected in [(THIS_LESSON, False), (HOMEWORK, True)]:
        marking.covering.value = choice
        with zipfile.ZipFile(io.BytesIO(marking.feedback()[1])) as archive:
            assert (b"2 out of 4" in archive.read("feedback-Ana.html")) == expected
