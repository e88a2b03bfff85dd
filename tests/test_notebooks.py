"""Every notebook that ships is fresh, linked, light, and passes nbval."""

import re
import shutil
from urllib.parse import unquote

import nbformat
import pytest

from chaseace.course import catalogue
from chaseace.course.building.build import START_HERE, link_lessons, start_here
from chaseace.course.building.checks import notebook_faults
from chaseace.course.building.plans import plan_sheet, teaching_plan
from chaseace.course.building.sources import LINK, ROOT, Source, sources
from chaseace.course.building.students import student_copy
from chaseace.course.building.worksheets import worksheet
from chaseace.course.catalogue.order import name_of
from chaseace.course.catalogue.settings import settings_in
from tests.course import strict_nbval
from tests.lessons import budget

NOTEBOOKS = ROOT / "notebooks"
EVERY_NOTEBOOK = sorted(NOTEBOOKS.glob("*.ipynb")) + sorted(NOTEBOOKS.glob("[!.]*/*.ipynb"))
REBUILD = "is stale: run `chaseace build`"

each_lesson = pytest.mark.parametrize("source", sources(), ids=lambda s: name_of(s.number))


def id_of(path):
    numbered = name_of(Source(path).number) if path.name[:2].isdigit() else path.stem
    return f"{numbered}-{path.parent.name}"


each_notebook = pytest.mark.parametrize("path", EVERY_NOTEBOOK, ids=id_of)


def test_each_lesson_has_one_module_and_one_source_and_leaves_nothing_behind():
    assert [source.number for source in sources()] == catalogue.in_order()
    assert set(NOTEBOOKS.glob("[0-9]*.ipynb")) == {source.student_path for source in sources()}
    sheets = {s.worksheet_path(answers=answers) for s in sources() for answers in (False, True)}
    plans = {START_HERE, *(source.plan_path for source in sources())}
    assert set(ROOT.glob("docs/worksheets/*.html")) == sheets | plans


@each_lesson
def test_the_students_copy_is_fresh(source):
    stored = source.student_path.read_text(encoding="utf-8")
    assert stored == student_copy(source), f"{source.student_path.name} {REBUILD}"
    assert "solutions=" not in stored


@each_lesson
@pytest.mark.parametrize("answers", [False, True], ids=["worksheet", "key"])
def test_the_printed_sheets_are_fresh_and_stand_alone(source, answers):
    path = source.worksheet_path(answers=answers)
    page = path.read_text(encoding="utf-8")
    assert is_fresh(path, worksheet(source, answers=answers)), f"{path.name} {REBUILD}"
    assert not re.findall(r"<script|<link|src=(?!.data:)|url\((?!#)", page)
    assert not re.findall(r".{0,30}(?:\$|\\[a-z]{2,}).{0,30}", page), "some maths was not set"


@each_lesson
def test_every_exercise_is_shown_once_and_in_order(source):
    assert not notebook_faults(source)


@each_lesson
def test_each_period_of_its_plan_takes_45_minutes_and_has_a_fresh_side(source):
    plan = teaching_plan(source.number)
    assert {sum(minutes) for minutes in plan.periods} == {45}
    assert is_fresh(source.plan_path, plan_sheet(source)), f"{source.plan_path.name} {REBUILD}"
    sides = source.plan_path.read_text(encoding="utf-8").split("<article>")[1:]
    for side, period in zip(sides, budget.periods(source), strict=True):
        answered = re.findall(r"<section>\s*<p><strong>(.*?)\.</strong>", side)
        assert answered == list(map(catalogue.load(source.number).label, period.keys))
    settings = settings_in(catalogue.folders()[source.number])
    assert settings.topic
    assert not settings.released


def is_fresh(path, page):
    return re.search("<!--.*-->", page)[0] in path.read_text(encoding="utf-8")  # Its fingerprint.


def test_the_teachers_start_page_is_fresh():
    assert is_fresh(START_HERE, start_here()), f"{START_HERE.name} {REBUILD}"


def test_the_start_page_and_the_next_links_are_fresh(tmp_path):
    shutil.copytree(NOTEBOOKS, tmp_path, dirs_exist_ok=True)
    link_lessons(tmp_path)
    for path in EVERY_NOTEBOOK:
        linked = tmp_path / path.relative_to(NOTEBOOKS)
        assert linked.read_bytes() == path.read_bytes(), f"{path.name} {REBUILD}"


@each_lesson
def test_the_solution_has_been_run_so_that_nbval_compares_every_cell(source):
    notebook = source.read()
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert all(cell.execution_count for cell in code), f"{source.path.name} {REBUILD}"
    assert not [
        output for cell in code for output in cell.outputs if output.get("name") == "stderr"
    ]


@each_notebook
def test_only_solutions_store_outputs_and_none_stores_widgets(path):
    notebook = nbformat.read(path, as_version=4)
    assert "widgets" not in notebook.metadata
    assert any(cell.get("outputs") for cell in notebook.cells) == (path.parent.name == "solutions")


@each_notebook
def test_links_resolve(path):
    cells = nbformat.read(path, as_version=4).cells
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    for link in LINK.findall(prose):
        target = (path.parent / unquote(link.partition("#")[0])).resolve()
        assert target.exists(), link
        assert target.is_relative_to(NOTEBOOKS.resolve()), f"JupyterLab can't reach {link}"


def is_a_students_lesson(path):
    """It has no outputs for nbval to compare, and the browser tests run it."""
    return path.parent == NOTEBOOKS and path.name[:2].isdigit()


@pytest.mark.parametrize(
    "path",
    [pytest.param(p, marks=[pytest.mark.slow] * is_a_students_lesson(p)) for p in EVERY_NOTEBOOK],
    ids=id_of,
)
def test_it_passes_strict_nbval_and_is_light(path, tmp_path):
    run = strict_nbval.run(path, tmp_path)
    print(f"{path.name}: {run.bytes // 1000} KB sent, {run.peak_mb} MB at the peak")
    assert run.passed, run.report
    assert not run.slips
    periods = len(teaching_plan(Source(path).number).periods) if path.name[:2].isdigit() else 1
    assert 0 < run.bytes < 500_000 * periods
    assert run.peak_mb < 400
    assert not (tmp_path / "my-work").exists(), "Run All alone should save nothing"


@pytest.mark.parametrize(
    ("link", "installed"),
    [
        ("https://colab.research.google.com/github/me/ace/blob/v2/notebooks/a.ipynb", "me/ace@v2"),
        (" https://github.com/me/ace ", "me/ace@HEAD"),
    ],
)
def test_a_lessons_first_cell_installs_the_fork_that_it_came_from(link, installed, monkeypatch):
    cells = nbformat.read(sources()[0].student_path, as_version=4).cells
    first = next(cell.source for cell in cells if cell.cell_type == "code")
    install, commands = first[: first.index("invalidate_caches()")] + "invalidate_caches()", []
    monkeypatch.setattr("subprocess.run", lambda command, **_: commands.append(command[-1]))
    exec(install, {"input": lambda _: link})
    assert not commands
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    exec(install, {"input": lambda _: link})
    assert commands == [f"git+https://github.com/{installed}"]
