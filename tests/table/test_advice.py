"""The coach at the table, against odds worked out by hand."""

from fractions import Fraction
from random import Random
from unittest.mock import patch

import pytest

from chaseace import LE_HER, BottomOut, ChaseTheAce, Stand, Threshold
from chaseace.views.numbers import fraction_and_percent
from tests.table.sitter import Sitter, stacked


def odds(sitter):
    bars = sitter.view["coach"]["odds"]
    return {call: f"{exact} ({percent})" for call, _, percent, exact, _ in bars}


def test_the_odds_wait_for_a_guess():
    with stacked(5, 9):
        sitter = Sitter(2, ChaseTheAce(king="none"), strategy=Stand(), coach=True).press("Deal")
    assert odds(sitter) == {} and "Change" in sitter.view["coach"]["guesses"]
    coach = sitter.act("Stand").view["coach"]
    # Of the other 51 cards, 16 are lower than a 5 and 3 tie with it.
    assert odds(sitter) == {
        "Stand": fraction_and_percent(Fraction(35, 51)),
        "Change": fraction_and_percent(Fraction(19, 51)),
    }
    assert coach["lines"][0].startswith("Not this time. Change is safer.")
    assert coach["basis"] == "Assuming a freshly shuffled deck."
    assert "= 19/51" in sitter.view["advice"] and "Change: 37.25%." in sitter.view["news"]
    assert sitter.labels == ["Stand", "Change"]


@pytest.mark.parametrize(
    "theirs, call, verdict",
    [
        (9, "Change", "Good decision, and it worked."),
        (2, "Change", "Good decision, bad luck."),
        (2, "Stand", "Lucky!"),
        (9, "Stand", "That was the riskier choice, and it lost."),
    ],
)
def test_the_review_separates_skill_from_luck(theirs, call, verdict):
    with stacked(5, theirs):
        sitter = Sitter(2, strategy=Stand()).press("Deal", call)
    assert sitter.view["coach"] is None
    assert sitter.send(coach="on").view["coach"]["lines"][0].startswith(verdict)


def test_the_hand_goes_on_when_the_coach_is_interrupted():
    with stacked(5, 9):
        sitter = Sitter(2, strategy=Stand(), coach=True).press("Deal")
    with patch("chaseace.answers.advice.advise", side_effect=KeyboardInterrupt):
        assert sitter.act("Stand").view["coach"]["lines"][0].startswith("You stopped me")
    assert len(sitter.press("Change").table.tally) == 1


def test_counting_cards_uses_the_last_hand():
    rules = ChaseTheAce(king="none", dealer="stays")
    with stacked(2, 3, 5, 9):
        sitter = Sitter(2, rules, strategy=Stand(), whole_game=True, coach=True)
    sitter.press("Cut for dealer", "Deal", "Stand", "Next hand").act("Change")
    assert sitter.view["coach"]["basis"] == "Counting cards: 2 seen since the last shuffle."
    assert odds(sitter)["Change"] == fraction_and_percent(Fraction(17, 49))
    assert odds(sitter.send(coach="on"))["Change"] == fraction_and_percent(Fraction(19, 51))


@pytest.mark.parametrize("rules", [ChaseTheAce(ranks=4, suits=2), LE_HER])
def test_a_counting_coach_is_never_stumped_by_the_computer(rules):
    strategies = [Stand(), Threshold(2), lambda view: 0.5, Threshold(3, remember=False)]
    sitter = Sitter(4, rules, strategy=strategies, whole_game=True, coach=True, seed=1)
    advised = 0
    while advised < 25:
        for view in sitter.wander(Random(advised), until="New game"):
            if view["coach"]["guesses"]:
                assert set(odds(sitter.act("Either"))) == {"Stand", "Change"}
                advised += 1


def test_the_coach_says_when_a_person_has_surprised_it():
    with stacked(5, 9):
        sitter = Sitter(2, strategy=Stand(), people=2, coach=True)
    sitter.press("Deal", "Show my card", "Change", "Hide my card", "Show my card").act("Stand")
    assert "could not have done" in sitter.view["coach"]["lines"][0]
    assert sitter.press("Stand").labels == ["Next hand"] and sitter.table.error == ""


def test_the_coach_simulates_a_table_that_is_too_big_to_count():
    sitter = Sitter(12, strategy=lambda view: 0.7**view.card, coach=True, seed=1).press("Deal")
    assert "estimates from simulated hands" in sitter.act("Stand").view["coach"]["basis"]


def test_a_close_call_in_bottom_out_is_not_marked_wrong():
    with stacked("Block", 5, 6, 7, 8):
        sitter = Sitter(5, BottomOut(), coach=True).press("Deal")
    assert sitter.view["coach"]["guesses"]["Change"] == "Trade is safer"
    with patch("chaseace.answers.advice.differs_clearly", return_value=False):
        coach = sitter.act("Change").view["coach"]
    assert coach["lines"][0].startswith("It’s too close to call.")
    assert [(bar[0], bar[2][0], bar[4]) for bar in coach["odds"]] == [
        ("I’m Good", "≈", False),
        ("Trade", "≈", False),
    ]
    assert "too close to call" in sitter.press("Trade").view["coach"]["lines"][0]
