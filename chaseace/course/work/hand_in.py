"""The one file that carries all of a student's work to the teacher, or to another computer."""

from chaseace.course.catalogue import place_of
from chaseace.course.work.events import NOT_LESSONS, Event, encode, may_join, name_in, salvage
from chaseace.course.work.store import Work
from chaseace.files import file_stem


class MayBeAnothers(ValueError):
    """Nothing shows that a hand-in and the work here are one student's, so they must be asked."""


def download(work: Work) -> tuple[str, bytes]:
    """A file name and the contents."""
    events = work.everything()
    return f"chaseace-{file_stem(name_in(events))}.json", encode(events)


def upload(work: Work, file_name: str, contents: bytes, *, mine: bool = False) -> str:
    """Add a hand-in to the work that is here, removing nothing, and say what happened."""
    try:
        theirs, fault = salvage(contents)
    except ValueError as error:
        raise ValueError(f"{file_name} {error}. Nothing here was changed.") from None
    here = set(work.everything())
    owner, student = name_in(theirs), name_in(here)
    if not (mine or may_join(here, theirs)):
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
    which = in_words({event.lesson for event in new} - {0})
    report = [f"Restored {file_name}{which and ': '}{which}."]
    if fault:
        report.append(f"It {fault}.")
    if _clashes(new, here, "writing") or _clashes(new, here, "answer"):
        report.append("Where you had answered in both places, the newer answer is showing.")
    if _clashes(new, here, "prediction"):
        report.append("Where you had predicted in both places, your first prediction stands.")
    report.append("To see it at a card table, or in another open lesson, run those cells again.")
    return " ".join(report)


def in_words(lessons: set[int]) -> str:
    numbers = [str(place) for place in sorted(map(place_of, lessons - set(NOT_LESSONS)))]
    numbered = [f"lesson{'s' * (len(numbers) > 1)} {', '.join(numbers)}"] if numbers else []
    return "; ".join(numbered + [name for number, name in NOT_LESSONS.items() if number in lessons])


def _clashes(new: set[Event], here: set[Event], kind: str) -> bool:
    places = {(event.lesson, event.key) for event in here if event.kind == kind}
    return any(event.kind == kind and (event.lesson, event.key) in places for event in new)
