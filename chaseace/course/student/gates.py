"""Widgets that hold a result back until the student has earned it, even under Run All."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from chaseace.course.catalogue import Outline
from chaseace.course.exercises import Exercise, Prediction
from chaseace.course.exercises.markup import as_chance, to_html, to_inline_html, words
from chaseace.course.student.giveaways import Giveaway
from chaseace.course.student.question import nudge
from chaseace.course.student.results import as_widgets
from chaseace.course.work.scoring import Attempts, attempts_at
from chaseace.course.work.store import Work
from chaseace.views import Markup, render
from chaseace.widgets.parts import Live, Panel, row

Show = Callable[[], object] | None


class Gate(Panel):
    """Shows an exercise's follow-up, and whatever `show()` returns, once it has been tried.

    It opens unasked only when the student has the answer, and when looking costs no mark.
    """

    button_label = "Show me"

    def __init__(self, outline: Outline, key: str, work: Work, show: Show) -> None:
        self._name = outline.label(key)
        super().__init__(label=f"After {self._name}")
        self._outline, self._key, self._work, self._show = outline, key, work, show
        self._giveaway = Giveaway(outline, work, key, self._answers_shown(outline[key]))
        self.is_open = self._has_result = False
        self.message = Live()
        self._button = self.button(self.button_label, self.ask, primary=True)
        self._buttons = row(self._button)
        self.show(self.message, self._buttons)
        self._work_changed()
        work.on_change(self._work_changed)

    @property
    def attempts(self) -> Attempts:
        return attempts_at(self._outline, self._key, self._work)

    def ask(self) -> None:
        if not self.attempts.tried:
            self.message.say(nudge(f"Not yet: {self._name}, further up, comes first."))
        elif not self._has_result:
            self._open()

    def _answers_shown(self, exercise: Exercise) -> Sequence[str]:
        if self._show is None and not exercise.followup:  # Its result is waiting for a blank.
            return []
        return [exercise.key] if exercise.after_shows is None else exercise.after_shows

    def _earned(self, attempts: Attempts) -> bool:
        if isinstance(attempts.exercise, Prediction):
            return attempts.tried
        opened_before = attempts.shown is not None and attempts.shown.text == self._key
        return attempts.right or attempts.seen_answer or opened_before

    def _waiting(self, attempts: Attempts) -> str:
        if attempts.tried:
            warning = nudge(self._giveaway.warning("This"))
            return warning or f"This follows {self._name}. Look when ready."
        return f"This opens once you have tried {self._name}."

    def _opening(self, attempts: Attempts) -> str:
        return to_html(attempts.exercise.followup or f"**After {self._name}**")

    def _work_changed(self) -> None:
        # An error in `show` must not stop Run All, and stays in view until it is mended.
        if not (self.is_open and self.error):
            self.guard(self._refresh)()

    def _refresh(self) -> None:
        attempts = self.attempts
        if not self.is_open and self._earned(attempts) and not self._giveaway.at_stake():
            self._open()
        said = self._opening(attempts) if self.is_open else self._waiting(attempts)
        if said != self.message.html:
            self.message.say(said)

    def _open(self) -> None:
        self._add_result()
        self._uncover()

    def _add_result(self) -> None:
        """If `show` fails, the button stays, to be pressed again once the slip is mended."""
        shown = as_widgets(self._show()) if self._show else []
        self._has_result = True
        self._buttons.layout.display = "none"
        self.show(self.message, self._buttons, *shown)

    def _uncover(self) -> None:
        self.is_open = True
        self._giveaway.record()
        self._refresh()


class Reveal(Gate):
    """A prediction beside the truth. It opens only when the student asks."""

    button_label = "Reveal the truth"

    def _answers_shown(self, exercise: Exercise) -> Sequence[str]:
        return exercise.shows

    def _earned(self, attempts: Attempts) -> bool:
        return bool(attempts.text) and attempts.seen_answer

    def _waiting(self, attempts: Attempts) -> str:
        if attempts.tried:
            return f"Ready to see how {self._name} turned out?{nudge(self._giveaway.warning('It'))}"
        return f"Lock in {self._name} first, then come back here."

    def _opening(self, attempts: Attempts) -> str:
        prediction = attempts.exercise
        assert isinstance(prediction, Prediction)
        return render(
            "student/truth.html",
            question=to_html(f"**{self._name}.** {words(prediction.question)}"),
            guess=_guess(prediction, attempts.text),
            truth=to_html(f"**The truth:** {prediction.shown_answer()}"),
            explanation=to_html(words(prediction.explanation)),
        )

    def _open(self) -> None:
        """The truth comes first, since it needs none of the notebook's cells."""
        self._uncover()
        if not self.attempts.seen_answer:
            self._work.record(self._outline.number, self._key, "reveal")
        self._button.description = "Show the rest"
        self._add_result()


def _guess(prediction: Prediction, text: str) -> str:
    if text in prediction.options:
        return Markup(to_inline_html(text))
    if not (prediction.options or prediction.unit or "%" in text):
        with suppress(ValueError):
            return f"{text} ({as_chance(float(prediction.read(text)))})"
    return text
