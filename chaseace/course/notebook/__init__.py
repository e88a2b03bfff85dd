"""The `lesson` object that a notebook's cells call."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from IPython.display import display

from chaseace.course.catalogue import Plan
from chaseace.course.classdata.my_code import MyCode
from chaseace.course.exercises import Checked, Code, Exercise, Explanation, Prediction
from chaseace.course.exercises.calculated import Calculated
from chaseace.course.student.another import with_another
from chaseace.course.student.gates import Gate, Reveal, Show
from chaseace.course.student.marked import Marked
from chaseace.course.student.unmarked import Explaining, Predicting
from chaseace.course.work.scoring import Attempts
from chaseace.course.work.states import StateKeeper
from chaseace.course.work.store import Work
from chaseace.course.work.tallies import TallyKeeper, saved_tally
from chaseace.widgets.table.widget import CardTable, play

if TYPE_CHECKING:
    import pandas as pd

Kind = TypeVar("Kind", bound=Exercise)

_METHODS = {Checked: "ask", Code: "check", Prediction: "predict", Explanation: "explain"}


class Lesson:
    """Shows a lesson's exercises, and saves what the student does with them."""

    def __init__(self, plan: Plan, work: Work) -> None:
        self._plan, self._work = plan, work

    def __repr__(self) -> str:
        return f"<Lesson {self._plan.number}: {self._plan.title}>"

    def ask(self, key: str) -> None:
        """Show a question, with a place to answer it."""
        widget = Marked(self._plan, self._find(key, Checked), self._work, typed=True)
        display(with_another(widget, self._plan.number, self._work))

    def check(self, key: str, answer: object) -> None:
        """Check a number, a sympy expression or a function made in a code cell."""
        widget = Marked(self._plan, self._markable(key), self._work, typed=False)
        widget.submit(answer)
        display(with_another(widget, self._plan.number, self._work))

    def predict(self, key: str) -> None:
        """Ask for a guess, and lock it in."""
        display(Predicting(self._plan, self._find(key, Prediction), self._work))

    def reveal(self, key: str, show: Show = None) -> None:
        """Offer the truth beside the guess, followed by whatever `show()` returns."""
        display(Reveal(self._plan, self._find(key, Prediction).key, self._work, show))

    def explain(self, key: str) -> None:
        """Ask for a written explanation."""
        display(Explaining(self._plan, self._find(key, Explanation), self._work))

    def after(self, key: str, show: Show = None) -> None:
        """Once an exercise has been tried, show its follow-up and whatever `show()` returns."""
        if show is not None and not callable(show):
            raise TypeError("Put `lambda:` before what to show, so that it waits for the student.")
        display(Gate(self._plan, key, self._work, show))

    def answer(self, key: str) -> str:
        """The student's latest answer, right or wrong, typed or from a cell. It is "" if none."""
        return Attempts(self._plan[key], self._work.events(self._plan.number, key)).text

    def expression(self, key: str) -> Any:
        """That answer in sympy, for a number or a formula. Raises ValueError if there is none."""
        exercise, text = self._plan[key], self.answer(key)
        if not isinstance(exercise, Calculated):
            raise TypeError(f"The answer to {self._plan.label(key)} is not a number or a formula.")
        if not exercise.judge(text).is_attempt:
            raise ValueError(f"Answer {self._plan.label(key)} first, then try this again.")
        return exercise.expression(text)

    def on_change(self, listener: Callable[[], object]) -> None:
        """Call `listener()` whenever the student's work changes."""
        self._work.on_change(listener)

    def class_code(self) -> None:
        """Offer a code with this lesson's predictions, progress and hands, to send in a chat."""
        display(MyCode(self._plan, self._work))

    def play(self, key: str = "table", **options: Any) -> CardTable:
        """`chaseace.play(**options)`, with its hands and the game in play saved under `key`."""
        return play(**options, **self.saving(key)).kept(**self.keeping(key))

    def saving(self, key: str) -> dict[str, Any]:
        """The `tally` and `on_tally` arguments that save a widget's hands under `key`."""
        keeper = TallyKeeper(self._work, self._plan.number, key)
        return {"tally": keeper.rows, "on_tally": keeper.save}

    def keeping(self, key: str) -> dict[str, Any]:
        """The `state` and `on_state` arguments that keep a widget's latest state under `key`."""
        keeper = StateKeeper(self._work, self._plan.number, key)
        return {"state": keeper.state, "on_state": keeper.save}

    def tally(self, key: str | None = None, *, lesson: int | None = None) -> "pd.DataFrame":
        """The hands saved in this lesson or in another, at every table or the one named."""
        return saved_tally(self._work.events(lesson or self._plan.number, key))

    def _markable(self, key: str) -> Checked | Code:
        exercise = self._plan[key]
        return exercise if isinstance(exercise, Code) else self._find(key, Checked)

    def _find(self, key: str, kind: type[Kind]) -> Kind:
        exercise = self._plan[key]
        if not isinstance(exercise, kind):
            method = next(name for other, name in _METHODS.items() if isinstance(exercise, other))
            raise TypeError(f"{key!r} is {self._plan.label(key)}. Show it with lesson.{method}.")
        return exercise
