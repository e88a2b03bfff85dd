"""The arguments of `play`, and the form that changes them."""

import json

import pytest

import chaseace as ca
from chaseace import LE_HER, BottomOut, ChaseTheAce, Stand, Threshold
from chaseace.widgets.table import play
from chaseace.widgets.table.tally import rows_shown
from tests.table.sitter import Sitter


@pytest.mark.parametrize(
    "arguments, words",
    [
        ({"players": 1}, "from 2 to 12"),
        ({"players": 13}, "room for 12 players"),
        ({"players": 5.5}, "whole number"),
        ({"rules": ChaseTheAce(ranks=2, suits=2)}, "too few cards"),
        ({"rules": "Bottom Out"}, "BottomOut()"),
        ({"seat": 0}, "from 1 to 5"),
        ({"strategy": [Stand()] * 3}, "5 players but 3 strategies"),
        ({"people": 6}, "from 1 to 5"),
        ({"people": "Ana"}, "must be a list"),
        ({"people": []}, "0 are named"),
        ({"people": ["Ana", " ana"]}, "Two people are called"),
        ({"people": ["Ana", "You"]}, "Use a name"),
        ({"people": ["A" * 25]}, "1 to 24 characters"),
        ({"people": [3]}, "in quotes"),
        ({"whole_game": "no"}, "True or False"),
        ({"seed": -1}, "seed"),
        ({"tally": [{"seat": 1, "card": 5, "lost": "no"}]}, "Row 1"),
        ({"tally": [7]}, "must be a dict"),
        ({"on_tally": "file.json"}, "must be a function"),
    ],
)
def test_bad_arguments_are_refused_at_once(arguments, words):
    with pytest.raises((ValueError, TypeError)) as refusal:
        play(**arguments)
    assert words in str(refusal.value)


def test_people_sit_in_a_row_and_never_share_a_name_with_the_computer():
    chairs = Sitter(3, seat=3, people=["fox", "Ben"]).view["chairs"]
    assert [chair["name"] for chair in chairs] == ["Ben", "Computer Fox", "fox"]


def test_new_settings_take_effect_and_keep_the_tally():
    sitter = Sitter(seed=1).press("Deal", "Stand")
    sitter.set_up(
        players="3", seat="2", opponents="Always stand", king="A King is an ordinary card"
    )
    tally = sitter.press("Deal", "Stand").table.tally
    assert tally[["players", "seat", "opponents", "game"]].to_numpy().tolist() == [
        [5, 1, "Threshold(6)", "ChaseTheAce()"],
        [3, 2, "Stand()", "ChaseTheAce(king='none')"],
    ]
    (line,) = sitter.view["tally"]
    assert "2 hands" in line and "with these settings, 1 hand," in line


def test_the_form_keeps_what_it_does_not_show():
    def mine(view):
        return False

    sitter = Sitter(2, LE_HER, strategy=mine, people=["Smith, J"], seed=1)
    sitter.set_up(game="Bottom Out").set_up(game="Chase the Ace").press("Deal", "Stand")
    row = sitter.table.tally.iloc[0]
    assert (row.game, row.opponents, row.player) == (repr(LE_HER), "mine", "Smith, J")


def test_a_teacher_can_enter_their_own_deck():
    sitter = Sitter(2, BottomOut(), seed=1)
    assert "assumption" in sitter.board.setup["caveat"]
    empty = {f"count {card}": "" for card in BottomOut().deck}
    sitter.set_up(**empty | {"count 1": "2", "count Lucky": "3", "value Lucky": "9"})
    rules = BottomOut(deck={1: 2, "Lucky": 3}, values={"Lucky": 9})
    assert sitter.board.setup["caveat"] == rules.caveat
    assert sitter.press("Deal", "I’m Good").table.tally.game.tolist() == [repr(rules)]


@pytest.mark.parametrize(
    "changes, words",
    [
        ({"game": "Bottom Out", "count 3": "-1"}, "The count of the card 3"),
        ({"game": "Bottom Out", "value Boss": "2.5"}, "The value of the card Boss"),
        ({"players": "4"}, "for a table of 2"),
        ({"people": "A, B, C"}, "3 are named"),
    ],
)
def test_a_bad_form_is_explained_and_the_hand_goes_on(changes, words):
    sitter = Sitter(2, strategy=[Stand(), Threshold(7)], seed=1).press("Deal")
    before = sitter.view
    assert sitter.set_up(**changes).view == before
    assert words in sitter.table.error


def test_the_first_paint_is_light():
    table = play(12, BottomOut())
    widgets = [table, table.layout, *table.children, *(child.layout for child in table.children)]
    assert sum(len(json.dumps(widget.get_state())) for widget in widgets) < 50_000


@pytest.mark.parametrize("typed", ["2.5", "", "many", "1e99"])
def test_the_form_refuses_in_words_alone(typed):
    sitter = Sitter(rules=BottomOut()).set_up(**{"value Lucky": typed})
    assert sitter.table.error.startswith("The value of the card Lucky")
    assert sitter.table.children[-1].details == ""


def test_the_list_of_hands_names_rules_and_opponents_in_words():
    hand = {"hand": 1, "seat": 1, "card": 5, "lost": False}
    tables = [
        (ca.ChaseTheAce(), ca.Threshold(6)),
        (ca.ChaseTheAce(ties="safe"), ca.Stand()),
        (ca.BottomOut(), ca.Threshold(4, remember=False)),
    ]
    shown = rows_shown([hand | {"game": repr(r), "opponents": repr(s)} for r, s in tables])
    for words in (
        "Change on 6 or lower",
        "Always stand",
        "(Matching cards are safe)",
        "Bottom Out",
    ):
        assert words in shown
    assert not any(code in shown for code in ("Threshold", "()", "ties=", "ChaseTheAce"))
