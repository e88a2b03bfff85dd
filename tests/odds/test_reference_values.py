"""Values from separate implementations, and from the Le Her letters of 1713."""

import pytest
import sympy
from sympy import Rational

import chaseace as ca


def test_five_players_who_all_stand():
    odds = ca.exact(strategy=ca.Stand())
    for seat in range(1, 6):
        assert odds.loses(seat) == Rational(28837, 124950)
        assert odds.loses(seat, dealt=5) == odds.loses(seat, final=5) == Rational(22, 105)
        assert odds.loses(seat, dealt="2") == Rational(11891, 16660)


def test_five_players_on_threshold_six():
    odds = ca.exact()
    assert [str(odds.loses(seat)) for seat in range(1, 6)] == [
        "312401/1924650",
        "2329963/10906350",
        "18340657/76344450",
        "28866947/114516675",
        "107433359/458066700",
    ]
    table = odds.table()
    assert list(table.index) == ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    assert table.loc["7", 1] == Rational(16731, 78302)
    assert table.loc["6", 3] == Rational(13032953, 35235900)
    assert table.loc["A", 5] == Rational(3154931, 35235900)
    assert table.map(lambda cell: isinstance(cell, Rational)).all(axis=None)
    assert "312401/1924650 (16.23%)" in odds._repr_html_()
    assert "freshly shuffled" in repr(odds)
    assert odds.plot().data[0].z[6][0] == pytest.approx(16731 / 78302, abs=1e-5)


def test_ten_players():
    odds = ca.exact(10, ca.Threshold(7), ca.ChaseTheAce(king="none"))
    assert odds.loses(1) == Rational(3091634405479, 37374807219750)
    assert odds.loses(10) == Rational(1261102504247, 9689764834750)


@pytest.mark.parametrize(
    ("first", "dealer", "wins"), [(7, 8, 2828), (7, 7, 2838), (6, 8, 2834), (6, 7, 2828)]
)
def test_le_her(first, dealer, wins):
    def dealers(view):
        return view.card <= dealer if view.gave is None else view.card < view.gave

    odds = ca.exact(2, [ca.Threshold(first), dealers], ca.LE_HER)
    assert 1 - odds.loses(1) == Rational(wins, 5525)


def test_bottom_out():
    strategy, rules = ca.Threshold(6, remember=False), ca.BottomOut()
    two = ca.exact(2, strategy, rules)
    assert two.loses(1) == Rational(522052409, 1126436850)
    assert two.loses(2) == Rational(13923221, 32183910)
    assert ca.exact(3, strategy, rules).loses(1) == Rational(12417145462, 38379312675)
    assert "assumption" in repr(two)
    assert "assumption" in two.plot().layout.title.subtitle.text


@pytest.mark.parametrize("players", [2, 5, 11, 51])
def test_the_no_swap_formula_matches_the_solver(players):
    odds, formula = ca.exact(players, ca.Stand()), ca.no_swap_formula()
    c, n = sympy.symbols("c n")
    for card in range(1, 14):
        expected = odds.loses(players, dealt=card)
        assert formula.subs({c: card, n: players}) == ca.no_swap_formula(card, players) == expected
