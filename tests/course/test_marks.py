"""What scores: an answer given after it was shown doesn't, and the student is warned first."""

import re

import pytest
import sympy

from chaseace.course import catalogue, notebook
from chaseace.course.exercises import Checked, Code, Count, Prediction, Probability, Quantity
from chaseace.course.exercises.markup import words
from chaseace.course.notebook import Lesson
from chaseace.course.student.marked import worked_solution
from chaseace.course.student.unmarked import COMPARE, LOCK
from chaseace.course.work.events import Event, decode
from chaseace.course.work.scoring import Attempts, attempts_in, totals

PLANS = [catalogue.load(number) for number in catalogue.numbers()]


class Student:
    def __init__(self, number, work, shown):
        self.plan, self.work, self._shown = catalogue.load(number), work, shown

    def run(self, method, *arguments):
        getattr(Lesson(self.plan, self.work), method)(*arguments)
        return next(widget for widget in reversed(self._shown) if hasattr(widget, "attempts"))

    def answer(self, key, text=None):
        panel = self.run("ask", key)
        panel.press("Check", text or self.plan[key].model_answer())
        return panel

    def attempts(self, key):
        return Attempts(self.plan[key], self.work.events(self.plan.number))


@pytest.fixture
def student(work, monkeypatch):
    shown = []
    monkeypatch.setattr(notebook, "display", lambda *widgets: shown.extend(widgets))
    return lambda number: Student(number, work, shown)


def help_on(panel):
    return "".join(panel.form.state["help"])


@pytest.mark.parametrize(
    ("number", "prediction", "label"),
    [
        (2, "guess", "Exercise 2.3"),
        (4, "guess", "Exercise 7.6"),
        (7, "jo", "Exercise 9.3"),
        (8, "duel-guess", "Exercise 10.8"),
        (9, "sevens", "Exercise 12.6"),
    ],
)
def test_a_revealed_truth_cannot_be_copied_for_a_mark(student, number, prediction, label):
    sam = student(number)
    (key,) = [key for key in sam.plan.exercises if sam.plan.label(key) == label]
    sam.run("predict", prediction).press(LOCK, "0.5")
    reveal = sam.run("reveal", prediction)
    assert f"shows the answer to {label}" in reveal.message.html
    reveal.ask()
    assert f"You saw this answer at {sam.plan.label(prediction)}" in help_on(sam.answer(key))
    assert sam.attempts(key).right
    assert not sam.attempts(key).scores


def test_a_reveal_after_the_right_answer_is_free(student):
    sam = student(4)
    sam.run("predict", "guess").press(LOCK, "0.5")
    reveal = sam.run("reveal", "guess")
    sam.answer("ace")
    assert "⚠" not in reveal.message.html
    reveal.ask()
    assert sam.attempts("ace").right_first_time
    assert sam.attempts("ace").shown is None


def test_show_me_after_a_wrong_try_costs_the_mark_and_stays_open(student):
    sam = student(2)
    sam.answer("overall", "1/2")
    gate = sam.run("after", "overall")
    assert f"shows the answer to {sam.plan.label('overall')}" in gate.message.html
    gate.ask()
    sam.answer("overall")
    assert not sam.attempts("overall").scores
    assert sam.run("after", "overall").is_open


def test_a_gate_that_only_tests_the_students_own_formula_is_free(student):
    sam = student(3)
    sam.answer("error", "p/n")
    sam.run("after", "error", lambda: "A chart").ask()
    sam.answer("error")
    assert sam.attempts("error").scores


def test_a_gate_never_opens_by_itself_at_the_cost_of_another_exercise(student):
    sam = student(4)
    gate = sam.run("after", "two", lambda: "A chart")
    sam.answer("two")
    assert not gate.is_open
    assert "Exercise 7.6" in gate.message.html
    sam.answer("ace")
    assert gate.is_open


def test_a_gate_that_fails_shows_nothing_and_costs_nothing(student):
    sam = student(1)
    sam.answer("small", "1/2")
    gate = sam.run("after", "small", lambda: 1 / 0)
    gate.guard(gate.ask)()
    assert gate.error
    assert sam.attempts("small").shown is None


def test_a_solution_or_a_model_answer_can_show_another_exercises_answer(student):
    sam = student(10)
    doubles = sam.answer("doubles", "0.5")
    assert "answers to Exercise 13.7 and this one" in help_on(doubles)
    doubles.press("Solution")
    report = sam.run("explain", "write-up")
    assert "Exercise 13.1, Exercise 13.2 and Exercise 13.3" in help_on(report)
    report.press(COMPARE, "It depends.")
    shown = [key for key in sam.plan.exercises if sam.attempts(key).shown]
    assert shown == ["gap", "tipping-point", "thresholds", "write-up", "match-a-four", "doubles"]


