"""What every question's widget does: show the saved work, and act on a press."""

import html
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field

from chaseace.course.catalogue import Plan
from chaseace.course.exercises import Verdict
from chaseace.course.exercises.markup import to_html, to_inline_html
from chaseace.course.student.form import Form
from chaseace.course.work.scoring import Attempts
from chaseace.course.work.store import Work
from chaseace.widgets.parts import Panel

_OPENINGS = {
    "right": ("ca-good", "**✓ Right.** "),
    "mistake": ("ca-bad", "**✗ Not yet.** "),
    "wrong": ("ca-bad", "**✗ Not yet.** "),
    "close": ("", "**≈ Close.** "),
    "unfinished": ("", "**✓ Right so far.** "),
    "blank": ("", ""),
}


def note(contents: str, tone: str = "") -> str:
    return f'<div class="ca-note {tone}">{contents}</div>'


def nudge(text: str) -> str:
    return note(html.escape(text))


def verdict_note(verdict: Verdict) -> str:
    if verdict.status == "unreadable":  # It may quote the student's own text.
        return nudge(verdict.message)
    tone, opening = _OPENINGS[verdict.status]
    return note(to_html(opening + verdict.message), tone)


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

    def __init__(self, plan: Plan, key: str, work: Work) -> None:
        super().__init__(label=plan.label(key))
        self._plan, self._key, self._work = plan, key, work
        self._actions: dict[str, Callable[[str], str | None]] = {}
        self._options: Sequence[str] = ()
        self._reply = ""
        self._replies = self._presses = 0

    def build(
        self, kind: str, *, hint: str = "", options: Sequence[str] = (), table: str = ""
    ) -> None:
        """Make the form, with a button for each action. `kind` is line, text, table or none."""
        self._options = options
        self.form = Form(
            title=self._plan.label(self._key),
            question=to_html(self._plan[self._key].question),
            field={
                "kind": "choice" if options else kind,
                "hint": html.escape(hint),
                "options": [to_inline_html(option) for option in options],
                "table": table,
            },
            buttons=[action for action in self._actions if action != "draft"],
            place={
                "lesson": self._plan.number,
                "key": self._key,
                "kind": "writing" if "draft" in self._actions else "draft",
            },
            draft=self.unsent_text(),
            state=self._state_to_send(),
        )
        self.form.on_msg(lambda _, message, __: self._pressed(**message))
        self.show(self.form)
        self._tries = self.standing.tries
        self._work.on_change(self._work_changed)

    @property
    def standing(self) -> Attempts:
        return Attempts(self._plan[self._key], self._work.events(self._plan.number, self._key))

    def state(self, standing: Attempts) -> State:
        raise NotImplementedError

    def record(self, kind: str, text: str = "") -> None:
        self._work.record(self._plan.number, self._key, kind, text)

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

    def unsent_text(self) -> str:
        """What was typed or picked after the last try, and never sent."""
        events = self._work.events(self._plan.number, self._key)
        typed = [event for event in events if event.kind == "draft"]
        newer = [event for event in self.standing.tries if typed and event > typed[-1]]
        return typed[-1].text if typed and not newer else ""

    def _act(self, action: str, text: str) -> None:
        self._reply = ""
        self._reply = self._actions[action](text) or ""
        self._replies += bool(self._reply)

    def _pressed(self, action: str, value: str) -> None:
        self.press(action, self._options[int(value)] if self._options and value else value)

    def _work_changed(self) -> None:
        tries, self._tries = self._tries, self.standing.tries
        if tries != self._tries:
            self._reply = ""
        self._refresh()

    def _refresh(self) -> None:
        self.form.state = self._state_to_send()

    def _state_to_send(self) -> dict[str, object]:
        state = self.state(self.standing)
        state.feedback = self._reply or state.feedback
        if self._options:
            state.value = (
                str(self._options.index(state.value)) if state.value in self._options else ""
            )
        return asdict(state) | {"replies": self._replies, "presses": self._presses}
