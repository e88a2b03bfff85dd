"""The student's button for a class code: of a tally, or of their work on a lesson."""

from collections.abc import Callable, Collection
from contextlib import suppress
from fractions import Fraction

import ipywidgets
import traitlets
from markupsafe import escape

from chaseace.course.catalogue import Outline
from chaseace.course.classdata.codes import (
    LessonReport,
    class_code,
    key_number,
    lesson_code,
    most_played,
)
from chaseace.course.classdata.summaries import Hands, Summary, split_by_game
from chaseace.course.classdata.symbols import tag_of
from chaseace.course.exercises import Prediction
from chaseace.course.work.events import Event
from chaseace.course.work.scoring import Attempts, attempts_in, carries_a_mark
from chaseace.course.work.store import Work
from chaseace.course.work.tallies import saved_rows
from chaseace.widgets.parts import Live, Panel, row
from chaseace.widgets.parts.scripted import Scripted

SEND_IT = (
    "Copy it and send it to your teacher. "
    "If you carry on, you can send a new code: it replaces this one."
)
# Drafts are replaced as the student types, so they can neither be counted nor name a student.
_STEPS = ("prediction", "answer", "hand")


class _CopyBox(Scripted):
    """A code in a box, with a button that copies it. Where copying is barred, it is selected."""

    _esm = """export default { render({ model, el }) {
el.innerHTML = `<div class="ca-row"><code style="font-size:17px;user-select:all"></code>
<button class="ca-button">Copy</button><span role="status"></span></div>`;
const [code, button, said] = el.firstChild.children;
button.onclick = async () => {
getSelection().selectAllChildren(code);
try { await navigator.clipboard.writeText(code.textContent); said.textContent = "Copied."; }
catch { said.textContent = "Press Ctrl+C (⌘C on a Mac) to copy it."; }
};
const show = () => {
code.textContent = model.get("code");
said.textContent = "";
el.firstChild.style.display = model.get("code") ? "" : "none";
};
model.on("change:code", show);
show();
} };"""
    code = traitlets.Unicode().tag(sync=True)


class CodeButton(ipywidgets.VBox):
    """`make()` gives a code and says what it holds. It runs under the panel's guard."""

    def __init__(self, panel: Panel, label: str, make: Callable[[], tuple[str, str]]) -> None:
        self._make, self.said, self.box = make, Live(), _CopyBox()
        self.button = panel.button(label, self.refresh)
        super().__init__([row(self.button), self.said, self.box])

    def refresh(self) -> None:
        self.box.code = ""
        self.box.code, words = self._make()
        self.said.say(escape(f"{words} {SEND_IT}"))


class CodePanel(Panel):
    """`code` is the code on show, or "" if there is none."""

    def __init__(self, make: Callable[[], tuple[str, str]]) -> None:
        super().__init__(label="Your class code")
        self._maker = CodeButton(self, "Get my code", make)
        self._maker.button.add_class("ca-primary")
        self._maker.said.say("When you have finished playing, get a code to send to your teacher.")
        self.show(*self._maker.children)

    @property
    def code(self) -> str:
        return str(self._maker.box.code)

    def refresh(self) -> None:
        self._maker.refresh()


def show_code(tally: Hands | Callable[[], Hands]) -> CodePanel:
    """A button that gives a student the `class_code` of their hands, ready to copy.

    `tally` is their hands, or a function that fetches them at each click:

        table = play()
        show_code(lambda: table.tally)
    """

    def make() -> tuple[str, str]:
        hands = tally() if callable(tally) else tally
        return class_code(hands), f"This code holds {_about(most_played(hands), len(hands))}"

    if not callable(tally) and (faults := split_by_game(tally)[1]):
        raise faults[0]  # Now, and not at the click.
    return CodePanel(make)


def _about(summary: Summary, played: int) -> str:
    """Words to follow "This code holds"."""
    hands = summary.hands.total()
    words = f"your {hands} hands of {summary.game}. You lost {summary.losses.total()}."
    if played > hands:
        words += f" It leaves out {played - hands} that had other rules or players, or are damaged."
    return words


def predictions(outline: Outline) -> list[Prediction]:
    return [exercise for exercise in outline.exercises.values() if isinstance(exercise, Prediction)]


def code_and_words(outline: Outline, events: Collection[Event]) -> tuple[str, str]:
    """The code, and what it holds in plain text."""
    here = sorted(event for event in events if event.lesson == outline.number)
    steps = [event for event in here if event.kind in _STEPS]
    if not steps:
        raise ValueError("There is nothing to send yet. Lock in a prediction, or play some hands.")
    asked = [one for one in attempts_in(outline, here).values() if carries_a_mark(one.exercise)]
    tried, right = sum(bool(s.text) for s in asked), sum(s.scores for s in asked)
    # The first step's time, to the millisecond, travels with the work and tells students apart.
    tag = tag_of(f"{steps[0].time} {steps[0].key} {steps[0].text}")
    report = LessonReport(tag, outline.number, len(steps), tried, right, _guesses(outline, here))
    words = "This code holds your predictions and how many exercises you have done."
    summary = None
    if rows := saved_rows(here):
        try:
            summary = most_played(rows, skip_bad_rows=True)
            words += f" It also holds {_about(summary, len(rows))}"
        except ValueError as refusal:
            words += f" Your hands are not in it. {refusal}"
    return lesson_code(report, summary), words


def code_once_locked(panel: Panel, outline: Outline, key: str, work: Work) -> CodeButton:
    """A button for the code, which appears once the prediction `key` has been locked in."""
    maker = CodeButton(panel, "Get my class code", lambda: code_and_words(outline, work.events()))

    def show_if_locked() -> None:
        locked = Attempts(outline[key], work.events(outline.number, key)).text
        maker.layout.display = None if locked else "none"

    show_if_locked()
    work.on_change(show_if_locked)
    return maker


class MyCode(CodePanel):
    def __init__(self, outline: Outline, work: Work) -> None:
        super().__init__(lambda: code_and_words(outline, work.events()))


def _guesses(outline: Outline, events: list[Event]) -> dict[int, Fraction]:
    guesses = {}
    for prediction in predictions(outline):
        with suppress(ValueError):  # It has not been made, or can be read in two ways.
            guess = prediction.read(Attempts(prediction, events).text)
            position = prediction.options.index(guess) if isinstance(guess, str) else guess
            guesses[key_number(prediction.key)] = Fraction(position)
    return guesses