@pytest.mark.parametrize(("wrong_tries", "scores"), [(0, True), (2, True), (3, False)])
def test_the_last_option_left_does_not_score(student, wrong_tries, scores):
    sam = student(1)
    wrong = [text for _, text, _ in sam.plan["which-deck"].wrong_routes()]
    for tried, option in enumerate(wrong[:wrong_tries], 1):
        assert ("Two options are left" in help_on(sam.answer("which-deck", option))) == (tried == 2)
    sam.answer("which-deck")
    attempts = sam.attempts("which-deck")
    assert (attempts.scores, attempts.try_count) == (scores, wrong_tries + 1)
    assert attempts.right_first_time == (wrong_tries == 0)


def test_a_cell_has_a_box_too_and_running_it_again_is_no_new_try(student):
    sam = student(2)
    panel = sam.run("check", "five", 0.5)
    panel.press("Check", "0.3")
    sam.run("check", "five", 0.5).press("Hint 1")
    panel.press("Check", "0.210")
    panel.press("Check", "0.4")
    attempts = sam.attempts("five")
    assert (attempts.scores, attempts.try_count, attempts.hints) == (True, 3, 1)


def test_a_release_1_hand_in_keeps_its_marks_even_once_it_is_opened_again(student):
    sam = student(4)
    options = [text for _, text, _ in sam.plan["independent"].wrong_routes()]
    lines = [
        '[1, 4, "guess", "prediction", "50/50"], [2, 4, "guess", "reveal", ""]',
        '[3, 4, "ace", "answer", "0.333"]',
        *(f'[4, 4, "independent", "answer", "{option}"]' for option in options),
        '[5, 4, "independent", "answer", "You hold a heart"]',
    ]
    old = f'{{"format": "chaseace-work", "version": 1, "events": [{", ".join(lines)}]}}'
    sam.work.add(decode(old.encode()))
    assert sam.run("reveal", "guess").is_open
    sam.answer("independent")
    assert sam.attempts("ace").scores
    assert sam.attempts("independent").scores


def test_only_an_answer_before_the_first_showing_scores():
    five = catalogue.load(2)["five"]
    answer, shown = Event(5, 2, "five", "answer", "22/105"), Event(6, 2, "five", "shown", "guess")
    assert Attempts(five, [answer, shown]).scores
    assert not Attempts(five, [answer, shown, shown._replace(time=4)]).scores


def _answer_text(exercise):
    if isinstance(exercise, Checked | Code):
        return worked_solution(exercise)
    explanation = words(exercise.explanation) if isinstance(exercise, Prediction) else ""
    return f"{exercise.shown_answer()} {explanation}"


def _holds_answer(text, exercise):
    """Whether a fraction or a percentage in `text` is the answer to `exercise`."""
    plain = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text)
    found = re.findall(r"\d+/\d+", plain)
    if isinstance(exercise, Probability):
        found += re.findall(r"\d+\.\d+%", plain)
    return any(exercise.judge(number).right for number in found)


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: f"lesson{plan.number:02}")
def test_a_lesson_declares_each_answer_that_its_words_show(plan):
    # The same number for another reason: 4/52 is there the chance of a 2.
    coincidences = {(4, "two", "both")}
    numeric = [
        exercise
        for exercise in plan.exercises.values()
        if isinstance(exercise, Quantity) and not isinstance(exercise, Count)
        if not sympy.sympify(exercise.value).is_Integer
    ]
    for source in plan.exercises.values():
        after_shows = [source.key] if source.after_shows is None else source.after_shows
        assert all(isinstance(plan[key], Checked) or key == source.key for key in after_shows)
        assert all(isinstance(plan[key], Checked) for key in source.shows)
        for text, declared in [
            (_answer_text(source), [source.key, *source.shows]),
            (words(source.followup), after_shows),
        ]:
            for other in numeric:
                if (plan.number, source.key, other.key) not in coincidences:
                    assert other.key in declared or not _holds_answer(text, other), source.key


def test_a_step_carries_a_mark_and_an_extension_does_not():
    outline = catalogue.load(12)
    steps = [key for key in outline.exercises if outline.label(key).startswith("Step")]
    events = [Event(2, 12, key, "passed", "def f(): ...") for key in outline.exercises]
    events = [event for event in events if isinstance(outline[event.key], Code)]
    attempts = attempts_in(outline, [*events, Event(1, 12, steps[0], "solution", "")])
    assert totals(attempts.values()).score == len(steps) - 1 > 0
    assert [attempts[key].symbol for key in steps[:2]] == ["S", "✓"]


def test_a_cell_that_is_still_wrong_is_pointed_out_when_the_box_is_right(student):
    sam = student(2)
    panel = sam.run("check", "high", 50)
    assert "Later cells" not in help_on(panel)
    panel.press("Check", "55 - 4c")
    assert "Later cells" in help_on(panel)
    mended = sam.run("check", "high", 55 - 4 * sympy.Symbol("c"))
    assert "Later cells" not in help_on(mended)
