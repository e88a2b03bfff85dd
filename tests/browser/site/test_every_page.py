"""Every page runs in the browser's Python, and every lesson gets the numbers that it gets here."""

import nbformat
import pytest

from chaseace.course.slips.cells import SLIP_METADATA
from tests.browser.harness import PANEL
from tests.browser.server import NOTEBOOKS, PAGES
from tests.browser.site.visit import Visit
from tests.site.host import host

LESSONS = [page for page in PAGES if page[0].isdigit()]
RUN_ELSEWHERE = [*LESSONS, "start.ipynb", "teacher/class.ipynb"]
TEXT = ("text/plain", "text/markdown", "text/latex")
RUN = f"""async code => {{
    const request = {PANEL}.sessionContext.session.kernel.requestExecute({{code}});
    const outputs = [];
    request.onIOPub = m => outputs.push({{output_type: m.header.msg_type, ...m.content}});
    await request.done;
    return outputs;
}}"""
# A panel shows its own errors, so they reach no cell's output.
WATCH_PANELS = """import ipywidgets
ipywidgets.made = []
ipywidgets.Widget.on_widget_constructed(ipywidgets.made.append)"""
PANEL_ERRORS = """import ipywidgets
from chaseace.widgets.parts import Panel
{widget.error for widget in ipywidgets.made if isinstance(widget, Panel)}"""


def code_cells(path):
    cells = nbformat.read(path, as_version=4).cells
    return [cell for cell in cells if cell.cell_type == "code" and cell.source.strip()]


def needs_pandas(cell):
    return "pandas" in cell.metadata.get("tags", [])


def words(outputs):
    """What a cell printed, showed or raised. Charts are left out."""
    printed = "".join(output["text"] for output in outputs if output["output_type"] == "stream")
    shown = [output["data"] for output in outputs if "data" in output]
    texts = [data[kind] for data in shown for kind in TEXT if kind in data]
    raised = [output["traceback"] for output in outputs if output["output_type"] == "error"]
    return printed, [text for text in texts if not text.startswith("Figure(")], raised


def slips(outputs):
    return [o for o in outputs if "traceback" in o or SLIP_METADATA in o.get("metadata", {})]


@pytest.fixture(scope="module")
def student(built, browser, tmp_path_factory):
    """One student goes from page to page, so the browser's cache is warm after the first."""
    with host(built) as site:
        visit = Visit(site, browser, tmp_path_factory.mktemp("profile"))
        yield visit
        visit.context.close()


@pytest.fixture
def visit(student):
    student.problems.clear()
    yield student
    assert not student.problems, "\n".join(student.problems)


@pytest.fixture
def run(visit):
    """Runs code in one page's Python, since loading that takes longer than a lesson does."""
    if not visit.page.url.endswith("start.ipynb"):
        visit.open("start.ipynb").start()
    return lambda code: visit.page.evaluate(RUN, code)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_runs_and_its_solution_gives_the_stored_results(run, lesson, subtests):
    def runnable(path):
        run("%reset -f")
        for cell in code_cells(path):
            if not needs_pandas(cell):
                yield cell
                continue
            with subtests.test(cell.id):
                pytest.skip(f"The tests have no browser build of pandas: {lesson}, cell {cell.id}")

    run(WATCH_PANELS)
    for cell in runnable(NOTEBOOKS / lesson):
        assert slips(run(cell.source)) == [], cell.source
    # The solution fills in the blanks, and opens every explorer that waits for an answer.
    for cell in runnable(NOTEBOOKS / "solutions" / lesson):
        assert words(run(cell.source)) == words(cell.outputs), cell.source
    assert words(run(PANEL_ERRORS))[1] == ["{''}"]


def test_a_students_own_sympy_and_plotly_are_there(run):
    code = """import plotly.graph_objects as go, plotly.subplots, sympy as sp, sympy.stats as st
x = sp.Symbol("x")
plotly.subplots.make_subplots(1, 2).add_traces([go.Pie(), go.Box(), go.Surface()]).to_json()
print(st.E(st.Die("d")), sp.solve(x**2 - 4), sp.integrate(sp.sin(x)), sp.simplify(x / x**2))"""
    assert words(run(code)) == ("7/2 [-2, 2] -cos(x) 1/x\n", [], [])


def test_a_slip_would_be_noticed(run):
    run("from chaseace import course\nlesson = course.lesson(1)")
    assert slips(run("no_such_name"))


# Last, since it leaves the page that the others share.
@pytest.mark.parametrize(
    "page",
    [pytest.param(page, marks=[pytest.mark.slow] * (page in RUN_ELSEWHERE)) for page in PAGES],
)
def test_a_page_starts(visit, page):
    assert visit.open(page).start().cells_not_run() == []
    errors = visit.errors()
    assert [error for error in errors if "built without pandas" not in error] == []
    assert len(errors) <= sum(map(needs_pandas, code_cells(NOTEBOOKS / page)))
    assert visit.outputs.locator(".ca-error:not(:empty)").all_inner_texts() == []
