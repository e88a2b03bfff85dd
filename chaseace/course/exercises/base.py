"""What all exercises have in common."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Literal, Self

from chaseace.course.exercises.markup import Text, words

Status = Literal["right", "mistake", "wrong", "close", "unfinished", "unreadable", "blank"]


@dataclass(frozen=True)
class Verdict:
    """What a check found. `message` is Markdown, but plain text if it is "unreadable".

    `read` has the LaTeX of how the answer was read: of each way, if the student must choose.
    """

    status: Status
    message: str
    mistake: str = ""
    read: tuple[str, ...] = ()

    @property
    def right(self) -> bool:
        return self.status == "right"

    @property
    def is_attempt(self) -> bool:
        return self.status not in ("unfinished", "unreadable", "blank")

    @property
    def is_saved(self) -> bool:
        """A table that is right so far is kept, and costs no try."""
        return self.is_attempt or self.status == "unfinished"


BLANK = Verdict("blank", "There is no answer yet. Have a go: a wrong answer is useful too.")
WRONG = Verdict("wrong", "Look at your working again, or take a hint.")


def when_needed(value: Any) -> Any:
    """A value as a lesson gives it: as itself or, if it is slow to work out, as a function."""
    return value() if callable(value) else value


@dataclass(frozen=True, eq=False)
class Mistake:
    """A usual wrong route: its short name, the value that it leads to, and why it is wrong.

    A lesson writes those three as a tuple, unless the mistake is `subtle`: so near the answer that
    a rounding which fits both counts as right.
    """

    name: str
    route: Any
    explanation: Text
    _: KW_ONLY
    subtle: bool = False

    @cached_property
    def value(self) -> Any:
        return when_needed(self.route)

    @property
    def verdict(self) -> Verdict:
        return Verdict("mistake", f"**{self.name}.** {words(self.explanation)}", self.name)


@dataclass(frozen=True, eq=False)
class Exercise:
    """Anything a lesson asks. Saved work is filed under `key`, so a key must never change.

    `shows` has the keys of other exercises whose answers are in this one's worked solution, truth
    or model answer. `after_shows` has those whose answers appear at its `lesson.after`: by
    default, just its own. An answer given after it was shown doesn't score.

    One that is `retired` has left the page. Answers that were stored are still judged.
    """

    heading: ClassVar[str] = "Exercise"

    key: str
    question: Text
    _: KW_ONLY
    followup: Text = ""
    shows: Sequence[str] = ()
    after_shows: Sequence[str] | None = None
    retired: bool = False

    def but(self, **changes: Any) -> Self:
        """The same exercise with some parts changed, as in `.but(question="…", figures=3)`."""
        return replace(self, **changes)

    def shown_answer(self) -> str:
        """The answer in Markdown."""
        raise NotImplementedError


@dataclass(frozen=True, eq=False, kw_only=True)
class Checked(Exercise):
    """An exercise whose answer is text, which the teacher's notebook can judge again."""

    how_to_answer: ClassVar[str] = ""

    hints: Sequence[Text] = ()
    solution: Text = ""
    drawn_from: object = None  # The function of the family that it is one draw of, if any.

    def judge(self, answer: object) -> Verdict:
        """Judge typed text, or a value from a code cell. A bad answer never raises."""
        text = self.as_text(answer)
        if not text:
            return BLANK
        try:
            return self._judge(text)
        except UnreadableError as error:
            return Verdict("unreadable", str(error), read=error.read)

    def echo(self, text: str) -> str:
        """How `text` is read, in Markdown, whatever the answer is. May raise UnreadableError."""
        return text

    def as_text(self, answer: object) -> str:
        """The form in which an answer is saved and judged."""
        return "" if answer is None or answer is ... else str(answer).strip()

    def model_answer(self) -> str:
        """The right answer as a student might give it."""
        raise NotImplementedError

    def wrong_routes(self) -> list[tuple[str, str, str]]:
        """Each known mistake in Markdown: its name, the answer it gives, and why it is wrong."""
        raise NotImplementedError

    def _judge(self, text: str) -> Verdict:
        raise NotImplementedError


class UnreadableError(ValueError):
    """The fault is in the student's text, as opposed to the lesson's own answer."""

    def __init__(self, message: str, read: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.read = tuple(read)
