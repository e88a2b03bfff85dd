"""The teacher's panel of marks for homework, quizzes and tests."""

from collections import Counter

import ipywidgets

from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.submissions import Submission, codes_opened
from chaseace.course.homework.templating import fill
from chaseace.course.teacher.charts import chart_beliefs
from chaseace.course.teacher.controls import RefillableMenu
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.students import Handed, Student, by_assignment
from chaseace.views import Grid
from chaseace.widgets.parts import Chart, Live, Panel, column, row, show_if


class MarkHomework(Panel):
    def __init__(self, records: ClassRecords, hide_names: ipywidgets.Checkbox) -> None:
        super().__init__(label="Homework and quiz marks")
        self._records, self._hide_names = records, hide_names
        self.which = RefillableMenu(self, "Marks for", self._refresh)
        self.student = RefillableMenu(self, "Paper of", self._show_paper, "Choose a student")
        self.left_out, self.notes, self.chart = Live(), Live(), Chart()
        self.tables, self.paper = ipywidgets.HTML(), ipywidgets.HTML()
        about_all = [row(self.which), self.notes, self.chart, self.tables]
        self._marks = column(*about_all, row(self.student), self.paper)
        self.show(self.left_out, self._marks)
        self.watch(self._refresh, hide_names)
        records.follow(self.guard(self._refresh))

    def _refresh(self) -> None:
        records = self._records
        students = records.roster.shown(self._hide_names.value)
        handed = by_assignment(students, records.may_mark)
        unread = [s.name for s in students if len(s.submissions) < len(codes_opened(s.events))]
        values = {"handed": handed, "unread": unread, "locked": records.locked()}
        self.left_out.say(fill("teacher/unmarked_homework.html", **values))
        self.which.fill((f"{one.name}: {one.summary}", one) for one in handed)
        sat = handed.get(self.which.value, {})
        self.student.fill((student.name, submission) for student, submission in sat.items())
        self.chart.clear()
        self.notes.say("")
        self.tables.value = ""
        show_if(sat, self._marks)
        if sat:
            self._show_class(self.which.value, students, handed)
        self._show_paper()

    def _show_class(self, assignment: Assignment, students: list[Student], handed: Handed) -> None:
        sat, secret = handed[assignment], self._records.secret_of(assignment)
        if pairs := assignment.is_test and _sat_both(assignment.given_out(secret or ""), handed):
            self.chart.show(*chart_beliefs(pairs))
        papers = Counter(paper for submission in sat.values() for paper in submission.papers)
        notes = fill(
            "teacher/homework_notes.html",
            assignment=assignment,
            secret=secret,
            scores=[submission.totals.score for submission in sat.values()],
            absent=[student.name for student in students if student not in sat],
            afresh=[student.name for student, one in sat.items() if len(one.papers) > 1],
            copied=[s.name for s, one in sat.items() if any(papers[p] > 1 for p in one.papers)],
            charted=bool(pairs),
        )
        self.notes.say(notes)
        tables = {"scores": _scores(sat), "questions": _questions(assignment, sat)}
        self.tables.value = fill("teacher/homework_tables.html", **tables)

    def _show_paper(self) -> None:
        self.paper.value = self.student.value and self._records.marked_paper(self.student.value)


def _sat_both(tests: list[Assignment], handed: Handed) -> list[tuple[Submission, Submission]]:
    """The pre-test and post-test of each student who answered both."""
    before, after = (handed.get(test, {}) for test in tests)
    pairs = [(before[student], after[student]) for student in before if student in after]
    return [pair for pair in pairs if all(any(a.text for a in one.attempts) for one in pair)]


def _scores(sat: dict[Student, Submission]) -> Grid:
    cells = [
        [one.totals.score, *(a.outcome[0] if a.text else None for a in one.attempts)]
        for one in sat.values()
    ]
    numbers = [f"Q{number}" for number in range(1, len(cells[0]))]
    return Grid(cells, [student.name for student in sat], ["Mark", *numbers], "Student")


def _questions(assignment: Assignment, sat: dict[Student, Submission]) -> Grid:
    cells = []
    for place, family in enumerate(assignment.families):
        attempts = [submission.attempts[place] for submission in sat.values()]
        wrong = Counter(one.outcome.removeprefix("✗ ") for one in attempts if not one.scores)
        reasons = "; ".join(f"{reason} ({number})" for reason, number in wrong.most_common(3))
        cells.append([family.idea, f"{len(sat) - wrong.total()} of {len(sat)}", reasons or None])
    numbers = [f"Q{number}" for number in range(1, len(cells) + 1)]
    return Grid(cells, numbers, ["Idea", "Right", "What went wrong"], "Question")
