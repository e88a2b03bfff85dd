"""The working behind a cell: every case is checked, and not only their sum."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

import chaseace as ca
from tests.answers.cases_by_hand import as_chances, count_cases, every_pile
from tests.engine.test_subclasses import LOOKED_UP, OWN, low


def mixed(view):
    return Fraction((view.card + view.seat + 2 * (view.gave or 0) + sum(view.kings)) % 4, 3)


def threshold(limit):
    return lambda view: view.value <= limit and view.value <= (view.gave_value or limit)


def highest(cards):
    return [seat for seat, card in enumerate(cards, 1) if card == max(cards)]


def cases_of(odds, seat, card):
    return {name: tuple(cells) for name, cells in odds.cases(seat, card).grid().rows()}


def assert_same_cases(odds, seat, card, cell):
    """A lone case is opened at once, and test_opening.py checks its parts."""
    found, expected = cases_of(odds, seat, card), as_chances(cell)
    if len(expected) == 1 and set(found) != set(expected):
        assert [(1, odds.cases(seat, card).total)] == list(expected.values())
    else:
        assert found == expected


OPTIONS = [
    {},
    {"king": "block", "deck_king": "refuse", "ties": "first"},
    {"king": "none", "aces": "high"},
    {"deck_king": "refuse", "aces": "high", "ties": "first"},
    {"king": "shown"},
    {"ties": "safe", "deck_king": "refuse"},
    {"who_loses": highest, "king": "block", "aces": "high"},
]


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.parametrize(("players", "ranks", "suits"), [(2, 6, 1), (3, 5, 2), (4, 3, 3)])
@pytest.mark.parametrize("pure", [True, False])
def test_every_case_matches_a_brute_force(options, players, ranks, suits, pure):
    ours, theirs = (ca.Threshold(2), threshold(2)) if pure else (mixed, mixed)
    odds = ca.exact(players, ours, ca.ChaseTheAce(ranks=ranks, suits=suits, **options))
    cells = count_cases(every_pile(players, ranks, suits), theirs, ranks, **options)
    assert len(cells) == players * ranks
    for (seat, card), cell in cells.items():
        assert_same_cases(odds, seat, card, cell)


@pytest.mark.parametrize("options", [{}, {"king": "shown"}, {"deck_king": "refuse"}])
def test_playing_each_hand_through_the_engine_gives_the_same_cases(options):
    class PlayedOut(ca.ChaseTheAce):
        def begin(self, table):
            return super().begin(table)

    odds = ca.exact(3, mixed, PlayedOut(ranks=4, suits=2, **options))
    for (seat, card), cell in count_cases(every_pile(3, 4, 2), mixed, 4, **options).items():
        assert_same_cases(odds, seat, card, cell)


@pytest.mark.parametrize(
    "rules", [rules for rules in LOOKED_UP + OWN if isinstance(rules, ca.ChaseTheAce)], ids=repr
)
def test_a_subclass_is_obeyed(rules):
    odds = ca.exact(3, low, rules)
    for seat in (1, 2, 3):
        for card in rules.deck:
            cases = cases_of(odds, seat, card).values()
            assert sum(chance for chance, _ in cases) == 1
            assert sum(chance * loses for chance, loses in cases) == odds.loses(seat, card)


def test_every_case_matches_a_simulation_on_the_full_deck():
    random, deck = Random(1), [*range(1, 14)] * 4
    piles = Counter(tuple(random.sample(deck, 8)) for _ in range(12_000))
    odds = ca.exact(7)
    for (seat, card), cell in count_cases(piles, threshold(6), 13).items():
        cases, hands = cases_of(odds, seat, card), cell.total()
        assert {name for name, _ in cell} <= set(cases)
        for name, (chance, loses) in cases.items():
            for lost, share in ((True, chance * loses), (False, chance * (1 - loses))):
                expected = float(share * hands)
                assert abs(cell[name, lost] - expected) <= 4 * sqrt(expected) + 1


def test_the_table_the_tree_and_the_display():
    working = ca.exact(2).cases(seat=2, dealt="5")
    table = working.table()
    assert list(table.columns) == ["case", "chance", "loses"]
    assert sum(table["chance"] * table["loses"]) == working.total == Fraction(703, 1275)
    assert table.iloc[0].tolist()[:2] == ["nobody asks you, and you Change", Fraction(28, 51)]
    for shown in (repr(working), working._repr_html_()):
        assert "703/1275 (55.14%)" in shown
        assert "28/51 (54.90%)" in shown
    words = [note.text.replace("<br>", " ") for note in working.plot().layout.annotations]
    assert {"nobody asks you", "28/51", "you are given a lower card", "16/51"} <= set(words)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ca.exact(2, rules=ca.BottomOut()).cases(1, 5), "for Chase the Ace.*chance"),
        (lambda: ca.exact(2).cases(3, 5), "seat"),
        (lambda: ca.exact(2).cases(1, 14), "14"),
        (lambda: ca.exact(2).cases(1, None), "None"),
    ],
)
def test_refusals(call, words):
    with pytest.raises((ValueError, TypeError), match=words):
        call()


def test_a_strategy_that_has_changed_since_is_noticed():
    limit = 6
    odds = ca.exact(2, lambda view: view.card <= limit)
    limit = 3
    with pytest.raises(ValueError, match="has changed"):
        odds.cases(1, 5)
