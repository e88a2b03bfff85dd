"""What must work on the oldest versions allowed, where stored outputs can't be compared.

.ci/floors runs this with those versions, which are no newer than Colab's.
"""

import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from chaseace.course.building.sources import ROOT, read_notebook, sources

pytestmark = pytest.mark.floors

# A panel shows its own errors, so they reach no cell's output.
NO_PANEL_FAILED = """
import gc
from chaseace.widgets.parts import Panel
errors = [thing.error for thing in gc.get_objects() if issubclass(type(thing), Panel)]
assert not any(errors), errors
"""
README = [
    "import chaseace as ca\nca.play(players=5)",
    "odds = ca.exact(players=5)\nassert str(odds.loses(1, 7)) == '16731/78302'\nodds",
    "ca.compare(odds, ca.simulate(hands=10_000, seed=1)).plot()",
]
NOTEBOOKS = {
    "solutions": [source.path for source in sources()],
    "students": [*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("notebooks/teacher/*.ipynb")],
}


@pytest.mark.parametrize("which", NOTEBOOKS)
def test_the_notebooks_run_and_every_solution_is_accepted(which, tmp_path, monkeypatch):
    """In one kernel, since starting it is much of the cost."""
    monkeypatch.setenv("CHASEACE_WORK", str(tmp_path / "my-work"))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    code = list(README)
    for path in NOTEBOOKS[which]:
        cells = read_notebook(path).cells
        code += ["%reset -f", *(c.source for c in cells if c.cell_type == "code"), NO_PANEL_FAILED]
    notebook = new_notebook(cells=list(map(new_code_cell, code)))
    NotebookClient(notebook, timeout=600, store_widget_state=False).execute(cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.outputs]
    assert not [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"]
    assert not [o.metadata for o in outputs if "chaseace_slip" in o.get("metadata", {})]
