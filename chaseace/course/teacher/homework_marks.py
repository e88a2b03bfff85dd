"""The teacher's panel of marks for homework, quizzes and tests."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from html import escape

import ipywidgets

from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.feedback import folded_word, marked_paper, outcome
from chaseace.course.homework.submissions import Submission, codes_opened, submissions
from chaseace.course.practice.wording import listed
from chaseace.course.student.question import note
from chaseace.course.teacher.belief_change import change_chart, change_table
from chaseace.course.work.events import Event
from chaseace.views.grid import Grid
from chaseace.widgets.parts import Chart, Live, Panel, row

NOTHING = "No hand-in here has any homework, quiz or test in it."

Handed = dict[str, Submission]


class MarkHomework(Panel):
    """`students()` gives each student's events by name. Call `refresh` when they change."""

    def __init__(self, students: Callable[[], Mapping[str, Collection[Event]]]) -> None:
        super().__init__(label="Homework and quiz marks")
        self._students = students
        self._handed: dict[Assignment, Handed] = {}
        self._names: list[str] = []
        self.which = ipywidgets.Dropdown(description="Marks for", layout={"width": "max-content"})
        self.student = ipywidgets.Dropdown(description="Paper of")
        self.notes, self.chart = Live(), Chart()
        self.tables, self.paper = ipywidgets.HTML(), ipywidgets.HTML()
        self._unread = ""
        self.watch(self._show, self.which)
        self.watch(self._show_paper, self.student)
        self.refresh()

    def refresh(self) -> None:
        self.guard(self._read_hand_ins)()

    def _read_hand_ins(self) -> None:
        students = self._students()
        self._names, self._handed, unread = list(students), {}, []
        for name, events in students.items():
            theirs = submissions(events)
            for submission in theirs:
                self._handed.setdefault(submission.assignment, {})[name] = submission
            if len(theirs) < len(codes_opened(events)):
                unread.append(name)
        self._unread = _unread_note(unread)
        _offer(self.which, [(f"{one.name}: {one.summary}", one) for one in self._handed])
        marks = [
            row(self.which),
            self.notes,
            self.chart,
            self.tables,
            row(self.student),
            self.paper,
        ]
        self.show(*(marks if self._handed else [self.notes]))
        self._show()

    def _show(self) -> None:
        self.chart.clear()
        assignment = self.which.value
        if assignment not in self._handed:
            self.notes.say(f"<p>{NOTHING}</p>{self._unread}")
            return
        handed = self._handed[assignment]
        lines = _notes(assignment, handed, self._names)
        if assignment.is_test:
            lines += self._show_change(assignment)
        self.notes.say(
            "".join(f"<p>{line}</p>" for line in lines) + folded_word(assignment) + self._unread
        )
        self.tables.value = "<br>".join(
            f'<div class="ca-scroll {style}" tabindex="0">{table.to_html()}</div>'
            for table, style in (
                (_scores(handed), ""),
                (_questions(assignment, handed), "ca-words"),
            )
        )
        _offer(self.student, [("Choose a student", ""), *((name, name) for name in handed)])
        self._show_paper()

    def _show_change(self, test: Assignment) -> list[str]:
        before, after = (self._handed.get(one, {}) for one in test.matched())
        both = [(before[name], after[name]) for name in before if name in after]
        if pairs := [pair for pair in both if pair[0].answered and pair[1].answered]:
            table = change_table(pairs)
            self.chart.show(change_chart(table, len(pairs)), table)
            return []
        return ["A chart of the change appears once a student has answered both tests."]

    def _show_paper(self) -> None:
        submission = self._handed.get(self.which.value, {}).get(self.student.value)
        self.paper.value = marked_paper(submission) if submission else ""


def _offer(menu: ipywidgets.Dropdown, options: Sequence[tuple[str, object]]) -> None:
    """Change a menu's options, keeping the choice if it is still there."""
    chosen, values = menu.value, [value for _, value in options]
    menu.options = options
    menu.index = values.index(chosen) if chosen in values else 0 if values else None


def _notes(assignment: Assignment, handed: Handed, names: list[str]) -> list[str]:
    mean = sum(submission.score for submission in handed.values()) / len(handed)
    lines = [
        f"<code>{assignment.code}</code> is in {len(handed)} of the {len(names)} hand-ins. The "
        f"mean mark is {mean:.1f} out of {len(assignment.families)}."
    ]
    papers = Counter(paper for submission in handed.values() for paper in submission.papers)
    groups = {
        "Not opened by": [name for name in names if name not in handed],
        "Begun afresh, so marked on the first version tried of each question, by": [
            name for name, submission in handed.items() if len(submission.papers) > 1
        ],
        "The same paper, which comes of sharing a computer or a file, is in the hand-ins of": [
            name for name, one in handed.items() if any(papers[paper] > 1 for paper in one.papers)
        ],
    }
    return lines + [f"{what} {escape(listed(who))}." for what, who in groups.items() if who]


def _unread_note(names: list[str]) -> str:
    if not names:
        return ""
    return note(
        f"⚠ Some work by {escape(listed(names))} can't be marked here. It was set from a newer "
        "chaseace, or from a lesson that is not in this class folder.",
        "ca-bad",
    )


def _scores(handed: Handed) -> Grid:
    cells = [
        [one.score, *("✓" if mark.right else "✗" if mark.text else None for mark in one.marks)]
        for one in handed.values()
    ]
    numbers = [f"Q{number}" for number in range(1, len(cells[0]))]
    return Grid(cells, list(handed), ["Mark", *numbers], "Student")


def _questions(assignment: Assignment, handed: Handed) -> Grid:
    cells = []
    for place, family in enumerate(assignment.families):
        marks = [submission.marks[place] for submission in handed.values()]
        wrong = Counter(outcome(mark)[2:] for mark in marks if not mark.right)
        reasons = "; ".join(f"{reason} ({number})" for reason, number in wrong.most_common(3))
        cells.append(
            [family.idea, f"{sum(m.right for m in marks)} of {len(marks)}", reasons or None]
        )
    numbers = [f"Q{number}" for number in range(1, len(cells) + 1)]
    return Grid(cells, numbers, ["Idea", "Right", "What went wrong"], "Question")
