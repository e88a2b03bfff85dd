"""The lesson's widgets, driven as the browser drives them."""

import json

import pandas as pd
import plotly.graph_objects as go
import pytest

from chaseace import course
from chaseace.course import notebook
from chaseace.course.notebook import Lesson
from chaseace.course.notebook.solutions import SolvedLesson
from chaseace.course.student.bar import Bar
from chaseace.course.student.unmarked import COMPARE, LOCK
from chaseace.course.work.store import Work
from chaseace.views import progress_bar
from chaseace.widgets.parts import Chart
from tests.course.example_lesson import PLAN


@pytest.fixture
def cell(work, monkeypatch):
    """Runs `lesson.method(...)` and gives the widget. `restart=True` forgets all but the folder."""

    def cell(method, *arguments, restart=False):
        shown = []
        monkeypatch.setattr(notebook, "display", shown.append)
        getattr(Lesson(PLAN, Work(work.folder) if restart else work), method)(*arguments)
        return shown[0]

    return cell


def press(widget, action, value=""):
    widget.form._handle_custom_msg({"action": action, "value": value}, [])
    assert widget.error == ""
    return widget.form.state


def sent(widget):
    return json.dumps(widget.form.get_state(), ensure_ascii=False)


def test_wrong_then_right_and_back_after_a_restart(cell):
    five = cell("ask", "five")
    assert "Forgot ties" in press(five, "Check", "0.1439")["feedback"]
    assert "22/105" not in sent(five)
    assert "✓ Right" in press(five, "Check", "21%")["feedback"]
    state = cell("ask", "five", restart=True).form.state
    assert (state["value"], state["badge"]) == ("21%", "✓ Done")


def test_help_comes_in_order_and_reaches_the_browser_only_when_asked_for(cell):
    five = cell("ask", "five")
    assert "Try an answer first" in press(five, "Solution")["feedback"]
    assert "other 51 cards" not in sent(five)
    first, second, *_ = press(five, "Hint 2")["help"]
    assert ("other 51 cards" in first, second) == (True, "")
    assert press(five, "Hint 1")["help"][1] == ""
    press(five, "Hint 2")
    assert "22/105" not in sent(five)
    assert "22/105" in press(five, "Solution")["help"][2]


def test_blank_and_unreadable_text_is_not_a_try_and_stays_text(cell, work):
    five = cell("ask", "five")
    assert "no answer yet" in press(five, "Check", " ")["feedback"]
    assert "“&lt;”" in press(five, "Check", "<b>")["feedback"]
    assert work.events() == []


def test_a_choice_is_saved_by_its_words(cell, work):
    choice = cell("ask", "more-players")
    assert "newcomer" in press(choice, "Check", "1")["feedback"]
    assert [event.text for event in work.events()] == ["It rises"]
    assert cell("ask", "more-players", restart=True).form.state["value"] == "1"


def test_running_a_check_again_is_not_another_try_and_a_blank_shows_the_saved_answer(cell, work):
    for _ in range(2):
        cell("check", "five", 22 / 105)
    assert len(work.events()) == 1
    assert "✓ Right" in cell("check", "five", ..., restart=True).form.state["feedback"]


def test_a_function_is_checked_and_its_source_saved(cell, work):
    def chance(card):
        return 1 / card

    assert "chance(2)" in cell("check", "function", chance).form.state["feedback"]
    assert [(e.kind, "1 / card" in e.text) for e in work.events()] == [("failed", True)]


def test_a_prediction_locks_and_the_truth_waits_to_be_asked_for(cell):
    guess, reveal = cell("predict", "guess"), cell("reveal", "guess")
    reveal.ask()
    assert "comes first" in reveal.message.html
    assert "% sign" in press(guess, LOCK, "30")["feedback"]
    assert press(guess, LOCK, "30%")["locked"]
    assert press(guess, LOCK, "21%")["value"] == "30%"
    assert not reveal.is_open
    assert not cell("reveal", "guess", restart=True).is_open
    reveal.ask()
    for shown in (reveal, cell("reveal", "guess", restart=True)):
        assert "30%" in shown.message.html
        assert "22/105" in shown.message.html


def test_a_result_is_not_even_computed_until_the_exercise_is_tried(cell):
    calls = []

    def result():
        calls.append(1)
        return go.Figure(), pd.DataFrame({"a": [1]})

    five, after = cell("ask", "five"), cell("after", "five", result)
    after.ask()
    press(five, "Check", "0.5")
    assert not calls
    press(five, "Check", "0.21")
    press(five, "Hint 1")
    assert calls == [1]
    assert "83/105" in after.message.html
    assert isinstance(after.children[2], Chart)


def test_after_a_wrong_try_the_result_opens_on_request(cell):
    press(cell("ask", "five"), "Check", "0.5")
    after = cell("after", "five")
    assert not after.is_open
    after.ask()
    assert after.is_open


def test_writing_is_saved_as_it_goes_and_the_model_answer_comes_after_it(cell, work):
    why = cell("explain", "why")
    assert press(why, COMPARE)["help"] == []
    press(why, "draft", "One card")
    press(why, "draft", "One card has gone.")
    assert [event.text for event in work.events()] == ["One card has gone."]
    assert cell("explain", "why", restart=True).form.state["value"] == "One card has gone."
    assert "only 50" in press(why, COMPARE, "One card has gone.")["help"][0]


def test_the_bar_keeps_the_name_and_follows_progress(cell, work):
    bar = Bar(work, PLAN)
    bar.name.value = " Zoë "
    press(cell("ask", "five"), "Check", "0.21")
    assert "Exercises right: 1 of 2" in bar.status.value  # One was skipped.
    assert "homework: 3 exercises" in bar.status.value
    assert Bar(Work(work.folder)).name.value == "Zoë"


def test_a_wrong_call_says_what_to_do(cell):
    with pytest.raises(ValueError, match=r"no exercise 'fiv'.*'five'"):
        cell("ask", "fiv")
    with pytest.raises(TypeError, match=r"lesson\.predict"):
        cell("ask", "guess")
    with pytest.raises(TypeError, match="lambda"):
        cell("after", "five", 3)
    with pytest.raises(ValueError, match="no lesson 0"):
        course.lesson(0)


def test_a_solution_that_is_not_accepted_stops_the_notebook():
    with pytest.raises(ValueError, match="Forgot ties"):
        SolvedLesson(PLAN).check("five", 0.1439)


def test_solutions_neither_read_nor_write_saved_work(example_in_course, work, monkeypatch):
    monkeypatch.setattr(progress_bar, "PATIENCE", 0)
    work.record(99, "table", "hand", '[{"seat":1,"card":5,"lost":true},[],[[]]]')
    before = work.events()
    assert len(course.lesson(99).tally()) == 1
    solved = course.lesson(99, solutions=True)
    solved.check("five", 0.21)
    assert solved.tally().empty
    assert work.events() == before
    assert progress_bar.PATIENCE > 600, "a progress bar would fail strict nbval"
