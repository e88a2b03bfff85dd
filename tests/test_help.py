"""help() on a public call explains each argument, and its example runs."""

import doctest
import inspect
import re

import pytest
import sympy

import chaseace as ca
from chaseace.answers.advice import Advice
from chaseace.answers.best_play import Equilibrium, SolvedStrategy
from chaseace.answers.comparison import Comparison
from chaseace.answers.game_odds import GameOdds
from chaseace.answers.game_samples import GameSample
from chaseace.answers.odds import Odds
from chaseace.answers.samples import Sample
from chaseace.answers.standings import Standings

RESULTS = (Odds, Sample, Comparison, GameOdds, GameSample, Standings, Advice)
CALLS = {name: getattr(ca, name) for name in ca.__all__ if callable(getattr(ca, name))}
METHODS = {
    method.__qualname__: method
    for result in (*RESULTS, Equilibrium, SolvedStrategy)
    for name, method in inspect.getmembers(result, inspect.isfunction)
    if not name.startswith("_")
}


@pytest.mark.parametrize("name", CALLS | METHODS)
def test_help_names_each_argument_and_its_example_runs(name):
    call = (CALLS | METHODS)[name]
    text = inspect.getdoc(call) or ""
    prose, example, _ = text.partition(">>>")
    assert prose
    assert example or name in METHODS
    for argument in set(inspect.signature(call).parameters) - {"self"}:
        assert re.search(rf"`{argument}\b|^(\w+, )*{argument}(, \w+)*:", prose, re.M), argument
    test = doctest.DocTestParser().get_doctest(text, {"ca": ca, "sp": sympy}, name, None, 0)
    assert not doctest.DocTestRunner().run(test).failed
