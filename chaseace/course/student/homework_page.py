"""The page on which a student opens a teacher's code and answers their own paper."""

import secrets
from contextlib import suppress

import ipywidgets

from chaseace.course.catalogue import Outline
from chaseace.course.exercises import Checked, UnreadableError, to_html
from chaseace.course.homework.assignments import Assignment
from chaseace.course.homework.submissions import OPENED, RELEASED, RESUMED, Submission, submissions
from chaseace.course.homework.templating import fill
from chaseace.course.student.marked import Marked
from chaseace.course.student.question import Question, State, note, nudge
from chaseace.course.work.events import name_in
from chaseace.course.work.practised import LoneQuestion
from chaseace.course.work.scoring import Attempts
from chaseace.course.work.store import Work
from chaseace.widgets.parts import Live, Panel, row, show_if

SAVE = "Save answer"


class Sealed(Question):
    """A quiz's question. It saves an answer, and says nothing of it until the quiz is opened up."""

    def __init__(self, outline: Outline, exercise: Checked, work: Work) -> None:
        self._exercise = exercise
        super().__init__(outline, exercise, work, {SAVE: self._save}, "Your answer")

    def state(self, attempts: Attempts) -> State:
        if not attempts.text:
            return State()
        said = "Saved"
        # An earlier release may have saved something that this one can't read.
        with suppress(UnreadableError):
            if not self._options:
                said += f", and read as {self._exercise.echo(attempts.text)}"
        return State(attempts.text, "Saved", note(to_html(f"{said}. You can still change it.")))

    def _save(self, text: str) -> str | None:
        if not text:
            return nudge("Choose an option first." if self._options else "Type an answer first.")
        try:
            self._exercise.echo(text)
        except UnreadableError as error:
            return nudge(f"Not saved. {error}")
        if text != self.attempts.text:
            self.record("answer", text)
        return None


class HomeworkPage(Panel):
    """With no `code` it asks for one, and shows whichever was opened last."""

    def __init__(self, work: Work, code: str = "") -> None:
        super().__init__(label="Homework and quizzes")
        self._work = work
        self.assignment: Assignment | None = None
        self.questions: list[Question] = []
        self._showing: object = None
        self.code = ipywidgets.Text(description="Code", continuous_update=False)
        self.code.layout.width = "26em"
        self.earlier = ipywidgets.Dropdown(description="Opened before")
        self.word = ipywidgets.Text(description="Feedback word", continuous_update=False)
        self.heading, self.progress = Live(), ipywidgets.HTML()
        self.paper = ipywidgets.VBox(layout={"grid_gap": "10px"})
        self._unlock = row(self.word, self.button("See my marks", self._release))
        opener = row(self.code, self.button("Open", self._open_typed, primary=True), self.earlier)
        self.show(opener, self.heading, self.paper, self.progress, self._unlock)
        show_if(not code, opener)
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
        if not self.assignment.accepts(self.word.value):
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
        show_if(len(opened) > 1, self.earlier)
        show_if(submission and submission.is_sealed, self._unlock)
        if submission is None:
            return
        self._show_paper(submission)
        kinds = ({event.kind for event in one.tries} for one in submission.attempts)
        missing = [number for number, sent in enumerate(kinds, 1) if "answer" not in sent]
        self.progress.value = fill(
            "homework/progress.html", submission=submission, missing=missing, name=name_in(events)
        )
        if submission.is_sealed and not (submission.assignment.code.lock or submission.resumed):
            self._note(submission.assignment, RESUMED)

    def _show_paper(self, submission: Submission) -> None:
        assignment = submission.assignment
        exercises = [one.exercise for one in submission.attempts]
        showing = ([exercise.key for exercise in exercises], submission.released)
        if showing == self._showing:
            return
        self._showing, old = showing, self.questions
        self.questions = [
            self._question(assignment, f"Question {number}", exercise)
            for number, exercise in enumerate(exercises, 1)
            if isinstance(exercise, Checked) and not submission.released
        ]
        self.paper.children = self.questions or [ipywidgets.HTML(submission.marked_paper())]
        self.heading.say(fill("homework/heading.html", submission=submission))
        for question in old:
            question.close()

    def _question(self, assignment: Assignment, label: str, exercise: Checked) -> Question:
        plan = LoneQuestion(assignment.filed_under, label, {exercise.key: exercise})
        if assignment.gives_feedback:
            return Marked(plan, exercise, self._work, typed=True)
        return Sealed(plan, exercise, self._work)
