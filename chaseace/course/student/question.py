"""What every question's widget does: show the saved work, and act on a press."""

import html
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

import traitlets

from chaseace.course.catalogue import Outline
from chaseace.course.exercises import AnswerTable, Choice, Code, Exercise, Explanation, Prediction
from chaseace.course.exercises.base import Verdict
from chaseace.course.exercises.markup import maths, to_html, to_inline_html
from chaseace.course.student.giveaways import cost_of_a_try
from chaseace.course.work.scoring import Attempts, attempts_at
from chaseace.course.work.store import Work
from chaseace.views import render
from chaseace.widgets.parts import Panel, Scripted, asset

Actions = dict[str, Callable[[str], str | None]]

_FIELDS = {Code: "none", AnswerTable: "table", Explanation: "text", Exercise: "line"}
_OPENINGS = {
    "right": ("ca-good", "**✓ Right.** "),
    "mistake": ("ca-bad", "**✗ Not yet.** "),
    "wrong": ("ca-bad", "**✗ Not yet.** "),
    "close": ("", "**≈ Close.** "),
    "unfinished": ("", "**✓ Right so far.** "),
    "blank": ("", ""),
}


def note(contents: str, tone: str = "") -> str:
    """A box round some HTML."""
    return str(render("student/note.html", contents=contents, tone=tone))


def nudge(text: str) -> str:
    """A box round some plain text, if there is any."""
    return text and note(html.escape(text))


def feedback(verdict: Verdict) -> str:
    """HTML that says how an answer was read, and what was found."""
    if verdict.status == "unreadable":  # It may quote the student's own text.
        return how_it_was_read(verdict.read) + nudge(verdict.message)
    tone, opening = _OPENINGS[verdict.status]
    return how_it_was_read(verdict.read) + note(to_html(opening + verdict.message), tone)


def how_it_was_read(ways: Sequence[str]) -> str:
    """HTML for the LaTeX of one reading, or of several to choose from."""
    long = sum(map(len, ways)) > 80
    return str(render("student/read_as.html", ways=list(map(maths, ways)), long=long))


class Form(Scripted):
    """A question's box and buttons, as one widget so that a press arrives with its text."""

    _esm = asset(__file__, "form.js")
    _css = asset(__file__, "form.css")
    html = traitlets.Unicode().tag(sync=True)
    # Where a page is to keep what is typed: lesson, key and kind. And what it has kept.
    place = traitlets.Dict().tag(sync=True)
    draft = traitlets.Unicode().tag(sync=True)
    state = traitlets.Dict().tag(sync=True)

    def __init__(
        self, title: str, exercise: Exercise, buttons: list[str], prompt: str, **traits: Any
    ) -> None:
        self.title, self.exercise, self.buttons, self.prompt = title, exercise, buttons, prompt
        self.question, self.options = to_html(exercise.question), _options_of(exercise)
        self.field = next(field for kind, field in _FIELDS.items() if isinstance(exercise, kind))
        markup = render("student/form.html", form=self, inline=to_inline_html)
        super().__init__(html=str(markup), **traits)


@dataclass
class State:
    """All that changes in a form. `spent` buttons are greyed; `help` and `feedback` are HTML.

    `marks` has, for each box of a table, the text that was checked and the HTML to put under it.
    """

    value: str = ""
    badge: str = ""
    feedback: str = ""
    locked: bool = False
    help: list[str] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)
    marks: list[tuple[str, str]] = field(default_factory=list)


class Question(Panel):
    """Its look is a function of the saved work, so a restart or an upload brings it back.

    It has a button for each of `actions`, and `prompt` stands above its box.
    """

    def __init__(
        self, outline: Outline, exercise: Exercise, work: Work, actions: Actions, prompt: str
    ) -> None:
        super().__init__(label=(label := outline.label(exercise.key)))
        self._outline, self._key, self._work = outline, exercise.key, work
        self._actions, self._options = actions, _options_of(exercise)
        self._reply = ""
        self._replies = self._presses = 0
        self._tries = self.attempts.tries
        buttons = [action for action in actions if action != "draft"]
        typing = "writing" if "draft" in actions else "draft"
        place = {"lesson": outline.number, "key": exercise.key, "kind": typing}
        draft, state = self.attempts.unsent_text, self._state_to_send()
        self.form = Form(label, exercise, buttons, prompt, place=place, draft=draft, state=state)
        self.form.on_msg(lambda _, message, __: self._pressed(**message))
        self.show(self.form)
        work.on_change(self._work_changed)
        self._answer_a_lost_press(buttons[0])

    @property
    def attempts(self) -> Attempts:
        return attempts_at(self._outline, self._key, self._work)

    def state(self, attempts: Attempts) -> State:
        raise NotImplementedError

    def record(self, kind: str, text: str = "") -> None:
        self._work.record(self._outline.number, self._key, kind, text)

    def press(self, action: str, text: str = "") -> None:
        """Act as if that button were pressed. An action can return a reply to show."""
        self._presses += 1
        self.guard(self._act)(action, text.strip())
        self._refresh()

    def close(self) -> None:
        """Stop following the work, and free the form. Also called on a half-made question."""
        if hasattr(self, "form"):
            self._work.forget(self._work_changed)
            self.form.close()
        super().close()

    def _answer_a_lost_press(self, action: str) -> None:
        """The page notes what each press of the first button sends, in case Python has gone."""
        sent = self._work.events(self._outline.number, f"page:sent:{self._key}")
        if sent and sent[-1].text and all(event < sent[-1] for event in self._tries):
            with suppress(ValueError, IndexError):  # The options may have changed since.
                self._pressed(action, sent[-1].text)

    def _act(self, action: str, text: str) -> None:
        self._reply = ""
        self._reply = self._actions[action](text) or ""
        self._replies += bool(self._reply)

    def _pressed(self, action: str, value: str) -> None:
        self.press(action, self._options[int(value)] if self._options and value else value)

    def _work_changed(self) -> None:
        tries, self._tries = self._tries, self.attempts.tries
        if tries != self._tries:
            self._reply = ""
        self._refresh()

    def _refresh(self) -> None:
        self.form.state = self._state_to_send()

    def _state_to_send(self) -> dict[str, object]:
        state = self.state(self.attempts)
        warning = nudge(cost_of_a_try(self._outline, self._key, self._work))
        state.feedback = self._reply or state.feedback or warning
        if self._options:
            places = {option: str(place) for place, option in enumerate(self._options)}
            state.value = places.get(state.value, "")
        return asdict(state) | {"replies": self._replies, "presses": self._presses}


def _options_of(exercise: Exercise) -> Sequence[str]:
    if isinstance(exercise, Choice):
        return [option.text for option in exercise.options]
    return exercise.options if isinstance(exercise, Prediction) else ()
