"""The one scoring. Marks are never stored: they and their wording are worked out from events."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from chaseace.course.catalogue import Outline
from chaseace.course.exercises import Checked, Choice, Code, Exercise, Verdict
from chaseace.course.exercises.base import BLANK
from chaseace.course.exercises.code_step import CodeStep
from chaseace.course.work.events import TRIES, Event, compact
from chaseace.course.work.store import Work

SYMBOLS = (
    "✓ right first time. ✓ 3: right on the third try. S: right only after the answer was shown. "
    "✗ tried, and not right. A dash: not tried. The score counts the ticks."
)

_PASSED = Verdict("right", "Your function worked when you last checked it.")
_FAILED = Verdict("wrong", "Your function did not work when you last checked it.")
_FAULTS = {
    "blank": "No answer",
    "close": "Close, but not precise enough",
    "unreadable": "Could not be read as an answer",
}


def carries_a_mark(exercise: Exercise) -> bool:
    """Predictions, explanations and optional extensions carry none."""
    return isinstance(exercise, Checked | CodeStep)


@lru_cache(maxsize=4096)
def judged(exercise: Checked, text: str) -> Verdict:
    """`exercise.judge(text)`, worked out only once."""
    return exercise.judge(text)


class Attempts:
    """What a student did at one exercise, and its mark. `events` are from that exercise's page."""

    def __init__(self, exercise: Exercise, events: Iterable[Event]) -> None:
        self.exercise = exercise
        self._events = compact(event for event in events if event.key == exercise.key)
        self.tries = [e for e in self._events if e.kind in (*TRIES, "prediction", "writing")]
        self.hints = len({event.text for event in self._events if event.kind == "hint"})
        # What first showed the answer. A `shown` event's text is the key that gave it away.
        self.shown = next((e for e in self._events if e.kind in ("solution", "shown")), None)
        # Whether its own solution, model answer or truth was opened.
        self.seen_answer = any(event.kind in ("solution", "reveal") for event in self._events)

    @property
    def text(self) -> str:
        """The answer that stands: the first prediction, or the latest of anything else."""
        if not self.tries:
            return ""
        return self.tries[0 if self.tries[0].kind == "prediction" else -1].text

    @property
    def unsent_text(self) -> str:
        """What was typed or picked after the last try, and never sent."""
        typed = [event for event in self._events if event.kind == "draft"]
        newer = [event for event in self.tries if typed and event > typed[-1]]
        return typed[-1].text if typed and not newer else ""

    @property
    def verdicts(self) -> list[Verdict]:
        """One for each try, if the exercise is one that can be judged."""
        if isinstance(self.exercise, Checked):
            return [judged(self.exercise, event.text) for event in self.tries]
        if isinstance(self.exercise, Code):
            return [_PASSED if event.kind == "passed" else _FAILED for event in self.tries]
        return []

    @property
    def right(self) -> bool:
        return any(verdict.right for verdict in self.verdicts)

    @property
    def scores(self) -> bool:
        """Right before the answer was shown, by its own solution or by anything else."""
        shown = self.shown.time if self.shown else float("inf")
        tries = zip(self.tries, self.verdicts, strict=False)
        return any(verdict.right and event.time < shown for event, verdict in tries)

    @property
    def right_first_time(self) -> bool:
        return self.scores and self.try_count == 1

    @property
    def try_count(self) -> int:
        """The tries up to and including the first right one."""
        rights = [verdict.right for verdict in self.verdicts if verdict.is_attempt]
        return rights.index(True) + 1 if True in rights else len(rights)

    @property
    def tried(self) -> bool:
        return bool(self.text) or self.seen_answer

    @property
    def counts(self) -> bool:
        """A retired exercise is in the totals only of a student who answered it."""
        return bool(self.text) or not self.exercise.retired

    @property
    def marked(self) -> tuple[str, Verdict]:
        """The answer that the mark is for, and its verdict: the first right one, or the last."""
        tries = [(e.text, v) for e, v in zip(self.tries, self.verdicts, strict=False)]
        last = tries[-1] if tries else ("", BLANK)
        return next((pair for pair in tries if pair[1].right), last)

    @property
    def symbol(self) -> str:
        """The mark as a cell of a table. `SYMBOLS` is the key."""
        if self.scores:
            return "✓" if self.right_first_time else f"✓ {self.try_count}"
        return "S" if self.right else "✗" if self.marked[0] else "–"

    @property
    def outcome(self) -> str:
        """The mark in a few plain words, which never give the answer."""
        _, verdict = self.marked
        if self.right_first_time:
            return "✓ Right first time"
        if self.scores:
            return f"✓ Right after {self.try_count} tries"
        if verdict.right:
            return "✗ Right, but only after the answer was shown"
        return f"✗ {verdict.mistake or _FAULTS.get(verdict.status, 'Wrong')}"


class QuizAttempts(Attempts):
    """With no feedback there is one try: the last answer saved, or else what is in the box."""

    def __init__(self, exercise: Exercise, events: Iterable[Event]) -> None:
        super().__init__(exercise, events)
        drafts = [event for event in self._events if event.kind == "draft"]
        if isinstance(exercise, Choice):  # Its draft is the place of the option.
            options = {str(place): option.text for place, option in enumerate(exercise.options)}
            drafts = [draft._replace(text=options.get(draft.text, "")) for draft in drafts]
        self.saved, self.tries = self.tries, self.tries[-1:] or drafts

    @property
    def scores(self) -> bool:
        return self.right

    @property
    def outcome(self) -> str:
        return "✓ Right" if self.right else super().outcome


class Totals(NamedTuple):
    score: int
    out_of: int
    right_first_time: int
    tries: int
    hints: int


def attempts_at(outline: Outline, key: str, work: Work) -> Attempts:
    return Attempts(outline[key], work.events(outline.number, key))


def attempts_in(outline: Outline, events: Iterable[Event]) -> dict[str, Attempts]:
    """For each of a lesson's exercises, by key."""
    here = [event for event in events if event.lesson == outline.number]
    return {key: Attempts(exercise, here) for key, exercise in outline.exercises.items()}


def totals(attempts: Iterable[Attempts]) -> Totals:
    """A lesson's or a paper's. Whatever carries no mark is left out."""
    marked = [one for one in attempts if carries_a_mark(one.exercise) and one.counts]
    return Totals(
        score=sum(one.scores for one in marked),
        out_of=len(marked),
        right_first_time=sum(one.right_first_time for one in marked),
        tries=sum(one.try_count for one in marked),
        hints=sum(one.hints for one in marked),
    )
