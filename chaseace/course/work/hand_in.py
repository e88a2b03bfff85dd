"""The one file that carries all of a student's work to the teacher, or to another computer."""

import re

from chaseace.course.work.events import Event, decode, encode, name_in, same_name
from chaseace.course.work.store import Work

# Pages that keep their work under a number, as lessons do.
_NOT_LESSONS = {900: "practice", 901: "homework", 902: "quizzes"}


class MayBeAnothers(ValueError):
    """Nothing shows that a hand-in and the work here are one student's, so they must be asked."""


def download(work: Work) -> tuple[str, bytes]:
    """A file name and the contents."""
    events = work.everything()
    stem = "-".join(re.findall(r"\w+", name_in(events)))[:40] or "no-name"
    return f"chaseace-{stem}.json", encode(events)


def upload(work: Work, file_name: str, contents: bytes, *, mine: bool = False) -> str:
    """Add a hand-in to the work that is here, removing nothing, and say what happened."""
    try:
        theirs = decode(contents)
    except ValueError as error:
        raise ValueError(f"{file_name} {error}. Nothing here was changed.") from None
    here = set(work.everything())
    owner, student = name_in(theirs), name_in(here)
    if not (mine or _one_student(theirs, here)):
        whose = f"belongs to {owner}" if owner else "has no name on it"
        raise MayBeAnothers(
            f"{file_name} {whose}, and there is already work here"
            f"{student and f' by {student}'}. Are both yours? Nothing has been changed."
        )
    work.add(theirs - here)
    new = set(work.everything()) - here
    if not new:
        return f"Everything in {file_name} is already here."
    if (owner or student) and not name_in(work.events()):
        work.record(0, "", "name", owner or student)
    which = _in_words({event.lesson for event in new} - {0})
    report = [f"Restored {file_name}{which and ': '}{which}."]
    if _clashes(new, here, "writing") or _clashes(new, here, "answer"):
        report.append("Where you had answered in both places, the newer answer is showing.")
    if _clashes(new, here, "prediction"):
        report.append("Where you had predicted in both places, your first prediction stands.")
    report.append("To see it at a card table, or in another open lesson, run those cells again.")
    return " ".join(report)


def _in_words(lessons: set[int]) -> str:
    numbers = [str(number) for number in sorted(lessons - set(_NOT_LESSONS))]
    numbered = [f"lesson{'s' * (len(numbers) > 1)} {', '.join(numbers)}"] if numbers else []
    return "; ".join(
        numbered + [name for number, name in _NOT_LESSONS.items() if number in lessons]
    )


def _one_student(theirs: set[Event], here: set[Event]) -> bool:
    if not theirs or theirs & here:  # An id is an event too.
        return True
    if student := name_in(here):
        return same_name(student, name_in(theirs))
    return all(event.kind == "student" for event in here)


def _clashes(new: set[Event], here: set[Event], kind: str) -> bool:
    def places(events: set[Event]) -> set[tuple[int, str]]:
        return {(event.lesson, event.key) for event in events if event.kind == kind}

    return bool(places(new) & places(here))
