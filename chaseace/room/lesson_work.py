"""Work that students send from their notebooks, and the hand-ins that come of it."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from chaseace.course import catalogue
from chaseace.course.work.events import Event, decode, encode, ids_in, name_in
from chaseace.course.work.scoring import attempts_in, totals
from chaseace.files import file_stem, zipped
from chaseace.games import ChaseTheAce
from chaseace.room.activities.activity import Status
from chaseace.room.activities.answering import STUCK_AFTER_TRIES
from chaseace.room.record import MOST_WORK, Record
from chaseace.room.setting import GAMES
from chaseace.room.state import Member, Message


class LessonProgress(NamedTuple):
    status: Status
    mistakes: set[str]


def new_work(student: Member, text: str, *, names: bool) -> list[Event]:
    """The events in `text`, which is laid out as a hand-in, that the room doesn't yet have."""
    try:
        events = decode(text.encode(errors="replace")) - student.work
    except ValueError as error:
        raise ValueError(f"That work {error}.") from None
    if len(encode(events | student.work)) > MOST_WORK:
        raise ValueError("The room can take no more of your work. Download your hand-in.")
    return sorted(event for event in events if names or event.kind != "name")


def progress(events: Collection[Event]) -> LessonProgress:
    """In the lesson where the student last did something. Every answer is judged here."""
    lessons = catalogue.numbers()
    latest = max((event for event in events if event.lesson in lessons), default=None)
    if not latest:
        return LessonProgress(Status("In a lesson"), set())
    lesson = catalogue.load(latest.lesson)
    attempts = attempts_in(lesson, events)
    score, out_of, *_ = totals(attempts.values())
    text, stuck = f"{lesson.title} {score} of {out_of}.", False
    if tried := [one for one in attempts.values() if one.verdicts]:
        last = max(tried, key=lambda one: one.tries[-1])
        text += f" {lesson.label(last.exercise.key)}: {last.outcome}"
        stuck = not last.right and last.try_count >= STUCK_AFTER_TRIES
    mistakes = {
        f"{lesson.label(key)}: {verdict.mistake}"
        for key, one in attempts.items()
        for verdict in one.verdicts
        if verdict.mistake
    }
    return LessonProgress(Status(text, stuck), mistakes)


def class_hands(record: Record) -> list[Message]:
    """What a lesson can load: the counts on the projector, for the usual rules."""
    return [
        {
            "players": setting.players,
            "way": setting.way,
            "counts": [[*outcome, times] for outcome, times in counts.items()],
        }
        for setting, counts in record.counts.items()
        if counts and setting.rules == GAMES[ChaseTheAce.name]
    ]


def hand_ins(students: Iterable[Member]) -> bytes:
    """A zip file for the teacher's notebook, with a hand-in for each student who has work."""
    files = {}
    for student in students:
        if not (events := set(student.work)):
            continue
        if not ids_in(events):
            events.add(Event(0, 0, "", "student", student.token_hash[:32]))
        if not name_in(events):
            events.add(Event(0, 0, "", "name", student.name or student.nickname))
        files[f"chaseace-{file_stem(student.nickname)}.json"] = encode(events)
    return zipped(files)
