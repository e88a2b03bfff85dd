"""Lesson 7's answers by a second route, the claims in its prose, and its grid of deals."""

from itertools import permutations
from math import comb

import pytest
from sympy import Rational

import chaseace as ca
from chaseace.course import catalogue
from chaseace.lessons.conditional.explorers import DealGrid, aces_and_losses, both_ways_chart

LESSON = catalogue.load(4)
SMALL = ca.ChaseTheAce(ranks=4, suits=2)


@pytest.fixture(scope="module")
def odds():
    return ca.exact(5, ca.Stand())


def test_the_small_decks_answers_match_hands_played_by_the_rules():
    hands = [ca.play_hand(d, 2, ca.Stand(), SMALL) for d in permutations([1, 2, 3, 4] * 2, 2)]

    def count(cards, lost=(True, False)):
        return sum(hand.final[0] in cards and (1 in hand.losers) in lost for hand in hands)

    assert (len(hands), count([1], [True]), count([1], [False])) == (56, 14, 0)
    assert (count([4], [True]), count([4])) == (2, 14)
    no_ace_losses = count([2, 3, 4], [True])
    assert LESSON["cell"].value == no_ace_losses == 18
    assert LESSON["lose-given"].value == Rational(no_ace_losses, count([2, 3, 4]))
    assert LESSON["given-lose"].value == Rational(14, count([1, 2, 3, 4], [True]))
    assert LESSON["independent"].right_option.text == "You hold a heart"


def test_the_full_decks_answers_match_the_solver(odds):
    assert LESSON["both"].value == odds.holds(1, "A") * odds.loses(1, final="A")
    for key, card in (("guess", 1), ("ace", 1), ("two", 2)):
        assert LESSON[key].value == odds.holds(1, card) * odds.loses(1, final=card) / odds.loses(1)


@pytest.mark.parametrize(("key", "typed"), [("ace", "(4/52)/0.2308"), ("two", "71.37%/13/23.08%")])
def test_working_from_the_questions_rounded_figures_is_accepted(key, typed):
    assert LESSON[key].judge(typed).right


def test_the_proses_claims(odds):
    assert Rational(1, 5) < odds.loses(1) < Rational(1, 4)
    assert LESSON["guess"].value < Rational(1, 2)
    assert comb(48, 5) / comb(52, 5) > 1 / 2  # In most hands nobody has an Ace.


def test_the_simulation_agrees():
    sample = ca.simulate(5, ca.Stand(), hands=100_000, seed=4)
    share = sample.counts(1, dealt="A")[0] / sample.counts(1)[0]
    assert share == pytest.approx(float(LESSON["ace"].value), abs=0.01)


def test_the_losers_cards_add_up_to_certainty(odds):
    chart, grid = both_ways_chart(odds)
    table = grid.frame()
    assert sum(chart.data[1].y) == pytest.approx(1, abs=1e-4)
    assert sum(chart.data[0].y) > 2
    assert chart.data[1].marker.pattern.shape  # The note calls these bars striped.
    assert list(table.loc["A"]) == ["100.00%", "33.33%"]


def test_the_grid_filters_either_way_and_counts_only_when_asked():
    grid = DealGrid()

    def squares():
        return [grid.grid.value.count(f'"kept{how} marked"') for how in (" and", ", not")]

    assert squares() == [14, 42]
    grid.set(keep="you lose")
    assert squares() == [14, 18]
    assert "out of" not in grid.summary.html
    grid.set(count=True)
    assert "14 out of 32" in grid.summary.html
    grid.press("turn")
    assert (grid["keep"], grid["mark"], squares()) == ("you hold an Ace", "you lose", [14, 0])
    assert "14 out of 14" in grid.summary.html
    grid.set(keep="you hold a 4")  # The worked example in the prose.
    assert "2 out of 14" in grid.summary.html
    assert grid.error == ""


def test_the_venn_diagram_holds_the_two_way_table():
    deals = list(permutations([1, 2, 3, 4] * 2, 2))
    regions = [(True, False), (True, True), (False, True), (False, False)]
    counts = [sum((you == 1, you <= rival) == region for you, rival in deals) for region in regions]
    assert list(aces_and_losses().regions) == counts


def test_the_screening_question_by_bayes_rule():
    true_alarm = Rational(20, 1000) * Rational(18, 20)
    false_alarm = Rational(980, 1000) * Rational(57, 980)
    assert LESSON["screening"].value == true_alarm / (true_alarm + false_alarm)
