"""Opened cases. The words and the products are read back, and held to a listing of every pile."""

import re
from collections import Counter
from fractions import Fraction
from math import prod

import pytest
import sympy as sp

import chaseace as ca
from tests.answers.cases_by_hand import case_name, every_pile, plays
from tests.answers.test_cases import mixed
from tests.engine.brute_force import losers, worth

FACES = {"Ace": 1, "Jack": 11, "Queen": 12, "King": 13}
MANY = {"one": 1, "two": 2, "three": 3, "four": 4}
CARD = r"(?:\d+|Ace|Jack|Queen|King)"
RUN = rf"(?:a card from {CARD} to {CARD}|an? {CARD}(?: or higher| or lower)?)"
CARDS = rf"({RUN}(?:(?:, | or ){RUN})*)"
SEATS = r"seats? (\d(?:(?:, | and )\d)*)"
REST = "anything else: you can't lose"


def fits(card, words, value):
    for run in re.findall(RUN, words):
        ends = [value(FACES.get(name) or int(name)) for name in re.findall(CARD, run)]
        low, high = (0 if "lower" in run else ends[0]), (99 if "higher" in run else ends[-1])
        if low <= value(card) <= high:
            return True
    return False


def is_in(hand, name, value):
    """Whether a hand is as `name` says, reading it as a student would."""
    dealt, top, final, first_name, _ = hand
    if re.match("you (are|Change)|nobody asks|an asker|your", name):
        return name == first_name
    if "lower than your final one" in name:
        return (min(map(value, dealt)) < value(final)) == name.startswith("somebody")
    claims = [fits(final, words, value) for words in re.findall(f"you end with {CARDS}", name)]
    claims += [fits(top, words, value) for words in re.findall(f"top card is {CARDS}", name)]
    among = ""
    clause = rf"(?:({'|'.join(MANY)})(?: of )?)?(?:{SEATS})? (?:is|are each) dealt {CARDS}"
    for many, seats, words in re.findall(clause, name):
        among = seats or among
        have = [fits(dealt[int(seat) - 1], words, value) for seat in re.findall(r"\d", among)]
        claims.append(sum(have) >= MANY[many] if many else all(have))
    assert claims or "any cards" in name, name
    return all(claims)


def multiplied(text):
    return prod(map(Fraction, re.match(r"[\d/ ×]+", text)[0].split("×")))


def check(working, hands, whole, value):
    """Every row has just the hands that its words say, and every leaf is a product."""
    rest, shown = Counter(hands), working.page()[1].cells
    for row, (name, (chance, loses)) in enumerate(working.grid().rows()):
        mine = Counter({h: n for h, n in rest.items() if name == REST or is_in(h, name, value)})
        assert name == REST or not any(is_in(h, name, value) for h in hands - rest), name
        rest -= mine
        assert chance == Fraction(mine.total(), hands.total()), name
        assert loses == Fraction(sum(n for h, n in mine.items() if h[-1]), mine.total()), name
        if row in working.opens:
            assert working.open(row).total == loses
            check(working.open(row), mine, whole, value)
        elif loses:
            assert "%" not in shown[row][0]
            assert multiplied(shown[row][0]) == Fraction(mine.total(), whole)
            assert multiplied(shown[row][1]) == loses
            for words in re.findall(f"if {CARDS} is drawn", shown[row][1]):
                assert all(fits(h[1], words, value) == h[-1] for h in mine)
    assert not rest


@pytest.mark.parametrize(
    ("players", "ranks", "suits", "limit", "remember", "options"),
    [
        (2, 13, 4, 6, True, {}),
        (2, 6, 1, 3, True, {"king": "block", "deck_king": "refuse", "ties": "first"}),
        (3, 6, 2, 3, True, {}),
        (3, 6, 2, 6, False, {}),
        (3, 5, 2, 2, True, {"king": "shown"}),
        (3, 5, 2, 3, True, {"king": "none", "aces": "high"}),
        (4, 5, 2, 3, True, {}),
        (4, 4, 2, 0, True, {}),
        (5, 4, 2, 2, True, {}),
    ],
)
def test_every_leaf_matches_a_listing(players, ranks, suits, limit, remember, options):
    house = {"king": "skip", "deck_king": "take", "aces": "low"} | options
    ties = house.pop("ties", "all")

    def value(card):
        return worth(card, ranks, house["aces"])

    def threshold(view):
        return view.value <= min(limit, (remember and view.gave_value) or limit)

    cells = {}
    for (*dealt, top), ways in every_pile(players, ranks, suits).items():
        [(final, steps, _)] = plays(dealt, top, threshold, ranks, **house)
        lost = losers(list(map(value, final)), ties)
        for seat, (old, new) in enumerate(zip(dealt, final, strict=True), 1):
            name = case_name(seat, steps[seat - 1], value(new) - value(old))
            hand = tuple(dealt), top, new, name, seat in lost
            cells.setdefault((seat, old), Counter())[hand] += ways
    rules = ca.ChaseTheAce(ranks=ranks, suits=suits, **options)
    odds = ca.exact(players, ca.Threshold(limit, remember), rules)
    assert len(cells) == players * ranks
    for cell, hands in cells.items():
        check(odds.cases(*cell), hands, hands.total(), value)


