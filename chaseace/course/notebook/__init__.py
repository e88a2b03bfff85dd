"""The `lesson` object that a notebook's cells call."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from IPython import get_ipython
from IPython.display import display

from chaseace.course.catalogue import Outline, number_of
from chaseace.course.classdata.my_code import show_lesson_code
from chaseace.course.exercises import Checked, Code, Exercise, Explanation, Formula, Prediction
from chaseace.course.exercises.calculated import Calculated
from chaseace.course.student.gates import Gate, Reveal, Show
from chaseace.course.student.marked import Marked
from chaseace.course.student.practice import with_another
from chaseace.course.student.room_link import class_hands
from chaseace.course.student.unmarked import Explaining, Predicting
from chaseace.course.work.scoring import attempts_at
from chaseace.course.work.store import Work
from chaseace.course.work.tallies import TallyKeeper, saved_rows
from chaseace.views import DataFrame
from chaseace.widgets.explorers.csv_download import SampleDownload, csv_button
from chaseace.widgets.parts import Notice
from chaseace.widgets.table.tally import Tally
from chaseace.widgets.table.widget import CardTable, play

Kind = TypeVar("Kind", bound=Exercise)

_as_json = json.JSONEncoder(separators=(",", ":")).encode
_METHODS = {Checked: "ask", Code: "check", Prediction: "predict", Explanation: "explain"}


class Lesson:
    """Shows a lesson's exercises, and saves what the student does with them.

    `course.lesson` makes one. A `key` is the name of an exercise in its exercises.py.
    """

    def __init__(self, outline: Outline, work: Work) -> None:
        self._outline, self._work = outline, work

    def __repr__(self) -> str:
        return f"<Lesson {self._outline.place}: {self._outline.title}>"

    def ask(self, key: str) -> None:
        """Show the question `key`, with a place to answer it.

        >>> lesson.ask("first")
        """
        widget = Marked(self._outline, self._find(key, Checked), self._work, typed=True)
        display(with_another(widget, self._outline.number, self._work))

    def check(self, key: str, answer: object) -> None:
        """Show the question `key`, and check an `answer` that was made in a code cell.

        It is a number, a sympy expression or a function. `...` means no answer yet.

        >>> lesson.check("first", sp.Rational(35, 51))
        """
        widget = Marked(self._outline, self._markable(key), self._work, typed=False)
        if advice := _letter_replaced(self._outline[key], answer):
            display(Notice(advice))
        else:
            widget.submit(answer)
        display(with_another(widget, self._outline.number, self._work))

    def predict(self, key: str) -> None:
        """Ask for a guess at the prediction `key`, and lock it in.

        >>> lesson.predict("guess")
        """
        display(Predicting(self._outline, self._find(key, Prediction), self._work))

    def reveal(self, key: str, show: Show = None) -> None:
        """Offer the truth of the prediction `key` beside the guess, then what `show()` returns.

        That may be Markdown, a chart, a table, a widget, or a tuple of them.

        >>> lesson.reveal("guess", lambda: ca.exact(players=5).plot())
        """
        display(Reveal(self._outline, self._find(key, Prediction).key, self._work, show))

    def explain(self, key: str) -> None:
        """Ask for the written explanation `key`.

        >>> lesson.explain("why")
        """
        display(Explaining(self._outline, self._find(key, Explanation), self._work))

    def after(self, key: str, show: Show = None) -> None:
        """Once the exercise `key` has been tried, show its follow-up and what `show()` returns.

        >>> lesson.after("five", lambda: "Now try it with six players.")
        """
        if show is not None and not callable(show):
            raise TypeError("Put `lambda:` before what to show, so that it waits for the student.")
        display(Gate(self._outline, key, self._work, show))

    def answer(self, key: str) -> str:
        """The student's latest answer to `key`, right or wrong, as text. It is "" if none.

        >>> lesson.answer("first")
        """
        return attempts_at(self._outline, key, self._work).text

    def expression(self, key: str) -> Any:
        """The number or formula given for `key`, in sympy. Raises ValueError if there is none.

        >>> lesson.expression("formula").subs("n", 5)
        """
        exercise, label, text = self._outline[key], self._outline.label(key), self.answer(key)
        if not isinstance(exercise, Calculated):
            raise TypeError(f"The answer to {label} is not a number or a formula.")
        if not exercise.judge(text).is_attempt:
            raise ValueError(f"Answer {label} first, then try this again.")
        return exercise.expression(text)

    def on_change(self, listener: Callable[[], object]) -> None:
        """Call `listener()`, with no arguments, whenever the student's work changes.

        >>> lesson.on_change(chart.redraw)
        """
        self._work.on_change(listener)

    def class_code(self) -> None:
        """Offer a code with this lesson's predictions, progress and hands, to send in a chat.

        >>> lesson.class_code()
        """
        display(show_lesson_code(self._outline, self._work))

    def play(self, key: str = "table", **options: Any) -> CardTable:
        """`chaseace.play(**options)`, with its hands and the game in play saved under `key`.

        >>> lesson.play("crowd", players=8)
        """
        table = play(**options, **self.saving(key)).kept(**self.keeping(key))
        table.children += (csv_button(table, lambda: self.saving(key)["tally"]),)
        return table

    def saving(self, key: str) -> dict[str, Any]:
        """The `tally` and `on_tally` arguments that save a widget's hands under `key`.

        >>> ca.play(players=5, **lesson.saving("table"))
        """
        keeper = TallyKeeper(self._work, self._outline.number, key)
        return {"tally": keeper.rows, "on_tally": keeper.save}

    def keeping(self, key: str) -> dict[str, Any]:
        """The `state` and `on_state` arguments that keep a widget's latest state under `key`.

        `state` is what was last saved, or None. A student may have edited it, so check it.

        >>> QuickDeals(card=5).kept(**lesson.keeping("deals"))
        """
        kept = self._work.kept(self._outline.number, key)
        latest = _as_json(kept)

        def save(state: object) -> None:
            nonlocal latest
            if (text := _as_json(state)) != latest:
                self._work.record(self._outline.number, key, "state", text)
                latest = text

        return {"state": kept, "on_state": save}

    def tally(self, key: str | None = None, *, lesson: str | int | None = None) -> DataFrame:
        """The hands saved at the table `key`, or at every table, here or in another `lesson`.

        >>> lesson.tally(lesson="counting")
        """
        events = self._work.events(number_of(lesson or self._outline.number), key)
        return Tally(saved_rows(events)).frame()

    def class_hands(self, way: str = "plan", players: int = 5) -> list[dict[str, Any]]:
        """The hands that the class played in its room: a `seat`, `card` and `lost` for each.

        `way` is "stand", "plan" or "free". It is empty until the student has joined the room.

        >>> pd.DataFrame(lesson.class_hands("stand"))
        """
        return class_hands(self._work, way, players)

    def download(self, sample: object) -> None:
        """Offer simulated hands or games as a CSV file.

        >>> lesson.download(ca.simulate(hands=100))
        """
        display(SampleDownload(sample))

    def _markable(self, key: str) -> Checked | Code:
        exercise = self._outline[key]
        return exercise if isinstance(exercise, Code) else self._find(key, Checked)

    def _find(self, key: str, kind: type[Kind]) -> Kind:
        exercise = self._outline[key]
        if not isinstance(exercise, kind):
            method = method_for(exercise)
            raise TypeError(f"{key!r} is {self._outline.label(key)}. Show it with lesson.{method}.")
        return exercise


def method_for(exercise: Exercise) -> str:
    """The method of a `Lesson` that usually shows it."""
    return next(name for kind, name in _METHODS.items() if isinstance(exercise, kind))


def _letter_replaced(exercise: Exercise, answer: object) -> str:
    """After `c = 5`, a right formula in c arrives as a number. That is no try at the question."""
    shell = get_ipython()
    if not shell or answer is ... or not isinstance(exercise, Formula):
        return ""
    used = {str(letter) for letter in getattr(answer, "free_symbols", ())}
    for letter in exercise.symbols.keys() - used:
        value = shell.user_ns.get(letter, letter)
        if str(value) != letter and not exercise.judge(answer).right:
            return (
                f"{letter} should be a letter here, but a cell has set it to {str(value)[:40]}. "
                f'Put {letter} = sp.Symbol("{letter}") at the top of this cell, then press Run.'
            )
    return ""
