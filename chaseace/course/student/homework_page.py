"""The page on which a student opens a teacher's code and answers their own paper."""

import secrets

import ipywidgets

from chaseace.course.exercises import Checked
from chaseace.course.homework import codes
from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.feedback import marked_paper
from chaseace.course.homework.submissions import OPENED, RELEASED, Submission, submissions
from chaseace.course.practice.wording import listed
from chaseace.course.student.marked import Marked
from chaseace.course.student.question import Question, note
from chaseace.course.student.sealed import Sealed
from chaseace.course.student.showing import show_with_bar
from chaseace.course.work.current import current_work
from chaseace.course.work.events import name_in
from chaseace.course.work.folder import Work
from chaseace.course.work.practised import LoosePlan
from chaseace.widgets.parts import Live, Panel, row

HAND_IN = "When you have finished, press <b>Download hand-in</b> and send the file to your teacher."
NO_NAME = "⚠ Type your name at the top of the page, so that your teacher knows whose this is."
WITH_FEEDBACK = "A right answer counts unless you opened its solution first."
WITHOUT_FEEDBACK = "Press <b>Save answer</b> under each. You won't be told yet which are right."


def open_homework(code: str = "") -> None:
    """Show the homework page. With no `code` it asks for one."""
    work = current_work()
    show_with_bar(HomeworkPage(work, code), work)


class HomeworkPage(Panel):
    """With no `code` it asks for one, and shows whichever was opened last."""

    def __init__(self, work: Work, code: str = "") -> None:
        super().__init__(label="Homework and quizzes")
        self._work = work
        self.assignment: Assignment | None = None
        self.questions: list[Question] = []
        self._showing: object = None
        self.code = ipywidgets.Text(
            description="Code", continuous_update=False, layout={"width": "26em"}
        )
        self.earlier = ipywidgets.Dropdown(description="Opened before")
        self.word = ipywidgets.Text(description="Feedback word", continuous_update=False)
        self.heading, self.progress = Live(), ipywidgets.HTML()
        self.paper = ipywidgets.VBox(layout={"grid_gap": "10px"})
        self._unlock = row(self.word, self.button("See my marks", self._release))
        opener = row(self.code, self.button("Open", self._open_typed, primary=True), self.earlier)
        self.show(opener, self.heading, self.paper, self.progress, self._unlock)
        _reveal(opener, not code)
        if code:
            self.guard(self.begin)(code)
        self._refresh()
        self.watch(self._open_typed, self.code)
        self.watch(self._open_earlier, self.earlier)
        self.watch(self._release, self.word)
        self._work.on_change(self._refresh)

    def begin(self, code: str) -> None:
        """The paper's number goes into the saved work, so it stays the same wherever that goes."""
        self.assignment = Assignment.read(code)
        if not Submission(self.assignment, self._work.events()).papers:
            self._note(self.assignment, OPENED, str(secrets.randbelow(10**12)))
        self._refresh()

    def _open_typed(self) -> None:
        self.begin(self.code.value)

    def _open_earlier(self) -> None:
        if self.earlier.value:
            self.begin(self.earlier.value)

    def _release(self) -> None:
        if self.assignment is None:
            return
        if codes.unconfused(codes.plain(self.word.value)) != self.assignment.feedback_word:
            raise ValueError("That is not the feedback word. Your teacher has it, for afterwards.")
        if not Submission(self.assignment, self._work.events()).released:
            self._note(self.assignment, RELEASED)

    def _note(self, assignment: Assignment, kind: str, text: str = "") -> None:
        self._work.record(assignment.filed_under, str(assignment.code), kind, text)

    def _refresh(self) -> None:
        events = self._work.events()
        opened = {one.assignment: one for one in submissions(events)}
        options = (("Choose one", ""), *((one.name, str(one.code)) for one in opened))
        if options != self.earlier.options:
            self.earlier.options = options
        self.assignment = self.assignment or next(reversed(opened), None)
        submission = opened.get(self.assignment) if self.assignment else None
        _reveal(self.earlier, len(opened) > 1)
        _reveal(self._unlock, submission is not None and _is_sealed(submission))
        if submission is not None:
            self._show_paper(submission)
            unnamed = "" if name_in(events) else note(NO_NAME, "ca-bad")
            self.progress.value = _progress(submission) + unnamed

    def _show_paper(self, submission: Submission) -> None:
        assignment = submission.assignment
        exercises = [standing.exercise for standing in submission.standings]
        showing = ([exercise.key for exercise in exercises], submission.released)
        if showing == self._showing:
            return
        self._showing, old = showing, self.questions
        if submission.released:
            self.questions, advice = (
                [],
                f"You scored {submission.score}. Your answers are now fixed.",
            )
            self.paper.children = [ipywidgets.HTML(marked_paper(submission))]
        else:
            self.questions = [
                self._question(assignment, f"Question {number}", exercise)
                for number, exercise in enumerate(exercises, 1)
                if isinstance(exercise, Checked)
            ]
            self.paper.children = self.questions
            advice = WITH_FEEDBACK if assignment.gives_feedback else WITHOUT_FEEDBACK
        self.heading.say(f"<p><b>{assignment.name}</b>: {assignment.summary}. {advice}</p>")
        for question in old:
            question.close()

    def _question(self, assignment: Assignment, label: str, exercise: Checked) -> Question:
        plan = LoosePlan.of(assignment.filed_under, label, exercise)
        if assignment.gives_feedback:
            return Marked(plan, exercise, self._work, typed=True)
        return Sealed(plan, exercise, self._work)


def _is_sealed(submission: Submission) -> bool:
    return not (submission.assignment.gives_feedback or submission.released)


def _progress(submission: Submission) -> str:
    total = len(submission.standings)
    if not _is_sealed(submission):
        return f"<p><b>Your score is {submission.score} out of {total}.</b> {HAND_IN}</p>"
    missing = [n for n, standing in enumerate(submission.standings, 1) if not standing.text]
    to_do = (
        f" Not saved yet: question{'s' * (len(missing) > 1)} {listed(missing)}." if missing else ""
    )
    return f"<p><b>You have saved {total - len(missing)} of {total}.</b>{to_do} {HAND_IN}</p>"


def _reveal(widget: ipywidgets.Widget, shown: bool) -> None:
    widget.layout.display = None if shown else "none"
