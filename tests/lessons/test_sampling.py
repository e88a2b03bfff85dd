"""Lesson 5's answers from the whole distribution of a tally, its prose, and its explorers."""

from fractions import Fraction

import numpy as np
import pytest
import sympy as sp

import chaseace as ca
from chaseace.course import catalogue, classdata
from chaseace.course.notebook import Lesson
from chaseace.course.work.store import Work
from chaseace.lessons.sampling.explorers import RUNS, Convergence, PretendClass
from chaseace.widgets.explorers.quick_deals import QuickDeals

PLAN = catalogue.load(3)
p, n = sp.symbols("p n")
EXACT = sum(ca.no_swap_formula(card, 5) for card in range(1, 14)) / 13


def tallies(hands, chance):
    """The chance of each number of losses, built up a hand at a time."""
    chances = np.ones(1)
    for _ in range(hands):
        chances = np.convolve(chances, [1 - float(chance), float(chance)])
    return chances


def typical_gap(hands, chance=0.23):
    return np.sqrt(tallies(hands, chance) @ (np.arange(hands + 1) / hands - chance) ** 2)


def test_most_samples_of_twenty_miss_by_more_than_five_points():
    assert f"{float(EXACT):.2%}" == "23.08%"
    assert [lost for lost in range(21) if abs(lost / 20 - EXACT) <= 0.05] == [4, 5]
    assert float(PLAN["guess"].value) == pytest.approx(tallies(20, EXACT)[4:6].sum())
    assert PLAN["guess"].value < Fraction(1, 2)


def test_pooling_counts_each_hand_once():
    hands = [hand < lost for lost, played in [(4, 10), (5, 20), (12, 70)] for hand in range(played)]
    assert PLAN["pooled"].value == Fraction(sum(hands), len(hands))


@pytest.mark.parametrize("chance", [0.1, 0.23, 0.5])
def test_the_formulas_give_the_typical_gap(chance):
    assert float(PLAN["variance"].value.subs(p, chance)) == pytest.approx(
        typical_gap(1, chance) ** 2
    )
    for hands in (1, 20, 400):
        error = PLAN["error"].value.subs({p: chance, n: hands})
        assert float(error) == pytest.approx(typical_gap(hands, chance))


def test_the_band_and_the_hands_needed():
    assert float(PLAN["deviation"].value) == pytest.approx(100 * typical_gap(100))
    assert (100 * typical_gap(100)) ** 2 == pytest.approx(17.71)
    assert float(PLAN["band"].value) == pytest.approx(0.23 + 2 * typical_gap(400))
    assert typical_gap(int(PLAN["more-hands"].value)) == pytest.approx(typical_gap(100) / 5)


@pytest.mark.parametrize(
    ("hands", "chance"),
    [(20, 0.23), (400, 0.23), (2000, 0.23), (100, 0.08), (100, 0.09), (100, 0.3)],
)
def test_the_band_holds_about_95_per_cent_even_for_the_familys_smallest_samples(hands, chance):
    inside = abs(np.arange(hands + 1) / hands - chance) <= 2 * typical_gap(hands, chance)
    assert tallies(hands, chance)[inside].sum() == pytest.approx(0.95, abs=0.03)


def test_the_rigged_result_is_the_one_that_luck_gives_least_often():
    results = {"X": (4, 10), "Y": (30, 100), "Z": (1040, 4000)}
    luck = {deck: tallies(hands, EXACT)[lost:].sum() for deck, (lost, hands) in results.items()}
    assert luck["Z"] < 0.0001 and luck["Y"] > 0.05 and luck["X"] > 0.15
    assert PLAN["rigged"].right_option.text.startswith("Deck Z")


def test_the_numbers_in_the_words():
    assert typical_gap(1, 0.1) ** 2 == pytest.approx(0.09)
    assert round(typical_gap(400), 3) == 0.021
    assert 2 * typical_gap(20) > 7 / 20 - 0.23
    assert [round(23 + 100 * side * typical_gap(20)) for side in (-2, 2)] == [4, 42]
    assert "about 9 percentage points" in PLAN["why"].shown_answer()


def test_a_students_hands_are_pooled_against_the_no_swap_chance():
    lesson = Lesson(PLAN, Work(None))
    dealer = QuickDeals(**lesson.saving("no-swaps"))
    for _ in range(20):
        dealer.press("deal")
    pooled = classdata.pool(classdata.class_code(lesson.tally()))
    assert pooled.exact == EXACT
    assert f"lost {pooled.losses} of {pooled.hands} " in dealer.score


def test_the_pretend_class_closes_in_with_more_hands():
    explorer = PretendClass()
    few = explorer.numbers.frame()
    explorer.press("again")
    assert not explorer.numbers.frame().equals(few)
    explorer.set(hands=2000)
    assert "30 of the 30" in explorer.summary.html
    assert explorer.numbers.frame()["share"].std() < few["share"].std() / 5
    assert explorer.error == ""


def test_the_runs_fill_the_right_band_and_overflow_a_wrong_one():
    explorer = Convergence(PLAN["error"].value)
    spread = explorer.numbers.frame()
    assert np.allclose(spread["measured"], spread["your standard error"], rtol=0.2)
    assert (spread["runs inside the band"] > 0.88 * RUNS).all()
    explorer.set(hands=10_000)
    assert "After 10,000 hands" in explorer.summary.html
    assert "is 0.42 points" in explorer.summary.html
    explorer.press("again")
    assert not explorer.numbers.frame().equals(spread)
    assert explorer.error == ""
    tries = [p * (1 - p) / n]
    mended = Convergence(lambda: tries[-1])
    assert mended.numbers.frame().loc[1000, "runs inside the band"] < RUNS / 4
    tries.append(PLAN["error"].value)
    mended.press("latest")
    assert mended.numbers.frame().equals(spread)
