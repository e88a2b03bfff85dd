"""A quiz's question. It saves an answer, and says nothing about it until the quiz is opened up."""

from contextlib import suppress

from chaseace.course.catalogue import Outline
from chaseace.course.exercises import Checked, Choice
from chaseace.course.exercises.base import UnreadableError
from chaseace.course.exercises.markup import to_html
from chaseace.course.student.question import Question, State, note, nudge
from chaseace.course.work.scoring import Attempts
from chaseace.course.work.store import Work

SAVE = "Save answer"


class Sealed(Question):
    def __init__(self, plan: Outline, exercise: Checked, work: Work) -> None:
        super().__init__(plan, exercise.key, work)
        self._exercise = exercise
        self._actions[SAVE] = self._save
        if isinstance(exercise, Choice):
            self.build("choice", options=[option.text for option in exercise.options])
        else:
            self.build("line", hint=f"Your answer. {exercise.how_to_answer}.")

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
