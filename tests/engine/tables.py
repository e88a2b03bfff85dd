"""Random rules and strategies for property tests."""

from fractions import Fraction
from random import Random

from hypothesis import assume
from hypothesis import strategies as st

import chaseace as ca
from chaseace.games.bottom_out_deck import SPECIALS
from chaseace.games.chase_the_ace import OPTIONS

PURE = (False, True)
MIXED = (False, True, Fraction(1, 3), 0.9)


def arbitrary(seed, answers=PURE):
    """A strategy with an unrelated answer for every view, so that no ranks play alike."""
    known = {}

    def strategy(view):
        if view not in known:
            known[view] = Random(f"{seed} {view}").choice(answers)
        return known[view]

    return strategy


def arbitrary_boss(view):
    return Random(repr(view)).choice([s for s in range(1, view.players + 1) if s != view.seat])


def chase_rules(ranks=13, suits=4):
    options = {name: st.sampled_from(allowed) for name, allowed in OPTIONS.items()}
    sizes = {"ranks": st.integers(3, ranks), "suits": st.integers(1, suits)}
    return st.builds(ca.ChaseTheAce, counters=st.integers(1, 3), **sizes, **options)


@st.composite
def bottom_out_rules(draw, kinds=8, copies=4):
    cards = st.sampled_from([*SPECIALS, 1, 3, 7])
    deck = draw(st.dictionaries(cards, st.integers(1, copies), min_size=3, max_size=kinds))
    values = draw(st.dictionaries(st.sampled_from(list(SPECIALS)), st.integers(-1, 8), max_size=2))
    try:
        return ca.BottomOut(deck, values, draw(st.sampled_from(["nobody", "next"])))
    except ValueError:
        assume(False)


@st.composite
def tables(draw, rules, most=7, answers=PURE):
    """(players, a strategy for each seat, rules)"""
    rules = draw(rules)
    players = draw(st.integers(2, min(most, rules.most_players)))
    changes = st.one_of(
        st.builds(arbitrary, st.integers(0, 999), st.just(answers)),
        st.builds(ca.Threshold, st.integers(0, 14), st.booleans()),
    )
    tactics = st.builds(ca.Tactics, changes, boss=st.just(arbitrary_boss), extra=st.just(keen))
    return players, draw(st.lists(changes | tactics, min_size=players, max_size=players)), rules


def keen(view):
    return view.losing or (view.extras + view.seat) % 2 == 0


ANY_RULES = chase_rules() | bottom_out_rules()
