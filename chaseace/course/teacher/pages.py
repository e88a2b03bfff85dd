"""The reports as HTML. Every word that came from a hand-in is escaped here."""

from collections.abc import Iterable
from html import escape

from chaseace.course.catalogue import Plan
from chaseace.course.exercises import Checked, Explanation
from chaseace.course.exercises.markup import to_html, words
from chaseace.course.teacher import reports, written
from chaseace.course.teacher.roster import Student
from chaseace.views.grid import Grid


def heading(text: str) -> str:
    return f'<h3 style="margin: 16px 0 4px">{text}</h3>'


def question(plan: Plan, key: str) -> str:
    asked = to_html(f"**{plan.label(key)}.** {words(plan[key].question)}")
    return f'<div style="margin-top: 12px">{asked}</div>'


def marks_and_mistakes(students: list[Student], plan: Plan) -> str:
    mistakes = reports.mistakes(students, plan)
    questions = "".join(question(plan, key) for key in reports.keys(plan, Checked))
    return (
        heading("Who got what")
        + table(reports.marks(students, plan))
        + f'<p class="ca-quiet">{reports.KEY}</p>'
        + folded("The questions", questions)
        + heading("The commonest mistakes")
        + (table(mistakes) if mistakes.index else "<p>Nobody took a known wrong route.</p>")
    )


def writing(students: list[Student], plan: Plan) -> str:
    page = heading("In their own words")
    for key in reports.keys(plan, Explanation):
        texts = reports.texts(students, plan, key)
        grid = Grid.of_columns({"Explanation": texts.values()}, texts, "Student")
        page += question(plan, key) + folded("One good answer", to_html(plan[key].shown_answer()))
        page += table(grid) if texts else "<p>Nobody has written this yet.</p>"
    return page


def code(students: list[Student], plan: Plan) -> str:
    page = ""
    for key in written.markable(students, plan):
        shown = "".join(_code_of(student, plan, key) for student in students)
        page += shown and question(plan, key) + shown
    others = "".join(
        folded(f"<bdi>{escape(student.name)}</bdi>", "".join(map(written.as_html, cells)))
        for student in students
        if (cells := written.other_cells(student, plan))
    )
    page += others and f'<p style="margin-top: 12px"><b>Their other cells</b></p>{others}'
    return page and heading("Code") + _NOT_RUN + page


_NOT_RUN = '<p class="ca-quiet">Code in a hand-in is never run, so it is not in the score.</p>'


def claim(student: Student, plan: Plan, key: str) -> str:
    """How a function did on the student's own computer, or "" if it was never checked."""
    checks = [e.kind for e in student.standings(plan)[key].tries if e.kind in ("passed", "failed")]
    if not checks:
        return ""
    return f": the hand-in says that it {'passed' if checks[-1] == 'passed' else 'did not pass'}"


def _code_of(student: Student, plan: Plan, key: str) -> str:
    work = written.written_by(student, plan, key)
    if not work or work.kind == "writing":
        return ""
    summary = f"<bdi>{escape(student.name)}</bdi>{claim(student, plan, key)}"
    return folded(summary, written.as_html(work))


def warnings(texts: Iterable[str]) -> str:
    return "".join(f'<div class="ca-note ca-bad">⚠ {escape(text)}</div>' for text in texts)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def folded(summary: str, contents: str) -> str:
    return f"<details><summary>{summary}</summary>{contents}</details>"


def table(grid: Grid) -> str:
    return f'<div class="ca-scroll ca-words" tabindex="0">{grid.to_html()}</div>'
