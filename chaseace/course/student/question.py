"""What every question's widget does: show the saved work, and act on a press."""

import html
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

import traitlets

from chaseace.course.catalogue import Outline
from chaseace.course.exercises import Verdict
from chaseace.course.exercises.markup import maths, to_html, to_inline_html
from chaseace.course.work.scoring import Attempts, attempts_at
from chaseace.course.work.store import Work
from chaseace.views.html import render
from chaseace.widgets.parts import Panel, asset
from chaseace.widgets.parts.scripted import Scripted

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
    return note(html.escape(text))


def verdict_note(verdict: Verdict) -> str:
    if verdict.status == "unreadable":  # It may quote the student's own text.
        return nudge(verdict.message)
    tone, opening = _OPENINGS[verdict.status]
    return note(to_html(opening + verdict.message), tone)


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
        self, title: str, question: str, buttons: list[str], field: dict[str, Any], **traits: Any
    ) -> None:
        self.title, self.question, self.buttons = title, question, buttons
        super().__init__(html=str(render("student/form.html", form=self, **field)), **traits)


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
    """Its look is a function of the saved work, so a restart or an upload brings it back."""

    def __init__(self, outline: Outline, key: str, work: Work) -> None:
        super().__init__(label=outline.label(key))
        self._outline, self._key, self._work = outline, key, work
        self._actions: dict[str, Callable[[str], str | None]] = {}
        self._options: Sequence[str] = ()
        self._reply = ""
        self._replies = self._presses = 0

    def build(
        self, kind: str, *, hint: str = "", options: Sequence[str] = (), table: str = ""
    ) -> None:
        """Make the form, with a button for each action. `kind` is line, text, table or none."""
        self._options = options
        buttons = [action for action in self._actions if action != "draft"]
        self.form = Form(
            title=self._outline.label(self._key),
            question=to_html(self._outline[self._key].question),
            buttons=buttons,
            field={
                "kind": "choice" if options else kind,
                "hint": hint,
                "options": [to_inline_html(option) for option in options],
                "table": table,
            },
            place={
                "lesson": self._outline.number,
                "key": self._key,
                "kind": "writing" if "draft" in self._actions else "draft",
            },
            draft=self.attempts.unsent_text,
            state=self._state_to_send(),
        )
        self.form.on_msg(lambda _, message, __: self._pressed(**message))
        self.show(self.form)
        self._tries = self.attempts.tries
        self._work.on_change(self._work_changed)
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
        state.feedback = self._reply or state.feedback
        if self._options:
            state.value = (
                str(self._options.index(state.value)) if state.value in self._options else ""
            )
        return asdict(state) | {"replies": self._replies, "presses": self._presses}
