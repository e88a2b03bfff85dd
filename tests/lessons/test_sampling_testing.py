"""Lesson 5's second period: exact tails, and looking until sure."""

from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from chaseace.course.building.plans import teaching_plan
from chaseace.course.building.sources import sources
from chaseace.lessons.sampling.explorers import (
    PEEKS,
    WAITS,
    Peeking,
)
from chaseace.lessons.sampling.luck import alarm_at, at_least, false_alarm
from chaseace.widgets.explorers.no_swaps import hands_lost
from tests.lessons.test_sampling import EXACT, PLAN, tallies


def above_the_band(lost, hands):
    chance = float(EXACT)
    return lost / hands > chance + 2 * np.sqrt(chance * (1 - chance) / hands)


def test_sams_chances_are_those_built_up_a_hand_at_a_time():
    chances = tallies(20, 0.2308)
    assert float(PLAN["seven"].value) == pytest.approx(chances[7])
    assert float(PLAN["tail"].value) == pytest.approx(chances[7:].sum())
    assert PLAN["tail"].judge(PLAN["tail"].solution.split("`")[1]).right
    row = " | ".join(f"{chance:.4f}" for chance in chances[:7])
    assert any(row in cell.source for cell in sources()[4].read().cells)
    assert PLAN["conclusion"].right_option.text.startswith("There isn’t enough")


def test_the_model_answer_gives_the_exact_tail_beside_the_band():
    model = PLAN["why"].shown_answer()
    assert f"{tallies(20, EXACT)[7:].sum():.3f}" == "0.158"
    assert all(part in model for part in ("0.158", "4% to 42%", "4.6 losses", "test once"))


@pytest.mark.parametrize(("lost", "hands"), [(0, 20), (20, 20), (4, 10), (30, 100), (500, 2000)])
def test_a_p_value_is_the_tail_of_the_whole_distribution(lost, hands):
    assert float(at_least(lost, hands, EXACT)) == pytest.approx(tallies(hands, EXACT)[lost:].sum())


def test_the_taste_test_by_listing_every_run_of_guesses():
    scores = [sum(cups) for cups in product((0, 1), repeat=10)]
    assert [scores.count(score) for score in (8, 9, 10)] == [45, 10, 1]
    assert PLAN["tasting"].value == Fraction(56, len(scores)) > 0.05


def test_looking_until_sure_by_carrying_the_chances_from_hand_to_hand():
    quiet = np.ones(1)
    for hands in range(1, 501):
        quiet = np.convolve(quiet, [1 - float(EXACT), float(EXACT)])
        if hands % 20 == 0:
            quiet[above_the_band(np.arange(hands + 1), hands)] = 0
            assert float(false_alarm(hands // 20)) == pytest.approx(1 - quiet.sum())
    assert PLAN["peeking"].value == false_alarm(25)
    assert f"chance {1 - quiet.sum():.1%}" == "chance 13.0%"
    assert "chance 13.0%" in teaching_plan(3).text


def test_looking_until_sure_by_dealing_real_cards():
    decks, looks = 4000, np.arange(20, 501, 20)
    lost = hands_lost(decks * 500, np.random.default_rng(1)).reshape(decks, 500).cumsum(axis=1)
    accused = above_the_band(lost[:, looks - 1], looks).any(axis=1)
    assert accused.mean() == pytest.approx(float(false_alarm(25)), abs=0.016)  # Three errors.


def test_one_look_is_a_false_alarm_two_or_three_times_in_a_hundred():
    once = [float(at_least(alarm_at(hands), hands, EXACT)) for hands in range(20, 501, 20)]
    assert {round(100 * chance) for chance in once} == {2, 3}
    assert f"500 hands has chance {once[-1]:.1%}" in teaching_plan(3).text


def test_a_second_try_takes_the_risk_past_five_per_cent():
    def rejects(hands):
        return tallies(hands, EXACT)[::-1].cumsum()[::-1] < 0.05

    first = tallies(500, EXACT)
    nearly = first * ~rejects(500) * (first[::-1].cumsum()[::-1] < 0.2)
    assert first[rejects(500)].sum() < 0.05
    assert first[rejects(500)].sum() + np.convolve(nearly, first)[rejects(1000)].sum() > 0.05


def test_the_two_detectives_agree_at_one_look_and_then_part():
    explorer = Peeking()
    assert explorer.accused[PEEKS] == pytest.approx(130, abs=32)
    assert explorer.accused[WAITS] == pytest.approx(23, abs=15)
    assert "13.0%" in explorer.summary.html
    explorer.set(hands=20)
    explorer.press("again")
    assert explorer.accused[PEEKS] == explorer.accused[WAITS]
    assert explorer.error == ""
