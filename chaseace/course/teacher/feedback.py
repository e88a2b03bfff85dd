"""The page that a student gets back: their own work, and what the teacher made of it."""

import io
import re
import zipfile
from collections.abc import Iterable
from html import escape
from itertools import count

from chaseace.course.catalogue import Plan
from chaseace.course.exercises import Checked
from chaseace.course.exercises.markup import to_html
from chaseace.course.homework.feedback import feedback_html
from chaseace.course.teacher import pages, reports, written
from chaseace.course.teacher.joining import lessons_in
from chaseace.course.teacher.markbook import WHOLE_LESSON, fingerprint
from chaseace.course.teacher.records import ClassRecords
from chaseace.course.teacher.roster import Student
from chaseace.course.work.standing import Standing

TO_PRINT = "for-the-teacher-to-print.html"
NOTHING = "<p>Your hand-in has none of this work.</p>"

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 44em; margin: 2em auto; padding: 0 1em }
section { border-top: 1px solid #ccc; margin-top: 1em; break-inside: avoid }
article + article { break-before: page }
pre, blockquote { background: #f3f5f7; margin: 0.5em 0; padding: 0.4em 0.8em }
.teacher { border-left: 4px solid #1558b0; padding: 0.2em 0.8em; white-space: pre-wrap }
"""


def feedback_zip(records: ClassRecords, plans: list[Plan], *, homework: bool) -> bytes:
    """A page for each student, and all of them in one for printing."""
    articles: dict[str, str] = {}
    for student in records.roster.students:
        body = "".join(_lesson(records, student, plan) for plan in plans)
        body += feedback_html(student.events) if homework else ""
        title = f"<h1>Feedback for <bdi>{escape(student.name)}</bdi></h1>"
        articles[_file_name(student, articles)] = f"<article>{title}{body or NOTHING}</article>"
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for file_name, page in articles.items():
            archive.writestr(file_name, _document(page))
        archive.writestr(TO_PRINT, _document("".join(articles.values())))
    return stream.getvalue()


def _file_name(student: Student, taken: Iterable[str]) -> str:
    """Windows would unpack two names that differ only in case into one file."""
    stem = "-".join(re.findall(r"\w+", student.name))[:60]
    used = {name.casefold() for name in taken}
    names = (f"feedback-{stem}{f'-{copy}' * (copy > 1)}.html" for copy in count(1))
    return next(name for name in names if name.casefold() not in used)


def _document(body: str) -> str:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Feedback</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<style>{_STYLE}</style><main>{body}</main></html>"
    )


def _lesson(records: ClassRecords, student: Student, plan: Plan) -> str:
    page = f"<h2>Lesson {plan.number}. {escape(plan.title)}</h2>"
    page += _from_teacher(records, student, plan, WHOLE_LESSON)
    if plan.number not in lessons_in(student.events):
        return f"{page}<p>Your hand-in has no work in this lesson.</p>"
    if checked := reports.keys(plan, Checked):
        score, first, _, hints = reports.totals(student, plan).values()
        page += (
            f"<p>You scored <b>{score} of {len(checked)}</b>, with {first} right first time "
            f"and {pages.counted(hints, 'hint')}.</p>"
        )
    untried = []
    for key, standing in student.standings(plan).items():
        work = written.written_by(student, plan, key)
        said = _outcome(standing) if key in checked and standing.text else ""
        said += f"<blockquote>{written.as_html(work)}</blockquote>" if work else ""
        said += _from_teacher(records, student, plan, key)
        if said:
            page += f"<section>{pages.question(plan, key)}{said}</section>"
        elif not standing.text:
            untried.append(plan.label(key))
    return page + f"<section><p>Not tried: {', '.join(untried)}.</p></section>" * bool(untried)


def _outcome(standing: Standing) -> str:
    """It never gives the answer to an exercise that the student has yet to get."""
    if standing.right_first_time:
        return "<p>✓ Right first time.</p>"
    if standing.scores:
        return f"<p>✓ Right after {standing.try_count} tries.</p>"
    if standing.right:
        return "<p>Right, but only after the answer was shown, so it is not in your score.</p>"
    last = standing.verdicts[-1]
    why = to_html(last.message) if last.mistake else ""  # Other messages can quote the student.
    return f"<p>✗ Not right yet. Your last answer was: {escape(standing.text)}</p>{why}"


def _from_teacher(records: ClassRecords, student: Student, plan: Plan, key: str) -> str:
    given = records.marks_for(plan, key).get(student.pile)
    if not given or (given.mark is None and not given.comment.strip()):
        return ""
    out_of = records.book.out_of(plan.number, key)
    mark = "" if given.mark is None else f" {given.mark:g} out of {out_of}."
    work = written.written_by(student, plan, key)
    earlier = ", on an earlier version" * (given.seen != fingerprint(work.text if work else ""))
    opening = f"<b>From your teacher{earlier}:{mark}</b>"
    return f'<p class="teacher">{opening} {escape(given.comment)}</p>'
