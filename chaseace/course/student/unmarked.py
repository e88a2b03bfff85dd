"""The widgets for a prediction and for a written explanation."""

from contextlib import suppress

from chaseace.course.catalogue import Outline
from chaseace.course.classdata.my_code import code_once_locked
from chaseace.course.exercises import Explanation, Prediction, UnreadableError, to_html
from chaseace.course.student.giveaways import Giveaway
from chaseace.course.student.question import Actions, Question, State, how_it_was_read, note, nudge
from chaseace.course.work.scoring import Attempts
from chaseace.course.work.store import Work

LOCK = "Lock in my prediction"
COMPARE = "Compare with a model answer"


class Predicting(Question):
    def __init__(self, outline: Outline, prediction: Prediction, work: Work) -> None:
        self._prediction = prediction
        super().__init__(outline, prediction, work, {LOCK: self._lock}, "Your guess")
        self.show(self.form, code_once_locked(self, outline, prediction.key, work))

    def state(self, attempts: Attempts) -> State:
        if not attempts.text:
            return State()
        said = nudge("Locked in. You will see how close you were further down.")
        with suppress(UnreadableError):  # Saved work may hold a guess such as "2-3".
            if not self._options:
                latex = self._prediction.reading(attempts.text).arithmetic.latex
                said = how_it_was_read([latex]) + said
        return State(attempts.text, "✓ Locked in", said, locked=True, spent=[LOCK])

    def _lock(self, text: str) -> str | None:
        if self.attempts.text:
            return None
        try:
            self._prediction.read(text)
        except UnreadableError as error:
            return how_it_was_read(error.read) + nudge(str(error))
        self.record("prediction", text)
        return None


class Explaining(Question):
    """Saves as the student types. The Save button is there to say so."""

    def __init__(self, outline: Outline, explanation: Explanation, work: Work) -> None:
        self._explanation = explanation
        self._giveaway = Giveaway(outline, work, explanation.key, explanation.shows)
        actions: Actions = {"Save": self._save, COMPARE: self._compare, "draft": self._draft}
        prompt = "Your explanation, in a few sentences of your own"
        super().__init__(outline, explanation, work, actions, prompt)

    def state(self, attempts: Attempts) -> State:
        state = State(attempts.text, badge="✓ Written" if attempts.text else "")
        if attempts.seen_answer:
            model = f"**One good answer.** {self._explanation.shown_answer()}"
            state.help, state.spent = [note(to_html(model))], [COMPARE]
        elif self._explanation.shows:
            state.help = [nudge(self._giveaway.warning("The model answer"))]
        return state

    def _draft(self, text: str) -> None:
        if text != self.attempts.text:
            self.record("writing", text)

    def _save(self, text: str) -> str:
        # An empty box may only mean that the writing was done in another tab.
        if not text:
            return nudge("Write a sentence or two first.")
        self._draft(text)
        if not self._work.saving:
            return nudge("Kept for now, but not saved to a file. Download your hand-in to keep it.")
        return nudge("Saved. You can keep changing it.")

    def _compare(self, text: str) -> str | None:
        if not text:
            return nudge("Write your own explanation first.")
        self._draft(text)
        if not self.attempts.seen_answer:
            self.record("solution")
            self._giveaway.record()
        return None
