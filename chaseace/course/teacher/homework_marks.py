"""The teacher's panel of marks for homework, quizzes and tests."""

from collections import Counter
from collections.abc import Callable

import ipywidgets

from chaseace.course.homework.assignments import TESTS, Assignment
from chaseace.course.homework.submissions import Submission, codes_opened
from chaseace.course.homework.templating import fill
from chaseace.course.teacher.charts import chart_beliefs
from chaseace.course.teacher.controls import RefillableMenu, show_if
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.students import Student
from chaseace.views.grid import Grid
from chaseace.widgets.parts import Chart, Live, Panel, row

Handed = dict[str, Submission]


class MarkHomework(Panel):
    """`students()` gives the class, by name or by number. Call `refresh` when that changes."""

    def __init__(self, records: ClassRecords, students: Callable[[], list[Student]]) -> None:
        super().__init__(label="Homework and quiz marks")
        self._records, self._students = records, students
        self.which = RefillableMenu(self, "Marks for", self._show)
        self.student = RefillableMenu(self, "Paper of", self._show_paper)
        self.left_out, self.notes, self.chart = Live(), Live(), Chart()
        self.tables, self.paper = ipywidgets.HTML(), ipywidgets.HTML()
        parts = [
            row(self.which),
            self.notes,
            self.chart,
            self.tables,
            row(self.student),
            self.paper,
        ]
        self._marks = ipywidgets.VBox(parts, layout={"grid_gap": "8px"})
        self.show(self.left_out, self._marks)
        self.refresh()

    def refresh(self) -> None:
        students = self._students()
        self._names = [student.name for student in students]
        self._handed: dict[Assignment, Handed] = {}
        for student in students:
            for submission in filter(self._records.may_mark, student.submissions):
                self._handed.setdefault(submission.assignment, {})[student.name] = submission
        unread = [s.name for s in students if len(s.submissions) < len(codes_opened(s.events))]
        values = {"handed": self._handed, "unread": unread, "locked": self._records.locked()}
        self.left_out.say(fill("teacher/unmarked_homework.html", **values))
        self.which.fill((f"{one.name}: {one.summary}", one) for one in self._handed)
        show_if(self._handed, self._marks)
        self._show()

    def _show(self) -> None:
        assignment, handed = self.which.value, self._handed.get(self.which.value, {})
        self.student.fill([("Choose a student", ""), *((name, name) for name in handed)])
        self.chart.clear()
        self.tables.value = self.paper.value = ""
        if not handed:
            self.notes.say("")
            return
        if pairs := self._sat_both(assignment):
            self.chart.show(*chart_beliefs(pairs))
        papers = Counter(paper for submission in handed.values() for paper in submission.papers)
        notes = fill(
            "teacher/homework_notes.html",
            assignment=assignment,
            secret=self._records.secret_of(assignment),
            scores=[submission.totals.score for submission in handed.values()],
            absent=[name for name in self._names if name not in handed],
            afresh=[name for name, one in handed.items() if len(one.papers) > 1],
            copied=[name for name, one in handed.items() if any(papers[p] > 1 for p in one.papers)],
            charted=bool(pairs),
        )
        self.notes.say(notes)
        tables = {"scores": _scores(handed), "questions": _questions(assignment, handed)}
        self.tables.value = fill("teacher/homework_tables.html", **tables)
        self._show_paper()

    def _sat_both(self, test: Assignment) -> list[tuple[Submission, Submission]]:
        """The pre-test and post-test of each student who answered both."""
        before, after = (
            {
                name: submission
                for one, handed in self._handed.items()
                if one.code._replace(lock="") == test.code._replace(lock="", prefix=prefix)
                for name, submission in handed.items()
                if any(attempts.text for attempts in submission.attempts)
            }
            for prefix in TESTS
        )
        return [(before[name], after[name]) for name in before if name in after]

    def _show_paper(self) -> None:
        submission = self._handed[self.which.value].get(self.student.value)
        solutions = self._records.secret_of(self.which.value) is not None
        self.paper.value = submission.marked_paper(solutions=solutions) if submission else ""


def _scores(handed: Handed) -> Grid:
    cells = [
        [one.totals.score, *(a.outcome[0] if a.text else None for a in one.attempts)]
        for one in handed.values()
    ]
    numbers = [f"Q{number}" for number in range(1, len(cells[0]))]
    return Grid(cells, list(handed), ["Mark", *numbers], "Student")


def _questions(assignment: Assignment, handed: Handed) -> Grid:
    cells = []
    for place, family in enumerate(assignment.families):
        attempts = [submission.attempts[place] for submission in handed.values()]
        wrong = Counter(one.outcome.removeprefix("✗ ") for one in attempts if not one.scores)
        reasons = "; ".join(f"{reason} ({number})" for reason, number in wrong.most_common(3))
        right = f"{len(attempts) - wrong.total()} of {len(attempts)}"
        cells.append([family.idea, right, reasons or None])
    numbers = [f"Q{number}" for number in range(1, len(cells) + 1)]
    return Grid(cells, numbers, ["Idea", "Right", "What went wrong"], "Question")
