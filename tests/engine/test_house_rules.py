"""Aces high, safe ties, shown Kings and a student's own showdown, on the full deck."""

import pytest
import sympy
from sympy import Rational

import chaseace as ca

HIGH, SAFE, SHOWN = (
    ca.ChaseTheAce(aces="high"),
    ca.ChaseTheAce(ties="safe"),
    ca.ChaseTheAce("shown"),
)
HIGHEST = ca.ChaseTheAce(
    who_loses=lambda cards: [s for s, c in enumerate(cards, 1) if c == max(cards)]
)
USUAL = ca.Threshold(6)


def wary(view):
    return view.card <= (8 if view.kings else 6)


@pytest.mark.parametrize(
    ("rules", "strategy", "chances"),
    [
        (HIGH, USUAL, "259891/812175 2609/6825 313951/812175"),
        (SAFE, USUAL, "234596/812175 288034/812175 7354/20825"),
        (SHOWN, wary, "11631/38675 46453/116025 320147/812175"),
    ],
)
def test_values_from_a_separate_implementation(rules, strategy, chances):
    odds = ca.exact(3, strategy, rules)
    assert [odds.loses(seat) for seat in (1, 2, 3)] == list(map(Rational, chances.split()))


@pytest.mark.parametrize(
    ("players", "strategy", "rules"),
    [(10, USUAL, HIGH), (12, USUAL, SHOWN), (5, USUAL, SAFE), (4, wary, SHOWN), (4, wary, HIGHEST)],
)
def test_exact_and_simulated_agree(players, strategy, rules):
    sample = ca.simulate(players, strategy, rules, hands=30_000, seed=1)
    assert ca.compare(ca.exact(players, strategy, rules), sample).agrees


@pytest.mark.parametrize("rules", [HIGH, SAFE, SHOWN, HIGHEST])
def test_the_largest_table_and_whole_games(rules):
    sample = ca.simulate(51, wary, rules, hands=200, seed=1)
    assert sum(sample.counts(seat)[0] for seat in range(1, 52)) >= (0 if rules is SAFE else 200)
    assert sample.hands == 200
    games = ca.simulate_games(4, wary, rules, games=200, seed=1)
    assert games.unfinished == 0
    assert sum(map(games.wins, range(1, 5))) == pytest.approx(1)


@pytest.mark.parametrize(
    ("rules", "pile", "final", "words"),
    [
        (HIGH, "A 9 K", (1, 9, 13), "Seat 2 loses a counter, holding a 9."),
        (HIGH, "A K A", (1, 13, 1), "Seat 2 loses a counter, holding a King."),
        (SAFE, "7 7 9", (7, 7, 9), "holding a 9. Matching cards are safe."),
        (SAFE, "7 7 7", (7, 7, 7), "Every card matches another, so nobody loses."),
        (SHOWN, "2 K 9", (2, 13, 9), "Seat 2 is dealt a King, which is turned face up"),
        (SHOWN, "9 2 K", (9, 2, 13), "Seat 3 already has a King face up"),
        (HIGHEST, "9 7 9", (9, 7, 9), "Seat 1 and Seat 3 each lose a counter."),
        (ca.LE_HER, "9 7 7", (9, 7, 7), "holding a 7. In a tie, only the earliest seat pays."),
        (ca.ChaseTheAce(who_loses=lambda cards: []), "9 8 7", (9, 8, 7), "picks no seat"),
    ],
)
def test_worked_hands(rules, pile, final, words):
    hand = ca.play_hand(pile.split(), 3, rules=rules)
    assert hand.final == final
    assert words in repr(hand)


def test_what_a_view_holds():
    def views(pile, rules):
        seen = []
        ca.play_hand(pile, len(pile), lambda view: seen.append(view) or False, rules)
        return [(view.seat, view.card, view.value, view.kings) for view in seen]

    assert views(["A", "K"], HIGH) == [(1, 1, 14, ()), (2, 13, 13, ())]
    assert views(["K", 5, "K"], SHOWN) == [(2, 5, 5, (1, 3))]


def test_the_formula_and_best_play_with_aces_high():
    odds, formula = ca.exact(5, ca.Stand(), HIGH), ca.no_swap_formula(players=5, rules=HIGH)
    for card in HIGH.deck:
        chance = odds.loses(1, dealt=card)
        assert formula.subs(sympy.Symbol("c"), card) == ca.no_swap_formula(card, 5, HIGH) == chance
    assert ca.coach(1, "A", rules=HIGH).best == "Stand"
    found = ca.equilibrium(2, HIGH)
    assert (found.grid().at("A", 1), found.grid().at("2", 1), found.exploitability) == (0, 1, 0)


@pytest.mark.parametrize(
    ("rules", "words"), [(SAFE, "matching cards"), (SHOWN, "face up"), (HIGHEST, "who loses")]
)
def test_what_cannot_be_done_names_the_rule(rules, words):
    for call in (
        lambda: ca.best_response(1, rules=rules),
        lambda: ca.equilibrium(2, rules),
        lambda: ca.exact(6, wary, rules),
        lambda: ca.exact(51, wary, rules),
    ):
        with pytest.raises(ValueError, match=words):
            call()


def test_house_rules_are_put_into_words():
    assert "Ace is high" in HIGH.summary()[0]
    assert "ties" not in HIGHEST.house_rules
