"""The widget for an exercise that is marked: feedback, then hints, then the worked solution."""

import inspect
from functools import partial

from chaseace.course.catalogue import Outline, place_of
from chaseace.course.exercises import AnswerTable, Checked, Code, UnreadableError, Verdict
from chaseace.course.exercises.markup import maths, to_html, words
from chaseace.course.student.giveaways import Giveaway
from chaseace.course.student.question import Actions, Question, State, feedback, note, nudge
from chaseace.course.work.events import LONGEST_TEXT, PRACTICE
from chaseace.course.work.scoring import Attempts, carries_a_mark
from chaseace.course.work.store import Work
from chaseace.views import render

LAST_CHANCE = "⚠ Two options are left. If the next is wrong too, this one won't count."
CELL_IS_BEHIND = "Later cells use the cell above, which is still wrong. Mend it, and run it."


def worked_solution(exercise: Checked | Code) -> str:
    answer = exercise.shown_answer()
    return f"{words(exercise.solution)}\n\n{answer and '**Answer:** ' + answer}".strip()


class Marked(Question):
    """With `typed=False` a code cell gives the answer, through `submit`, as well as the box.

    In practice there is no mark to lose and no word of one.
    """

    def __init__(
        self, outline: Outline, exercise: Checked | Code, work: Work, *, typed: bool
    ) -> None:
        self._exercise, self._scored = exercise, outline.number != PRACTICE
        self._verdict: Verdict | None = None  # Saved work keeps only whether a function passed.
        self._checked = ""  # The text last checked here, which isn't saved if it was unreadable.
        self._cell_is_wrong = False
        shows = [exercise.key, *exercise.shows] if self._scored else []
        self._giveaway = Giveaway(outline, work, exercise.key, shows)
        self._hint_buttons = [f"Hint {number + 1}" for number in range(len(exercise.hints))]
        actions: Actions = {"Check": self._check} if isinstance(exercise, Checked) else {}
        for number, label in enumerate(self._hint_buttons, 1):
            actions[label] = partial(self._hint, number)
        prompt = "Your answer" if typed else "Fill in the cell, or type your answer here"
        super().__init__(outline, exercise, work, actions | {"Solution": self._solution}, prompt)

    def submit(self, answer: object) -> None:
        """Check a value from a code cell. The cell's own nudge speaks for a blank."""
        if answer is not ...:
            self._reply = self._check(answer, from_cell=True)
            self._refresh()

    def state(self, attempts: Attempts) -> State:
        state = State(value=attempts.text, spent=self._hint_buttons[: attempts.hints])
        if attempts.text:
            state.badge = "✓ Done" if attempts.right else "Tried"
            state.feedback = feedback(self._verdict or attempts.verdicts[-1])
            if isinstance(self._exercise, Code):
                state.feedback += note(render("student/saved_code.html", code=attempts.text))
        if isinstance(self._exercise, AnswerTable):
            checked = self._checked if self._reply else attempts.text
            state.marks = _marks_of_boxes(self._exercise, checked)
        for number, hint in enumerate(self._exercise.hints, 1):
            seen = number <= attempts.hints
            state.help.append(note(to_html(f"**Hint {number}.** {words(hint)}")) if seen else "")
        if attempts.seen_answer:
            state.help.append(note(to_html(f"**Solution**\n\n{worked_solution(self._exercise)}")))
            state.spent.append("Solution")
        else:
            warning = self._giveaway.warning("The solution", here=self._key)
            state.help.append(nudge(warning) if self._may_see_solution(attempts) else "")
        state.help.append(nudge(CELL_IS_BEHIND) if self._cell_is_wrong and attempts.right else "")
        state.help.append(self._about_the_mark(attempts))
        return state

    def _about_the_mark(self, attempts: Attempts) -> str:
        if attempts.scores or not self._scored or not carries_a_mark(self._exercise):
            return ""
        if attempts.shown is None:
            return nudge(LAST_CHANCE) if attempts.tried and self._options_left() == 2 else ""
        source = attempts.shown.text
        if source != self._key and source in self._outline.exercises:
            why = f"You saw this answer at {self._outline.label(source)}"
        elif (number := source.removeprefix("lesson ")).isdecimal():
            why = f"You saw this answer in lesson {place_of(int(number))}"
        elif attempts.shown.kind == "shown" and self._options_left() == 1:
            why = "You have tried all the wrong options"
        else:
            why = "You have seen this answer"
        return nudge(f"{why}, so it doesn't count towards your score. It is still good practice.")

    def _options_left(self) -> int | None:
        """How many of a choice's options haven't been ruled out by a wrong try."""
        attempts = self.attempts
        judged = zip(attempts.tries, attempts.verdicts, strict=True)
        wrong = {event.text for event, verdict in judged if verdict.status == "mistake"}
        return len(self._options) - len(wrong) if self._options else None

    def _check(self, answer: object, *, from_cell: bool = False) -> str:
        verdict = self._exercise.judge(answer)
        if isinstance(self._exercise, Code):
            kind, text = "passed" if verdict.right else "failed", _source(answer)
            self._verdict = verdict if verdict.is_attempt else None
        else:
            kind, text = "answer", self._exercise.as_text(answer)
            self._checked = text
        # Running a cell again is not another try, even if the box has been used in between.
        stale = from_cell and kind == "answer" and not verdict.right
        self._cell_is_wrong = stale if from_cell else self._cell_is_wrong
        earlier = self.attempts.tries if stale else self.attempts.tries[-1:]
        if verdict.is_saved and (kind, text) not in [(e.kind, e.text) for e in earlier]:
            self.record(kind, text)
            if self._scored and self._options_left() == 1:
                Giveaway(self._outline, self._work, self._key, [self._key]).record()
        return feedback(verdict)

    def _hint(self, number: int, _: str) -> None:
        """Hints come in order, whichever button asks."""
        seen = self.attempts.hints
        if seen < number:
            self.record("hint", str(seen + 1))

    def _may_see_solution(self, attempts: Attempts) -> bool:
        return attempts.tried or attempts.hints >= max(len(self._hint_buttons), 1)

    def _solution(self, _: str) -> str | None:
        attempts = self.attempts
        if not self._may_see_solution(attempts):
            or_else = ", or read the hints" if self._hint_buttons else ""
            return nudge(f"Try an answer first{or_else}.")
        if not attempts.seen_answer:
            self.record("solution")
            self._giveaway.record()
        return None


def _marks_of_boxes(exercise: AnswerTable, text: str) -> list[tuple[str, str]]:
    """What was checked in each box, and the HTML to put under it."""
    try:
        return list(zip(exercise.entries(text), map(_mark, exercise.verdicts(text)), strict=True))
    except UnreadableError:
        return []


def _mark(verdict: Verdict) -> str:
    if verdict.status == "blank":
        return ""
    if verdict.status == "unreadable":
        return note("? See below")
    sign, tone = ("✓", "ca-good") if verdict.right else ("✗", "ca-bad")
    return note(f"{sign}&ensp;{maths(verdict.read[0])}", tone)


def _source(function: object) -> str:
    try:
        return inspect.getsource(function)[:LONGEST_TEXT]  # type: ignore[arg-type]
    except (OSError, TypeError):
        return getattr(function, "__name__", type(function).__name__)
