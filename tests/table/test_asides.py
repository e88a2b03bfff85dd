"""The table says why a seat had no turn and why a card did nothing, and lists its tally."""

import re

import pytest

from chaseace import BottomOut, ChaseTheAce, Stand, Threshold
from tests.table.sitter import Sitter, stacked

GOOD = "I’m Good"


def played(pile, players, *presses, rules=None, strategy=None, **options):
    with stacked(*pile):
        sitter = Sitter(players, rules or BottomOut(), strategy=strategy or Threshold(6), **options)
        return sitter.press("Deal", *presses)


@pytest.mark.parametrize(
    ("pile", "seat", "said"),
    [
        ([2, "Block", 9, 10], 2, "You had no turn: a Block that is face up"),
        ([9, 2, "Reverse", 8, 10], 4, "You had no turn: play turned round"),
        ([2, "Reverse", 1, "Reverse"], 3, "You had no turn: the second Reverse"),
    ],
)
def test_a_missed_turn_is_explained_in_the_story_and_with_the_result(pile, seat, said):
    view = played(pile, len(pile), seat=seat).view
    assert any(line.startswith(said) for line in view["story"])
    assert said in view["hint"]


def test_a_king_that_blocks_has_no_turn():
    view = played([2, 13, 9], 3, rules=ChaseTheAce(king="block"), seat=2).view
    assert "You had no turn: a King" in view["hint"]


@pytest.mark.parametrize(
    ("pile", "presses", "said"),
    [
        ([9, 10, "Chance", "Chance"], [GOOD], ["Chance came too late"]),
        ([9, 10, "Chance", "Boss", 1], [GOOD], []),
        (["Boss", 10, 8, "Chance"], [GOOD, "Fox (10)"], ["Chance came too late"]),
        (["Boss", 10, 8, "Boss"], [GOOD, "Fox (10)"], ["Boss came too late"]),
        (["Boss", "Boss", 8, 4], [GOOD, "Fox (Boss)"], ["Boss has gone"]),
        (["Boss", "Boss", 8, "Boss", 4], [GOOD, "Fox (Boss)"], []),
    ],
)
def test_a_card_is_called_late_only_if_it_then_does_nothing(pile, presses, said):
    rules = BottomOut({**BottomOut().deck, "Boss": 3})
    story = " ".join(played(pile, 3, *presses, rules=rules, strategy=Stand()).view["story"])
    assert re.findall(r"\w+ (?:came too late|has gone)", story) == said


def test_a_chance_drawn_in_secret_is_not_given_away():
    story = played([9, 10, 2, "Chance", 5], 3, GOOD).view["story"]
    assert "Chance" not in " ".join(story[: story.index("All the cards are turned face up.")])


def test_the_tallys_rows_are_listed_newest_first_and_names_stay_text():
    saved = [{"seat": 2, "card": 12, "lost": False, "player": "<i>Ana"}]
    table = played([1, 9], 2, "Stand", rules=ChaseTheAce(), tally=saved).table
    _, *rows = re.findall("<tr>(.*?)</tr>", table.children[1].html)
    newest, oldest = (re.findall(r">([^<]+)<", row) for row in rows)
    assert newest[:8] == ["2", "You", "1", "2", "Ace", "Ace", "no", "yes"]
    assert oldest[:5] == ["1", "&lt;i&gt;Ana", "2", "–", "Queen"]
