"""The teacher's view of a class."""

import io
import json
import shutil
from pathlib import Path

import openpyxl
import pytest

from chaseace import course
from chaseace.course import catalogue
from chaseace.course.classdata import pool_class
from chaseace.course.teacher import Classroom, reports
from chaseace.widgets.parts import Chart
from tests.classdata.hand_ins import answer, did, hand_in, roster_of, saved, sheets_of
from tests.course.example_lesson import FOLDER, PLAN
from tests.practice.students import set_work, sit, teachers_room

pytestmark = pytest.mark.usefixtures("example_in_course")

SAMPLES = Path(__file__).parents[1] / "samples"
HAND = '[{"seat":1,"players":5,"card":5,"lost":true,"opponents":"Stand()"},[],[[]]]'


def page(view):
    shown = [*view.report.children, *view.pooled.children]
    return str(view.summary.html + view.files.value) + "".join(
        part.numbers.html + json.dumps(part.figure.to_plotly_json(), ensure_ascii=False)
        if isinstance(part, Chart)
        else getattr(part, "value", None) or part.outputs[0]["data"]["text/html"]
        for part in shown
    )


CLASS = [
    hand_in("Ann", answer("22/105"), answer("1326", "pairs"), ("guess", "prediction", "10%")),
    hand_in("Bo", answer("0.1439"), answer("14%"), answer("0.21"), ("guess", "prediction", "0.5")),
    hand_in("Cy", answer("0.1439"), ("five", "solution", ""), answer("0.21")),
    hand_in("Di", answer("0.23"), ("five", "hint", "1"), ("guess", "prediction", "1/5")),
]


def test_who_got_what():
    marks = reports.marks(roster_of(*CLASS).students, PLAN)
    assert marks["99.2"] == ["✓", "✓ 3", "S", "✗", 2]
    assert marks["99.1"] == ["✓", "–", "–", "–", 1]
    assert marks["Score"][:4] == ["2 of 5", "1 of 5", "0 of 5", "0 of 5"]


def test_mistakes_are_ranked_by_how_many_students_made_them():
    assert list(reports.mistakes(roster_of(*CLASS).students, PLAN).rows()) == [
        ("Forgot ties", ["Exercise 99.2", 2, "Bo, Cy"]),
        ("Put the cards back", ["Exercise 99.2", 1, "Di"]),
    ]


def test_predictions_are_drawn_against_the_truth_and_names_can_be_hidden():
    view = course.classroom()
    view.add([*CLASS, hand_in("Ed", ("better", "prediction", "No"))])
    dots, votes = (part.figure for part in view.report.children if isinstance(part, Chart))
    assert dots.data[0].x == (0.1, 0.2, 0.5)
    assert dots.layout.shapes[0].x0 == 22 / 105
    assert (votes.data[0].y, votes.data[0].x) == (("Yes ✓ true", "No"), (0, 1))
    assert "Ann" in page(view)
    view.hide_names.value = True
    assert "Ann" not in page(view)