def sum_of_leaves(working):
    return sum(
        sum_of_leaves(working.open(row)) if row in working.opens else multiplied(text)
        for row, text in enumerate(map(working.written, working.cases))
    )


def test_the_leaves_add_up_on_the_full_deck():
    three, five = ca.exact(3), ca.exact(5)
    cells = [(three, seat, card) for seat in (1, 2, 3) for card in range(1, 14)]
    for odds, seat, card in [*cells, (five, 1, 2), (five, 3, 9), (five, 5, 13)]:
        assert sum_of_leaves(odds.cases(seat, card)) == odds.loses(seat, card)


def test_the_first_seat_s_7_has_a_teacher_s_two_cases():
    working = ca.exact(5).cases(seat=1, dealt=7)
    assert list(map(working.written, working.cases)) == [
        "27/51 × 26/50 × 25/49 × 24/48",
        "4 × 24/51 × 27/50 × 26/49 × 25/48 × 24/47",
        "0",
    ]
    assert working.total == Fraction(16731, 78302)
    assert "27/51 × 26/50 × 25/49 × 24/48" in working._repr_html_()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ca.exact(2).cases(2, 5).open(1), "already a product, 16/51 × 18/50.*open: 0"),
        (lambda: ca.exact(2).cases(2, 5).open(3), "you can't lose"),
        (lambda: ca.exact(2).cases(2, 5).open(4), "from 0 to 3"),
        (lambda: ca.exact(6).cases(2, 5).open(0), "6 players.*up to five"),
        (lambda: ca.exact(2, mixed).cases(2, 5).open(0), "by chance.*Threshold"),
        (lambda: ca.exact(2, rules=ca.ChaseTheAce(ties="safe")).cases(2, 5).open(0), "safe"),
        (lambda: ca.exact(2, mixed).formula(1), "Threshold.*table"),
        (lambda: ca.exact(2, rules=ca.BottomOut()).formula(1), "for Chase the Ace"),
        (lambda: ca.exact(2).formula(1, 7), "letter.*loses"),
        (lambda: ca.exact(2).formula(3), "seat"),
    ],
)
def test_refusals(call, words):
    with pytest.raises((ValueError, TypeError), match=words):
        call()


@pytest.mark.parametrize(
    ("players", "strategy", "options"),
    [
        (5, ca.Threshold(6), {}),
        (2, ca.Threshold(12), {"king": "block", "deck_king": "refuse", "ties": "first"}),
        (3, ca.Threshold(9, remember=False), {"aces": "high"}),
        (3, [ca.Threshold(2), ca.Stand(), ca.Threshold(8)], {"ties": "safe"}),
        (2, ca.Threshold(1), {"ranks": 3, "suits": 1}),
    ],
)
def test_a_formula_in_the_card_holds_at_every_rank(players, strategy, options):
    odds, c = ca.exact(players, strategy, ca.ChaseTheAce(**options)), sp.Symbol("c")
    for seat in range(1, players + 1):
        formula = odds.formula(seat=seat, card=c)
        assert all(formula.subs(c, card) == odds.loses(seat, card) for card in odds.rules.deck)
        # A run of more ranks than this fits so low a degree only if the formula is a real one.
        pieces = [piece for piece, _ in formula.args] if formula.is_Piecewise else [formula]
        assert all(sp.degree(sp.expand_func(piece), c) <= players for piece in pieces)


def test_a_formula_shows_the_no_swap_chance():
    c = sp.Symbol("c")
    (_, low), (high, _) = ca.exact(5).formula(1, c).args
    assert low == (c <= 6)
    assert high.args == (ca.no_swap_formula(c, 5), sp.Rational(143, 47))
    assert ca.exact(4, ca.Stand()).formula(2) == ca.no_swap_formula(c, 4)
