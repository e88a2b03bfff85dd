"""Cells with `...` in them, run in a real IPython shell."""

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from chaseace.course.blanks import allow_blanks
from chaseace.course.slips import explain_slips


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    allow_blanks()
    explain_slips()

    def run(cell, success=True):
        assert shell.run_cell(cell).success == success
        return capsys.readouterr().out

    yield run
    shell.restore_sys_module_state()
    InteractiveShell.clear_instance()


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


@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        ("(1 - p)(1 - p)", "needs a *"),
        ("x = 2838p", "can't read “x = 2838p”"),
        ("x = 21%", "21% as 0.21"),
        ("x = 1\n  y = 2", "spaces at the start"),
        ("sp.Rational(p, 51)", "use / instead"),
        ("1 - q", "know the name q"),
        ("x = 2,652\nx - 1", "commas out"),
        ("1 / 0", "divides by zero"),
    ],
)
def test_a_beginners_slip_gets_plain_words(run, cell, advice):
    run("import sympy as sp\np = sp.Symbol('p')")
    said = run(cell, success=False)
    assert advice in said
    assert "Traceback" not in said


def test_any_other_error_keeps_its_traceback(run):
    assert "Traceback" in run("len(3)", success=False)
