"""Each call loads only the libraries that it needs. Every case runs in a new process."""

import subprocess
import sys

import pytest

import chaseace as ca

HEAVY = {"numpy", "sympy", "pandas", "plotly", "IPython", "ipywidgets"}
SHOWN_WITHOUT_PANDAS = """
sys.modules["pandas"] = None
odds, sample = ca.exact(3), ca.simulate(3, hands=20, seed=1)
games, standings = ca.simulate_games(games=9), ca.tournament({"a": 5, "b": 6}, games=250)
charted = [odds, sample, ca.compare(odds, sample), games, standings, ca.equilibrium(2)]
for result in [*charted, ca.best_response(1, 2), ca.coach(1, 5)]:
    assert repr(result) and result._repr_html_() and result.grid().cells
for chart in [*(result.plot() for result in charted), games.plot_lengths()]:
    chart.to_json()
"""


def run(code):
    program = f"import sys, chaseace as ca\n{code}\nprint(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.split())


@pytest.mark.parametrize(
    ("code", "loaded"),
    [
        ("", set()),
        ("ca.ChaseTheAce().summary(), ca.BottomOut()", set()),
        ("repr(ca.play_hand([3, 'K', 9, 5, 8, 2]))", {"numpy"}),
        ("ca.simulate(hands=9).loses(1), repr(ca.simulate_games(games=9))", {"numpy"}),
        ("ca.simulate(strategy=lambda view: 0.5, hands=9).loses(1)", {"numpy"}),
        ("ca.exact().loses(1), repr(ca.coach(1, 5))", {"numpy", "sympy"}),
    ],
)
def test_what_each_call_loads(code, loaded):
    assert run(code) & HEAVY == loaded


def test_results_display_and_plot_where_pandas_cannot_be_imported():
    assert "plotly" in run(SHOWN_WITHOUT_PANDAS)


def test_folders_are_attributes_and_a_star_imports_everything():
    code = "ca.course.lesson\nfrom chaseace import *\nplay, exact, read_hands"
    assert "chaseace.widgets.table" in run(code)


def test_names_can_be_listed_and_a_misspelt_one_is_an_attribute_error():
    assert set(ca.__all__) <= set(dir(ca))
    assert all(getattr(ca, name) for name in ca.__all__)
    assert not hasattr(ca, "exactly")
