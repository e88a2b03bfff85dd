"""Whole games by pressing buttons at random."""

from random import Random

import pytest

from chaseace import LE_HER, BottomOut, ChaseTheAce, Stand
from tests.table.sitter import Sitter, stacked


@pytest.mark.parametrize(
    "players, people, rules",
    [
        (2, 1, LE_HER),
        (5, 1, ChaseTheAce()),
        (4, 4, ChaseTheAce(ranks=3, suits=2, counters=1)),
        (12, 2, ChaseTheAce(counters=1, dealer="stays")),
        (2, 2, BottomOut()),
        (4, 1, BottomOut()),
        (3, 1, BottomOut(deck={1: 2, 5: 1, "Bonus": 2, "Boss": 1})),
    ],
)
def test_the_counters_shown_are_the_games_own(players, people, rules):
    sitter = Sitter(players, rules, people=people, whole_game=True, seed=players)
    carried, results = None, 0
    for view in sitter.wander(Random(1), until="New game"):
        kind = view["move"] and view["move"][0]
        chips = [chair["chips"] for chair in view["chairs"]]
        if kind == "deal" and carried:
            assert chips == carried
            assert [bool(chair["seat"]) for chair in view["chairs"]] == list(map(bool, chips))
        if kind == "result":
            results += 1
            carried = [rules.counters] * players if "wins the round" in view["prompt"] else chips
    (winner,) = (chair for chair in view["chairs"] if chair["badge"] == "Winner")
    assert results and [chair for chair in view["chairs"] if chair["chips"]] == [winner]
    assert winner["rounds"] == (2 if isinstance(rules, BottomOut) else 0)
    assert sitter.table.tally.whole_game.all()
    fresh = sitter.press("New game").view["chairs"]
    assert all(chair["rounds"] == 0 and chair["badge"] != "Winner" for chair in fresh)


def test_the_highest_cut_deals_and_a_tie_cuts_again():
    with stacked(9, 12, 12, 4):
        sitter = Sitter(3, whole_game=True)
    assert sitter.press("Cut for dealer").faces == {"You": "9", "Fox": "Q", "Owl": "Q"}
    assert not any(chair["dealer"] for chair in sitter.view["chairs"])
    assert sitter.press("Cut again").faces == {"Fox": "9", "Owl": "Q"}
    assert sitter.view["prompt"] == "Owl has the highest card, a Queen, and deals."
    assert [chair["dealer"] for chair in sitter.view["chairs"]] == [False, False, True]
    assert "freshly shuffled" in sitter.press("Deal").view["story"][0]
    assert "No shuffle" in sitter.press("Stand", "Next hand").view["story"][0]


def test_someone_who_is_out_can_skip_to_the_winner():
    with stacked(1, 5, 6, 7, 12):
        sitter = Sitter(5, ChaseTheAce(counters=1), strategy=Stand(), whole_game=True)
    assert sitter.press("Cut for dealer", "Deal", "Stand").view["prompt"] == "You are out."
    assert "wins the game!" in sitter.press("Skip to the winner").view["prompt"]
    assert len(sitter.table.tally) == 1
