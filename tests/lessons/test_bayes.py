"""Lesson 9's answers by a second route, the claims in its prose, and its explorer."""

from itertools import product

import pytest
from sympy import Rational

import chaseace as ca
from chaseace.course import catalogue
from chaseace.lessons.bayes.explorers import Clues, simulated_calls

LESSON = catalogue.load(7)


def jo(view):
    return 0.9 if view.card <= 6 else 0.3


def test_the_clues_match_the_solvers_beliefs():
    assert LESSON["stand"].value == ca.beliefs(5, 9, calls=["Stand"]).loc["K", 1]
    assert LESSON["king"].value == ca.beliefs(5, 9, calls=["Change", "King"]).loc["K", 4]
    low = ca.beliefs(5, 9, calls=["Change"], strategy=jo).loc[:"6", 1].sum()
    assert LESSON["jo"].value == LESSON["bayes"].value == low


def test_jos_calls_match_a_count_of_every_card_and_roll_of_a_ten_sided_die():
    unseen = [card for card in range(1, 14) for _ in range(4 - (card == 9))]
    changed = [card for card, roll in product(unseen, range(10)) if roll < (9 if card <= 6 else 3)]
    assert LESSON["call"].value == Rational(len(changed), 510)
    assert LESSON["bayes"].value == Rational(sum(card <= 6 for card in changed), len(changed))


def test_a_stand_after_a_swap_means_that_seat_1_is_lower_still():
    hands = [ca.play_hand([*pair, 9], 2) for pair in product(range(1, 7), range(1, 13))]
    stood = [hand.final for hand in hands if hand.final[1] == hand.dealt[0]]
    assert len(stood) == 15
    assert all(first < second <= 6 for first, second in stood)
    assert LESSON["swap"].right_option.text.endswith("lower still")


def test_counting_matches_the_solver():
    *seen, last = [1, 2, 3, 4, 5, *[7, 8, 10, 11, 12] * 2]
    assert LESSON["counted"].value == ca.beliefs(2, last, seen=seen).loc["7":, 1].sum()
    odds = ca.exact(2, ca.Stand())
    assert LESSON["shuffled"].value == sum(odds.holds(1, card) for card in range(7, 14))
    assert LESSON["counted"].value < LESSON["shuffled"].value
    assert LESSON["due"].value == "The same as usual"


def test_the_simulated_calls_are_near_the_posterior():
    share = float(simulated_calls()[0].split("**")[1].rstrip("%")) / 100
    assert share == pytest.approx(float(LESSON["bayes"].value), abs=0.006)


def test_beliefs_follow_each_call():
    clues = Clues()
    assert clues.numbers.frame().loc["K", 1] == Rational(4, 51)
    clues.press("Stand")
    assert clues.numbers.frame().loc["K", 1] == LESSON["stand"].value
    clues.press("clear")
    clues.press("Change")
    clues.press("King")
    assert clues.numbers.frame().loc["K", 4] == LESSON["king"].value
    assert "has not happened yet" in clues.summary.html
    clues.press("Stand")
    assert "seat 3 <strong>100%</strong>" in clues.summary.html
    clues.set(card=13)
    assert clues.numbers.frame().loc["K", 4] == Rational(2, 48)
    assert clues.error == ""


@pytest.mark.parametrize(
    ("calls", "why"), [(["Stand", "King"], "shown only when"), (["Stand"] * 4, "we stop here")]
)
def test_a_call_that_cannot_come_next_is_explained_and_not_kept(calls, why):
    clues = Clues()
    for call in calls:
        clues.press(call)
    assert why in clues.error
    assert clues.calls == calls[:-1]


def test_spam_by_counting_emails():
    spam, others = sum(n % 5 < 2 for n in range(100)), sum(n % 50 == 0 for n in range(900))
    assert LESSON["spam"].value * (spam + others) == spam
