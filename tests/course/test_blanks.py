"""Cells with `...` or a slip in them, run in a real IPython shell."""

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from chaseace.course.slips import cells
from chaseace.course.slips.blanks import Blanks
from chaseace.widgets.parts import Panel

pytestmark = pytest.mark.filterwarnings("ignore:.*missed a comma:SyntaxWarning")


@pytest.fixture(scope="module")
def shell(tmp_path_factory):
    """One for all the tests, since a shell is slow to start and to end."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IPYTHONDIR", str(tmp_path_factory.mktemp("ipython")))
        patch.setattr(Panel, "explain", staticmethod(Panel.explain))
        shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
        cells.help_beginners()
        yield shell
        shell.restore_sys_module_state()
        InteractiveShell.clear_instance()


@pytest.fixture
def run(shell, capsys):
    for name in [name for name in shell.user_ns if name[0].islower()]:
        del shell.user_ns[name]
    shell.ast_transformers[:] = [Blanks()]

    def run(cell, success=True):
        assert shell.run_cell(cell).success == success
        return capsys.readouterr().out

    return run


def test_later_cells_wait_for_a_blank_and_run_once_it_is_filled(run):
    assert "Your turn" in run("from sympy import Rational\na = Rational(..., 51)")
    assert "waiting for a" in run("b = a * 2\nb")
    assert "waiting for b" in run("def f():\n    return b.p\nf()")
    assert run("a = Rational(35, 51)") == ""
    assert "70/51" in run("b = a * 2\nb")


def test_what_does_not_need_the_blank_still_runs(run):
    run("p = ...\nq = 3")
    assert "[3, 3]" in run("[q for p in range(2)]")
    assert "waiting for p" in run("p")
    run("squares = {q: ... for q in range(2)}")
    assert "4" in run("(lambda p: p + 1)(q)")


def test_a_blank_in_a_function_or_a_loop_holds_back_what_it_builds(run):
    run("def mine(view):\n    return ...\nrows = []\nfor n in range(3):\n    rows.append(...)")
    assert "waiting for mine" in run("mine(1) + 1")
    assert "waiting for rows" in run("rows[0]")


def test_a_blank_that_comes_back_hides_the_old_value(run):
    run("p = 1")
    run("p = ...")
    assert "waiting for p" in run("p = 1 - p")
    assert "waiting for p" in run("p += 1")


def test_a_check_still_runs_and_is_given_the_blank(run):
    run("class lesson:\n    check = print")
    assert "key Ellipsis" in run("p = ...\nlesson.check('key', p.subs(1, 2))")


def test_numpys_dots_are_not_a_blank(run):
    assert "array([1., 1.])" in run("import numpy\nnumpy.ones((2, 2))[..., 0]")


def test_a_caret_is_never_taken_for_a_power(run):
    assert "** in place of ^" in run("eight = 2^3")
    assert "waiting for eight" in run("eight")


SETUP = """import sympy as sp
import chaseace as ca
from chaseace.course import catalogue, notebook
from chaseace.course.work.store import Work
p, survive_one = sp.Symbol('p'), 1
lesson = notebook.Lesson(catalogue.load(2), Work(None))"""


@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        ("(1 - p)(1 - p)", "needs a *"),
        ("x = 4(p - 1)", "needs a *"),
        ("x = 2838p  # a note", "can't read “x = 2838p”. Python needs a *"),
        ("x = 21%", "21% as 0.21"),
        ("x = 21% + 3", "21% as 0.21"),
        ("x = 52 x 51", "Use * to multiply"),
        ("x = 52 × 51 − 1", "Use * to multiply. That dash"),
        ("x = (1 - p)²", "power with **"),
        ("x = 35!", "sp.factorial"),
        ("x = 18 deals", "Leave out words"),
        ("x = ...18", "Delete all the dots"),
        ("x = ", "value is missing"),
        ("x = 6 * 5 = 30", "not both"),
        ("x = sp.Rational(35, 51", "brackets don't pair up"),
        ("if p = 7:\n    pass", "Use =="),
        ("if p == 7\n    pass", "needs a :"),
        ("x = 1\n  y = 2", "spaces at the start"),
        ("def f():\n    pass\nreturn 1", "spaces at the start"),
        ("sp.Rational(p, 51)", "use / instead"),
        ("sp.rational(35, 51)", "Did you mean Rational?"),
        ("sqrt(2)", "write sp.sqrt"),
        ("1 - q", "know the name q"),
        ("1 - P", "Did you mean p?"),
        ("surviveone", "Did you mean survive_one?"),
        ("true", "Did you mean True?"),
        ("losing = 1,404", "commas out"),
        ("losing = 1,050", "commas out"),
        ("x = 0,2095", "commas out"),
        ("x = 52,360/249,900", "commas out"),
        ("x = (0,5) * 2", "commas out"),
        ("x = sp.Rational(1,404, 2652)", "commas out"),
        ("x = [0, 0,94, 0,1]", "commas out"),
        ("lesson.check('five', 0,2095)", "commas out"),
        ("def f():\n    return 0,5", "commas out"),
        ("x = 2, 652\nx - 1", "x is the pair (2, 652)"),
        ("ca.coach(seat=1, card=14)", "14"),
        ("sp.Matrix([[0, 1, 1], [0, 1]])", "same number of entries"),
        ("sp.Matrix([[0, 1], [0, 1]]) * sp.ones(3, 1)", "wrong size"),
        ("sp.ff(1,404, 2)", "commas out"),
        ("x = () / 51", "nothing between"),
        ("x = [1 - p] / 51", "use round ones"),
        ("x = '5' / 51", "quotation marks"),
        ("sp.sqrt(None)", "not None"),
        ("1 / 0", "divides by zero"),
        ("[1, 2][2]", "counts from 0"),
        ("{'A': 1}['K']", "no such entry"),
    ],
)
def test_a_beginners_slip_gets_plain_words_and_does_not_cancel_later_cells(run, cell, advice):
    run(SETUP)
    said = run(cell)
    assert advice in said
    assert "Traceback" not in said
    assert "went wrong" not in said


@pytest.mark.parametrize(
    "cell",
    [
        "pair = (1, 2)\npair[0] = 3",
        "pair = (1, 404)\npair[0] = 3",
        "seats = (1, 2)\nseats + 1",
        "[1, 2][0, 1]",
        "sp(3)",
        "cards = [1]\ncards(0)",
        "x = import",
        "x = sp.Rational(35,51) +* 2",
    ],
)
def test_an_unfamiliar_error_is_not_blamed_on_a_familiar_slip(run, cell):
    run(SETUP)
    said = run(cell)
    assert said
    assert not any(guess in said for guess in ("commas", "needs a *", "21%"))


@pytest.mark.parametrize(
    "cell", ["a, b = 1,404", "x = 1, 404", "x = sp.Rational(35,51)", "x = [0,10,20]", "x = (1,2)"]
)
def test_commas_that_are_meant_are_left_alone(run, cell):
    run(SETUP)
    assert run(cell) == ""


def test_the_traceback_is_kept_behind_a_fold_as_text(run, monkeypatch):
    shown = []
    monkeypatch.setattr(cells, "display", lambda it, metadata: shown.append((it, metadata)))
    run("raise KeyError('<b>')")
    ((slip, metadata),) = shown
    words, fold = slip._repr_html_().split("<details")
    assert "Traceback" in fold
    assert "Traceback" not in words
    assert "<b>" not in words + fold
    assert metadata == {cells.SLIP_METADATA: "KeyError"}


@pytest.mark.parametrize(
    "slip", ["sp.rational(35, 51)", "35 of 51", "(35, 51", "0,686", "  1\n  2"]
)
def test_a_slip_hides_no_exercise_and_leaves_no_stale_value(run, slip):
    run(SETUP)
    run("first = 1\nsecond = 1")
    said = run(f"first = {slip}\nsecond = first\nlesson.check('five', first * second)")
    assert said.count("<Exercise 2.3>") == 1
    assert "waiting for second" in run("second")
    assert "<After Prediction 2.1>" in run("lesson.reveal('guess', lambda: second)")
    assert run("second = 2") == ""
    assert "2" in run("second")


def test_stop_gets_words_but_still_cancels_later_cells(run):
    assert "You pressed" in run("raise KeyboardInterrupt", success=False)


def test_a_reveal_after_a_skipped_cell_gives_the_truth_and_can_be_pressed_again(run):
    run(SETUP)
    run(
        """from chaseace.course.student.gates import Reveal
lesson._work.record(2, "guess", "prediction", "50%")
reveal = Reveal(lesson._outline, "guess", lesson._work, lambda: dealer.upper())
reveal._button.click()
lesson._work.record(2, "first", "hint", "1")"""
    )
    assert "know the name dealer" in run("reveal.error")
    assert "22/105" in run("reveal.message.html")
    assert "DEALT" in run("dealer = 'dealt'\nreveal._button.click()\nreveal.children[2].value")