def test_a_claimed_pass_earns_nothing_and_code_is_never_run(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    view = course.classroom()
    claims = [("five", "passed", "0.5"), answer(code), ("function", "passed", code)]
    nonsense = [("guess", "prediction", code), ("table", "hand", code), ("gone", "answer", "1")]
    view.add([hand_in("Eve", *claims, *nonsense)])
    assert view.gradebook()["Lesson 99 score (of 5)"].tolist() == [0]
    assert "the hand-in says that it passed" in page(view)
    assert not (tmp_path / "ran").exists()


def test_names_and_writing_stay_text_in_pages_and_charts():
    done = [answer("0.23"), ("guess", "prediction", "1/5"), ("better", "prediction", "No")]
    done += [("why", "writing", "<u>x"), ("function", "failed", "<u>x"), ("table", "hand", HAND)]
    view = course.classroom()
    view.add([hand_in("<u>Zoë</u>", *done), hand_in("李明", *done), ("<u>.json", b"")])
    view.pool_hands()
    assert "<u>" not in page(view)
    assert all(
        text in page(view) for text in ("&lt;u&gt;Zoë", "李明", "&lt;u&gt;x", "&lt;u&gt;.json")
    )


def test_names_stay_text_on_every_sheet_of_the_gradebook():
    names = ["=1+1", "+1", "@SUM(A1)", "007", "1/2", "TRUE", "#REF!", "<b>Zoë</b>", "李明"]
    view = course.classroom()
    view.add(hand_in(name, answer("0.21")) for name in [*names, "Bel\x07l\uffff"])
    book = openpyxl.load_workbook(io.BytesIO(view.download()[1]))
    assert book.sheetnames == ["Marks", "Lesson 99"]
    for sheet in book:
        cells = {(cell.value, cell.data_type) for cell in sheet["A"]}
        assert cells == {(name, "s") for name in ["Name", *names, "Bell"]}


def test_the_gradebook_leads_with_one_mark_for_each_thing_that_was_set():
    homework, short = set_work("HW"), set_work("HW", length=1, seed=2)
    asked = [set_work("HW", length=1, seed=seed).given_out("")[0] for seed in (3, 4, 5)]
    ana, ben = sit(homework, "rrm")[1], sit(asked[0], "m", "Ben")[1]
    for one, answers in zip([short, *asked], "rrmr", strict=True):
        sit(one, answers, work=ana)
    ana.add(did(("guess", "prediction", "10%")))
    ben.add(did(answer("22/105")) + did(("page:begun", "step", ""), lesson=2))
    room = teachers_room({"Ana": ana, "Ben": ben})
    room.add([hand_in("Cy", ("table", "hand", HAND))])
    sheets = sheets_of(room.download()[1])
    assert {column[0]: column[1:] for column in zip(*sheets["Marks"], strict=True)} == {
        "Name": ("Ana", "Ben", "Cy"),
        "Lesson 99 (of 5)": (0, 1, None),
        f"{homework.name} (of 4)": (2, None, None),
        f"{short.name} (of 1)": (1, None, None),
        "Questions in class (of 3)": (2, 0, None),
    }
    details = [heading for rows in list(sheets.values())[1:] for heading in rows[0][1:]]
    assert ["Name", *details] == list(room.gradebook())
    assert f"{asked[1].name} (out of 1)" in sheets["Homework"][0]


def test_old_and_new_students_share_one_column_for_a_lesson():
    lesson = catalogue.load(2)
    first, king = (answer(lesson[key].model_answer(), key) for key in ("first", "king"))
    assert lesson["king"].retired
    view = course.classroom()
    view.add([hand_in("New", first, lesson=2), hand_in("Old", first, king, lesson=2)])
    today = roster_of(hand_in("New", first, lesson=2)).students[0].totals(lesson).out_of
    scores = [1, round(2 / (today + 1) * today, 2)]
    columns = view.gradebook().filter(like="score").to_dict("list")
    assert columns == {f"Lesson 2 score (of {today})": scores}
    assert [mark for _, mark in sheets_of(view.download()[1])["Marks"][1:]] == scores


def test_a_former_exercise_is_shown_only_if_someone_met_it():
    view = course.classroom()
    view.add([saved("Ann", did(answer("1", "first"), lesson=2) + did(answer("22/105")))])
    view.download()
    view.lesson.index = 0
    assert (view.error, "Exercise 2.1" in page(view), "Former" in page(view)) == ("", True, False)
    view.add([hand_in("Old", answer("1", "king"), lesson=2)])
    assert "Former exercise 2.king" in page(view)


def test_the_gradebook_gives_effort_beside_the_score():
    view = course.classroom()
    view.add([*CLASS, hand_in("Ed", ("five", "shown", "guess"), answer("22/105"))])
    book = view.gradebook()
    assert book.iloc[:, :5].to_dict("list") == {
        "Name": ["Ann", "Bo", "Cy", "Di", "Ed"],
        "Lesson 99 score (of 5)": [2, 1, 0, 0, 0],
        "Lesson 99 right first time": [2, 0, 0, 0, 0],
        "Lesson 99 tries": [2, 3, 2, 1, 1],
        "Lesson 99 hints": [0, 0, 0, 1, 0],
    }
    assert book["Lesson 99 predictions made (of 2)"].tolist() == [1, 1, 0, 1, 0]
    assert book["Exercise 99.1"].isna().tolist() == [False, True, True, True, True]
    assert set(map(str, book.dtypes.iloc[1:])) == {"Int64"}


def test_a_bad_hand_is_named_and_the_rest_are_pooled():
    view = course.classroom()
    bad = hand_in("Bo", ("table", "hand", HAND.replace('"card":5', '"card":99')))
    view.add([bad])
    view.pool_hands()
    view.add([hand_in("Ann", ("table", "hand", HAND))])
    view.pool_hands()
    said, chart = view.pooled.children
    assert ("Bo" in said.value, "99" in said.value, len(chart.figure.data[0].x)) == (True, True, 1)


def test_typed_cells_are_shown_as_text():
    view = course.classroom()
    view.add([hand_in("Ann", ("yours-five", "code", "a = '<u>'"), ("yours-x", "code", "b = 2"))])
    assert "a = &#39;&lt;u&gt;&#39;" in page(view)
    assert "b = 2" in page(view)


def test_a_teachers_own_lesson_is_marked_and_a_broken_one_hides_nothing(tmp_path, monkeypatch):
    exercises = (FOLDER / "lesson99" / "exercises.py").read_text(encoding="utf-8")
    for number, source in {861: exercises, 862: "1 / 0"}.items():
        folder = tmp_path / "own-lessons" / f"{number}-mine"
        folder.mkdir(parents=True)
        (folder / "lesson.toml").write_text(f"number = {number}")
        (folder / "exercises.py").write_text(source, encoding="utf-8")
    (tmp_path / "start.ipynb").touch()
    (tmp_path / "teacher").mkdir()
    monkeypatch.chdir(tmp_path / "teacher")
    view = course.classroom()
    view.add(hand_in("Ann", answer("22/105"), lesson=number) for number in (861, 862, 863))
    assert view.gradebook()["Lesson 861 score (of 5)"].tolist() == [1]
    assert "Lesson 862 can&#39;t be loaded" in view.summary.html
    assert "no lesson 863" in view.summary.html


def test_version_1_of_the_kept_files_is_read(tmp_path):
    shutil.copytree(SAMPLES / "my-class-v1", tmp_path / "my-work" / "my-class")
    roster = Classroom(keep_hand_ins=True).records.roster
    assert [name for name, _ in roster.accounts()] == ["ann.json", "photo.jpg"]
    assert [student.name for student in roster.students] == ["Ann"]
    box = pool_class()
    box.refresh()
    assert (box.pooled.hands, box.pooled.losses) == (9, 2)
